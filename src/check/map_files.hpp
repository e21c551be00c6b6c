#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/levels.hpp"
#include "query/subject.hpp"

namespace labyrinth::query {

struct MapSearch {
  /// Takes a folder's files whatever their extensions.
  bool any_extension = false;
  /// A folder not to look in.
  std::optional<std::filesystem::path> skipped_folder{};
  /// Without a level here, a project gives one map for each of its levels.
  LoadOptions reading{};
};

struct MapFile {
  std::string path;
  /// Why `path`, a folder, gave no maps.
  std::optional<std::string> error{};
  /// One of its levels, if it has any.
  std::string level{};
  /// With `level`: shared by all those of the file.
  std::shared_ptr<detail::Levels> levels{};

  /// The path, and any level.
  [[nodiscard]] std::string label() const {
    return level.empty() ? path : path + " (" + level + ")";
  }
};

/// `operands` in order, with each folder replaced by the maps under it, sorted by path. Warns of
/// files that it passes over for their extension.
[[nodiscard]] std::vector<MapFile> find_maps(const std::vector<std::string>& operands,
                                             const MapSearch& search, const Warn& warn);

}  // namespace labyrinth::query
