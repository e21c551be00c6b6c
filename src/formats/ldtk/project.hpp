#pragma once

// The levels of an LDtk file, wherever they are kept, and the definitions that they share.

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/ldtk/json.hpp"

namespace labyrinth::detail::ldtk {

struct Level {
  /// Its identifier, after its world's as "World/Level" where that alone tells it from another.
  std::string name;
  std::string_view world;
  const Json* json = nullptr;
};

class Project {
 public:
  /// Reads a project, or a level's own file.
  explicit Project(Source& source);
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;

  [[nodiscard]] const std::vector<Level>& levels() const noexcept { return levels_; }
  /// The level with this name or iid, or the only one if there is no name, with its layers. Throws
  /// Error if that is not one level. Lasts until the next call.
  [[nodiscard]] Level open(const std::string& name);
  /// The name of the level with this iid, else the iid.
  [[nodiscard]] std::string name_of(std::string_view iid) const;

  /// `kind` is "layers", "entities" or "tilesets". A null if there is none with this uid.
  [[nodiscard]] const Json& definition(std::string_view kind, int uid) const;

  /// Those read beside the first.
  [[nodiscard]] const std::vector<std::filesystem::path>& files() const noexcept { return files_; }

 private:
  void add_levels(const Json& world);
  void borrow_definitions();
  [[nodiscard]] const Level& find(const std::string& name) const;
  [[nodiscard]] Json read(const std::filesystem::path& path);

  std::filesystem::path path_;
  Json root_;
  /// A project's external level, or the project of a level's own file.
  Json other_;
  std::vector<Level> levels_;
  std::map<std::string_view, std::size_t> levels_by_iid_;
  std::map<std::pair<std::string_view, int>, const Json*> definitions_;
  std::vector<std::filesystem::path> files_;
};

}  // namespace labyrinth::detail::ldtk
