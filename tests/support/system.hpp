#pragma once

// What the tests need from the operating system.

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace labyrinth::test {

/// A new temporary folder. Its name is outside ASCII, and outside every code page of Windows.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path write(const std::string& name, std::string_view content) const;

 private:
  std::filesystem::path path_;
};

/// A pipe that one reader can open by its path.
class Pipe {
 public:
  Pipe();
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe();

  [[nodiscard]] const std::string& path() const { return path_; }
  /// May wait for the reader.
  void send(std::string_view bytes);
  void finish();

 private:
  std::string path_;
  /// For reading and for writing; -1 where there is none.
  std::array<std::intptr_t, 2> ends_{-1, -1};
};

/// Stands in for standard input, from `offset` on, as long as it lives.
class StandardInputFrom {
 public:
  explicit StandardInputFrom(const std::filesystem::path& path, int offset = 0);
  StandardInputFrom(const StandardInputFrom&) = delete;
  StandardInputFrom& operator=(const StandardInputFrom&) = delete;
  ~StandardInputFrom();

 private:
  int saved_;
};

}  // namespace labyrinth::test
