#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "labyrinth/map.hpp"

namespace labyrinth::detail {

namespace ldtk {
class Project;
}

/// The levels of one file, for loading each in turn without parsing the file for each.
class Levels {
 public:
  Levels(std::filesystem::path path, const LoadOptions& options);

  /// For LoadOptions::level. None for a format without levels, a pipe or a bad file.
  [[nodiscard]] const std::vector<std::string>& names() const noexcept { return names_; }
  /// As load_marked. Any number of threads may call it at once.
  [[nodiscard]] Map load(const LoadOptions& options);

 private:
  std::filesystem::path path_;
  std::vector<std::string> names_;
  std::mutex mutex_;
  /// Held only from the first level to the last, since many projects may be waiting their turn.
  std::shared_ptr<const ldtk::Project> project_;
  std::size_t loaded_ = 0;
};

}  // namespace labyrinth::detail
