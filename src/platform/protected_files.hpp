#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <utility>

namespace labyrinth::detail {

/// The files that must not be written over, under whatever name or link they are reached.
class ProtectedFiles {
 public:
  /// "-" is the file behind standard input.
  void add(const std::filesystem::path& path);
  /// Throws Error if `output` is one of them.
  void refuse(const std::filesystem::path& output) const;

 private:
  /// Device and inode.
  std::set<std::pair<std::uint64_t, std::uint64_t>> identities_;
};

}  // namespace labyrinth::detail
