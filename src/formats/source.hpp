#pragma once

// The bytes of a file, a pipe or a string, behind one small window that can be rewound.
// A pipe cannot be read twice, so its window only grows.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "labyrinth/error.hpp"
#include "platform/input_file.hpp"
#include "text/unicode.hpp"

namespace labyrinth::detail {

/// The most bytes of a line, and of a file that has to be held whole: Tiled, and UTF-16 text.
inline constexpr std::size_t max_document_bytes = std::size_t{256} << 20;
/// The most bytes taken from a pipe.
inline constexpr auto max_pipe_bytes = static_cast<std::size_t>(
    std::min<std::uint64_t>(std::uint64_t{4} << 30, std::numeric_limits<std::size_t>::max() / 4));

/// The file that `name` means when `file` mentions it.
[[nodiscard]] std::filesystem::path neighbour(const std::filesystem::path& file,
                                              std::string_view name);

class Source {
 public:
  using Accept = InputFile::Accept;
  struct Position {
    std::uint64_t offset = 0;
    std::int64_t line = 0;
  };

  /// "-" is standard input. See also FileScope.
  explicit Source(std::filesystem::path path, Accept accept = Accept::any);
  /// `content` must outlive the source.
  Source(std::string_view content, std::filesystem::path name);
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source() = default;

  [[nodiscard]] const std::filesystem::path& path() const noexcept { return path_; }

  /// The next `count` bytes, or fewer at the end. Every view lasts until the next call.
  [[nodiscard]] std::string_view peek(std::size_t count) {
    if (window_.size() - cursor_ < count) fill(count);
    return window_.substr(cursor_, count);
  }
  std::string_view take(std::size_t count) {
    const std::string_view bytes = peek(count);
    cursor_ += bytes.size();
    return bytes;
  }
  /// All that is left. Throws Error if that is more than `limit`.
  [[nodiscard]] std::string_view rest(std::size_t limit = max_document_bytes);
  /// The bytes that are left, if that is known without reading them.
  [[nodiscard]] std::optional<std::uint64_t> left() const noexcept;
  /// Whether `count` more bytes follow. A file is not read to find out.
  [[nodiscard]] bool holds(std::uint64_t count);

  /// Call at the start. Drops a byte-order mark, turns UTF-16 and UTF-32 into UTF-8, and notes
  /// how lines end.
  void decode_text();
  /// The next line, without its ending.
  std::optional<std::string_view> line();

  /// `line` counts the lines that have been read.
  [[nodiscard]] Position position() const noexcept { return {start_ + cursor_, line_}; }
  void seek(Position position);

  [[nodiscard]] Error error(const std::string& cause, std::int64_t line = 0,
                            std::int64_t column = 0) const;
  [[nodiscard]] Error error(const std::string& cause, Error::Kind kind) const;
  [[nodiscard]] Error error(const std::string& cause, Error::Code code) const;

 private:
  struct Free {
    void operator()(char* memory) const noexcept { std::free(memory); }
  };

  void fill(std::size_t count);
  void grow(std::size_t capacity);
  void close_file() noexcept;
  void decode_rest(TextDecoder decoder);

  std::filesystem::path path_;
  /// Empty once the window holds all that is left.
  std::optional<InputFile> file_;
  /// Known for a regular file only.
  std::optional<std::uint64_t> size_;
  std::unique_ptr<char, Free> buffer_;
  std::size_t capacity_ = 0;
  std::string decoded_;
  std::string_view window_;
  /// The window's offset in the file.
  std::uint64_t start_ = 0;
  std::size_t cursor_ = 0;
  std::int64_t line_ = 0;
  char line_end_ = '\n';
};

}  // namespace labyrinth::detail
