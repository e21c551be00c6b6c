#include "support/system.hpp"

#include <unistd.h>

#include <fstream>

#include "platform/descriptor.hpp"
#include "platform/paths.hpp"

namespace labyrinth::test {

namespace fs = std::filesystem;

Folder::Folder() {
  const std::string stem = "labyrinth-é-迷路-ж-" + std::to_string(getpid()) + "-";
  for (int attempt = 0; path_.empty() || !fs::create_directory(path_); ++attempt) {
    path_ = fs::temp_directory_path() / detail::path_of(stem + std::to_string(attempt));
  }
}

Folder::~Folder() { fs::remove_all(path_); }

fs::path Folder::write(const std::string& name, std::string_view content) const {
  fs::path file = path_ / detail::path_of(name);
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  return file;
}

StandardInputFrom::StandardInputFrom(const fs::path& path, int offset) : saved_(dup(STDIN_FILENO)) {
  const int opened = detail::open_to_read(path);
  if (offset > 0) lseek(opened, offset, SEEK_SET);
  dup2(opened, STDIN_FILENO);
  close(opened);
}

StandardInputFrom::~StandardInputFrom() {
  dup2(saved_, STDIN_FILENO);
  close(saved_);
}

}  // namespace labyrinth::test
