#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "labyrinth/error.hpp"

namespace labyrinth::detail {

/// A file, a pipe or a device, open for reading. Failures throw Error, which names it.
///
/// It is read, never mapped: a mapped file that shrinks kills the process, and a small window that
/// stays in the cache costs no page faults.
class InputFile {
 public:
  /// A file that another file names must be a regular one, since a pipe could block for ever.
  enum class Accept { any, regular_file };

  /// With Accept::any, "-" is standard input, from where it now stands.
  explicit InputFile(const std::filesystem::path& path, Accept accept = Accept::any);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  /// The bytes that a regular file had when it was opened. Empty for anything else.
  [[nodiscard]] std::optional<std::uint64_t> size() const noexcept { return size_; }
  /// Only where size() is known.
  void seek(std::uint64_t offset);

  /// Waits for at least one byte, and returns how many it got: 0 at the end.
  [[nodiscard]] std::size_t read(std::span<char> into);
  /// False if read() would still have to wait after `patience`, or a signal came first.
  [[nodiscard]] bool wait(std::chrono::milliseconds patience) const;
  /// How many bytes are known to follow. Never waits.
  [[nodiscard]] std::uint64_t ready() const;

 private:
  [[nodiscard]] bool has_shrunk() const;
  [[noreturn]] void fail(const std::string& cause) const;
  [[noreturn]] void fail(int error_number) const;

  std::string name_;
  int descriptor_ = -1;
  bool owns_descriptor_ = false;
  std::optional<std::uint64_t> size_;
  /// Where the file stood when it was opened. Offsets count from there.
  std::uint64_t origin_ = 0;
  std::uint64_t offset_ = 0;
};

}  // namespace labyrinth::detail
