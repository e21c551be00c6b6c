#include "output_paths.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <string>

#include "labyrinth/error.hpp"

namespace labyrinth::cli {

bool has_extension(const std::filesystem::path& path,
                   std::initializer_list<std::string_view> extensions) {
  std::string extension = path.extension().string();
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return std::ranges::count(extensions, extension) != 0;
}

void InputFiles::add(const std::filesystem::path& path) {
  struct stat file{};
  const int fault = path == "-" ? ::fstat(STDIN_FILENO, &file) : ::stat(path.c_str(), &file);
  if (fault == 0 && S_ISREG(file.st_mode)) identities_.emplace(file.st_dev, file.st_ino);
}

void InputFiles::refuse(const std::filesystem::path& output) const {
  struct stat file{};
  if (::stat(output.c_str(), &file) != 0) return;
  if (!identities_.contains({file.st_dev, file.st_ino})) return;
  throw Error("this file is an input, and is never written over; choose another name",
              {.file = output.string()});
}

}  // namespace labyrinth::cli
