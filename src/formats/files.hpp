#pragma once

// Where the readers find files: on the disk, or with a caller that supplies them.

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace labyrinth::detail {

/// Files that come from a function. Each is asked for once, and kept.
class SuppliedFiles {
 public:
  /// Takes a path with forward slashes, and gives nothing where there is no such file. A path that
  /// ends in a slash is a folder, whose content is its files' names, one a line.
  using Supplier = std::function<std::optional<std::string>(const std::string& path)>;

  explicit SuppliedFiles(Supplier supplier) : supplier_(std::move(supplier)) {}

  /// Null if there is none.
  [[nodiscard]] const std::string* find(const std::filesystem::path& path);
  /// From now on, there are only the files that have been asked for.
  void drop_supplier() noexcept { supplier_ = nullptr; }

 private:
  Supplier supplier_;
  std::map<std::string, std::optional<std::string>> files_;
};

/// While it lives, this thread's readers take their files from `files`, or with null from the disk.
class FileScope {
 public:
  explicit FileScope(SuppliedFiles* files) noexcept;
  FileScope(const FileScope&) = delete;
  FileScope& operator=(const FileScope&) = delete;
  ~FileScope();

 private:
  SuppliedFiles* outer_;
};

/// Null when files come from the disk.
[[nodiscard]] SuppliedFiles* supplied_files() noexcept;

/// False for a folder, a pipe, and what cannot be seen.
[[nodiscard]] bool is_plain_file(const std::filesystem::path& path);
/// With as many of the folders above it as are known.
[[nodiscard]] std::filesystem::path full_path(const std::filesystem::path& path);
/// Sorted. Empty for a folder that cannot be listed.
[[nodiscard]] std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

}  // namespace labyrinth::detail
