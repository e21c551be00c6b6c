#include "platform/protected_files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "labyrinth/error.hpp"

namespace labyrinth::detail {

void ProtectedFiles::add(const std::filesystem::path& path) {
  struct stat file{};
  const int fault = path == "-" ? ::fstat(STDIN_FILENO, &file) : ::stat(path.c_str(), &file);
  if (fault == 0 && S_ISREG(file.st_mode)) identities_.emplace(file.st_dev, file.st_ino);
}

void ProtectedFiles::refuse(const std::filesystem::path& output) const {
  struct stat file{};
  if (::stat(output.c_str(), &file) != 0) return;
  if (!identities_.contains({file.st_dev, file.st_ino})) return;
  throw Error("this file is an input, and is never written over; choose another name",
              {.file = output.string()});
}

}  // namespace labyrinth::detail
