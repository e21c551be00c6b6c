#pragma once

// A file or pipe seen through a small window that slides along it, and stays in the cache.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "labyrinth/error.hpp"
#include "platform/input_file.hpp"
#include "runtime/buffer.hpp"
#include "text/unicode.hpp"

namespace labyrinth::judge {

class Input {
 public:
  /// What peek() gives past the last byte.
  static constexpr int end = -1;
  static constexpr std::size_t window_size = std::size_t{64} << 10;

  /// "-" is standard input. Throws Error if the file cannot be opened.
  [[nodiscard]] static Input open(const std::string& path) { return Input(path); }
  /// Errors give `name` as the file.
  [[nodiscard]] static Input of_text(std::string_view text, std::string name = {}) {
    return {text, std::move(name)};
  }
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() = default;

  /// `hook` runs before each read, and now and then while a pipe is silent. It may throw.
  void on_read(std::function<void()> hook) { on_read_ = std::move(hook); }

  /// Call where a text may begin. Skips a byte-order mark; UTF-16 and UTF-32 then read as UTF-8.
  void begin_text();

  [[nodiscard]] int peek(std::size_t ahead = 0) {
    return next_ + ahead < size_ || fill(ahead + 1) ? buffer_[next_ + ahead] : end;
  }
  /// The next `count` bytes, or fewer at the end. Valid until the next peek.
  [[nodiscard]] std::span<const std::uint8_t> peek_bytes(std::size_t count) {
    if (next_ + count > size_ && !fill(count)) count = size_ - next_;
    return {buffer_.data() + next_, count};
  }
  /// The bytes that have been read already. Valid until the next peek.
  [[nodiscard]] std::span<const std::uint8_t> in_hand() const noexcept {
    return {buffer_.data() + next_, size_ - next_};
  }
  /// Passes whole lines that are in hand, each of `size` bytes with its line feed.
  void skip_lines(int count, std::size_t size) noexcept {
    next_ += static_cast<std::size_t>(count) * size;
    line_ += count;
    if (count > 0) column_ = 1;
  }
  /// Passes bytes that were peeked at, within one line.
  void skip(std::size_t count = 1) noexcept {
    next_ += count;
    column_ += static_cast<std::int64_t>(count);
  }
  /// Passes one LF, CRLF or CR, if it is next.
  bool skip_line_break();

  /// The bytes of the space, tab or no-break space that lies `ahead`; 0 if none does.
  [[nodiscard]] std::size_t blank_size(std::size_t ahead);
  void skip_blanks();
  /// Skips blanks and line breaks.
  void skip_whitespace();

  /// How many bytes are known to follow. Never waits.
  [[nodiscard]] std::uint64_t bytes_ready() const {
    return size_ - next_ + (file_ ? file_->ready() : 0);
  }
  /// Whether more than whitespace is known to follow. Never waits.
  [[nodiscard]] bool has_more_ready() const;
  [[nodiscard]] Location location() const { return {name_, line_, column_}; }

 private:
  explicit Input(const std::string& path);
  Input(std::string_view text, std::string name);

  /// False if the input ends before `count` bytes are in the window.
  bool fill(std::size_t count);
  /// Moves the window to the buffer's start, and leaves room for `count` bytes after it.
  void make_room(std::size_t count);
  /// Takes in the `count` raw bytes that lie after the window.
  void decode(std::size_t count);
  [[nodiscard]] std::string_view text(std::size_t from, std::size_t count) const;

  std::string name_;
  /// Empty once the buffer holds all that is left.
  std::optional<detail::InputFile> file_;
  std::function<void()> on_read_;

  detail::Buffer<std::uint8_t> buffer_;
  std::size_t next_ = 0;
  std::size_t size_ = 0;
  std::optional<detail::TextDecoder> decoder_;
  std::int64_t line_ = 1;
  std::int64_t column_ = 1;
};

constexpr bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_line_break(int byte) { return byte == '\n' || byte == '\r'; }

/// For messages: "'x'", "a space", "byte 0x1B", "the end of the input".
[[nodiscard]] std::string describe_byte(int byte);

}  // namespace labyrinth::judge
