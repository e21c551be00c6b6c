#pragma once

// The levels of an LDtk file, wherever they are kept, and the definitions that they share.

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "formats/ldtk/json.hpp"
#include "map/contents.hpp"

namespace labyrinth::detail::ldtk {

struct Level {
  /// Its identifier, after its world's as "World/Level" where that alone tells it from another.
  std::string name;
  std::string_view world;
  const Json* json = nullptr;
  /// What `json` points to, if the level has a file of its own.
  std::shared_ptr<const Json> external{};
  /// Those read beside the first.
  std::vector<std::filesystem::path> files{};
};

class Project {
 public:
  /// Reads a project, or a level's own file.
  explicit Project(Source& source);
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;

  [[nodiscard]] const std::vector<Level>& levels() const noexcept { return levels_; }
  /// The level with this name or iid, or the only one if there is no name, with its layers. Throws
  /// Error if that is not one level.
  [[nodiscard]] Level open(const std::string& name) const;
  /// The name of the level with this iid, else the iid.
  [[nodiscard]] std::string name_of(std::string_view iid) const;

  /// `kind` is "layers", "entities" or "tilesets". A null if there is none with this uid.
  [[nodiscard]] const Json& definition(std::string_view kind, int uid) const;

 private:
  void add_levels(const Json& world);
  void borrow_definitions();
  [[nodiscard]] const Level& find(const std::string& name) const;

  std::filesystem::path path_;
  Json root_;
  /// The project of a level's own file.
  Json parent_;
  std::vector<Level> levels_;
  std::map<std::string_view, std::size_t> levels_by_iid_;
  std::map<std::pair<std::string_view, int>, const Json*> definitions_;
};

/// The level that the options name. `source` is the project's, for errors.
[[nodiscard]] Reading read_level(const Project& project, const Source& source,
                                 const LoadOptions& options);

}  // namespace labyrinth::detail::ldtk
