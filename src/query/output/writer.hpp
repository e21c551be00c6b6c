#pragma once

#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "labyrinth/route.hpp"

namespace labyrinth::query {

/// Gathers text in one small buffer and hands it to a sink whenever that fills, so that output of
/// any length needs no more memory. Call flush() at the end.
class Writer {
 public:
  using Sink = std::function<void(std::string_view)>;
  explicit Writer(Sink sink);

  Writer& operator<<(std::string_view text) {
    if (text.size() > room()) return write_past_buffer(text);
    std::memcpy(next_, text.data(), text.size());
    next_ += text.size();
    return *this;
  }
  Writer& operator<<(std::int64_t number);
  /// The shortest digits that read back the same; a whole number has no point or exponent.
  Writer& operator<<(double number);
  /// "[x,y]".
  Writer& operator<<(Cell cell);
  /// A JSON list of {"kind": ..., "to": [x,y]}.
  Writer& operator<<(std::span<const Move> moves);

  void flush();

 private:
  static constexpr std::size_t capacity = 1 << 16;

  [[nodiscard]] std::size_t room() const noexcept { return end_ - next_; }
  void make_room_for_item();
  Writer& write_past_buffer(std::string_view text);

  Sink sink_;
  std::unique_ptr<char[]> buffer_;
  char* next_;
  char* end_;
};

}  // namespace labyrinth::query
