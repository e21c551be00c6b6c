#pragma once

// Checks on the paths that the program is asked to write.

#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <set>
#include <string_view>
#include <utility>

namespace labyrinth::cli {

/// `extensions` are in lower case, with their dots. The path's own case does not matter.
[[nodiscard]] bool has_extension(const std::filesystem::path& path,
                                 std::initializer_list<std::string_view> extensions);

/// The files that must not be written over, under whatever name or link they are reached.
class InputFiles {
 public:
  /// "-" is the file behind standard input.
  void add(const std::filesystem::path& path);
  /// Throws Error if `output` is one of them.
  void refuse(const std::filesystem::path& output) const;

 private:
  /// Device and inode.
  std::set<std::pair<std::uint64_t, std::uint64_t>> identities_;
};

}  // namespace labyrinth::cli
