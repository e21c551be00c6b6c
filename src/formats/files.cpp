#include "formats/files.hpp"

#include <algorithm>
#include <utility>

#include "platform/paths.hpp"

namespace labyrinth::detail {
namespace {

thread_local SuppliedFiles* files_in_scope = nullptr;

}  // namespace

const std::string* SuppliedFiles::find(const std::filesystem::path& path) {
  std::string name = path.lexically_normal().generic_string();
  if (name == ".") name = "./";
  auto known = files_.find(name);
  if (known == files_.end()) {
    if (!supplier_) return nullptr;
    known = files_.emplace(name, supplier_(name)).first;
  }
  return known->second ? &*known->second : nullptr;
}

FileScope::FileScope(SuppliedFiles* files) noexcept
    : outer_(std::exchange(files_in_scope, files)) {}

FileScope::~FileScope() { files_in_scope = outer_; }

SuppliedFiles* supplied_files() noexcept { return files_in_scope; }

bool is_plain_file(const std::filesystem::path& path) {
  if (files_in_scope != nullptr) return files_in_scope->find(path) != nullptr;
  std::error_code unseen;
  return std::filesystem::is_regular_file(path, unseen);
}

std::filesystem::path full_path(const std::filesystem::path& path) {
  if (files_in_scope != nullptr) return path.lexically_normal();
  std::error_code unknown;
  return std::filesystem::absolute(path, unknown).lexically_normal();
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  if (files_in_scope == nullptr) {
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(folder, failure), end; !failure && entry != end;
         entry.increment(failure)) {
      files.push_back(entry->path());
    }
  } else if (const std::string* listing = files_in_scope->find(folder / ".")) {
    for (std::size_t start = 0, end = 0; start < listing->size(); start = end + 1) {
      end = std::min(listing->find('\n', start), listing->size());
      files.push_back(folder / path_of(listing->substr(start, end - start)));
    }
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace labyrinth::detail
