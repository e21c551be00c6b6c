#include "query/output/writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace labyrinth::query {
namespace {

/// More than any number, cell or move takes.
constexpr std::size_t longest_item = 64;

/// "0000" to "9999" would be quicker still, but ten times the pages to load.
constexpr auto three_digits = [] {
  std::array<char, 3 * 1000 + 3> digits{};
  for (int n = 0; n < 1000; ++n) {
    digits[3 * n] = static_cast<char>('0' + n / 100);
    digits[3 * n + 1] = static_cast<char>('0' + n / 10 % 10);
    digits[3 * n + 2] = static_cast<char>('0' + n % 10);
  }
  return digits;
}();

/// Writes a number below 1000. It may overwrite three bytes past the end that it returns.
char* put_small(char* next, unsigned number) {
  const unsigned length = number >= 100 ? 3 : number >= 10 ? 2 : 1;
  std::memcpy(next, &three_digits[3 * number + 3 - length], 4);
  return next + length;
}

/// A long route is mostly coordinates, and this is several times as fast as std::to_chars.
inline char* put_coordinate(char* next, int coordinate) {
  const auto number = static_cast<unsigned>(coordinate);
  if (number < 1000) return put_small(next, number);
  if (number >= 1000 * 1000) return std::to_chars(next, next + 16, coordinate).ptr;
  next = put_small(next, number / 1000);
  std::memcpy(next, &three_digits[3 * (number % 1000)], 4);
  return next + 3;
}

inline char* put_text(char* next, std::string_view text) {
  std::memcpy(next, text.data(), text.size());
  return next + text.size();
}

inline char* put_cell(char* next, Cell cell) {
  next = put_coordinate(put_text(next, "["), cell.x);
  return put_text(put_coordinate(put_text(next, ","), cell.y), "]");
}

inline char* put_move_and_comma(char* next, const Move& move) {
  next = put_text(next, R"({"kind":")");
  // Nearly every move is a walk, and a text of known length is copied fastest.
  next = move.kind == MoveKind::walk ? put_text(next, "walk") : put_text(next, name(move.kind));
  return put_text(put_cell(put_text(next, R"(","to":)"), move.to), "},");
}

}  // namespace

Writer::Writer(Sink sink)
    : sink_(std::move(sink)),
      buffer_(std::make_unique_for_overwrite<char[]>(capacity)),
      next_(buffer_.get()),
      end_(next_ + capacity) {}

Writer& Writer::operator<<(std::int64_t number) {
  make_room_for_item();
  next_ = std::to_chars(next_, end_, number).ptr;
  return *this;
}

Writer& Writer::operator<<(double number) {
  if (std::abs(number) < 0x1p53) {
    if (const auto whole = static_cast<std::int64_t>(number); whole == number) {
      return *this << whole;
    }
  }
  make_room_for_item();
  next_ = std::to_chars(next_, end_, number).ptr;
  return *this;
}

Writer& Writer::operator<<(Cell cell) {
  make_room_for_item();
  next_ = put_cell(next_, cell);
  return *this;
}

Writer& Writer::operator<<(std::span<const Move> moves) {
  if (moves.empty()) return *this << "[]";
  *this << "[";
  while (!moves.empty()) {
    make_room_for_item();
    const std::size_t batch = std::min(moves.size(), room() / longest_item);
    char* next = next_;
    for (const Move& move : moves.first(batch)) next = put_move_and_comma(next, move);
    next_ = next;
    moves = moves.subspan(batch);
  }
  next_[-1] = ']';
  return *this;
}

void Writer::flush() {
  const char* last = std::exchange(next_, buffer_.get());
  sink_({buffer_.get(), last});
}

void Writer::make_room_for_item() {
  if (room() < longest_item) flush();
}

Writer& Writer::write_past_buffer(std::string_view text) {
  flush();
  if (text.size() <= room()) return *this << text;
  sink_(text);
  return *this;
}

}  // namespace labyrinth::query
