#include "route/diagonal/views.hpp"

#include <cstring>

namespace labyrinth::detail {
namespace {

int bytes_in_line(const Bitmap& lines) { return (lines.width() + 7) / 8; }

Word reversed(Word bits) {
  bits = __builtin_bswap64(bits);
  bits = (bits & 0x0F0F0F0F0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0F);
  bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
  return (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
}

}  // namespace

Views::Views(const Grid& grid, Monitor& monitor)
    : grid_(grid), lines_{&free_rows(grid), &free_columns(grid)} {
  // A byte of walls parts the lines, and windows read up to a word past either end.
  std::int64_t next = 128;
  for (int view = 0; view < 4; ++view) {
    const Bitmap& lines = *lines_[view / 2];
    const std::int64_t bits = 8 * std::int64_t{bytes_in_line(lines)};
    const bool forwards = view % 2 == 0;
    const std::int64_t origin = next + (forwards ? 0 : bits - 1);
    const std::int64_t along = forwards ? 1 : -1;
    views_[view] = view < 2 ? View{origin, along, bits + 8} : View{origin, bits + 8, along};
    next += (bits + 8) * lines.height();
  }
  free_ = monitor.buffer<std::uint8_t>(next / 8 + 16, Touch::sparse);
  clear_ = monitor.buffer<std::uint8_t>(free_.size(), Touch::sparse);
  drawn_ = monitor.buffer<bool>(4 * std::max(grid.width(), grid.height()), Touch::sparse);
}

void Views::draw_word(int view, int line, int word) {
  const Bitmap& lines = *lines_[view / 2];
  const bool forwards = view % 2 == 0;
  const auto just_past_wall = [&](const Word* side) {
    return *side & ~(forwards ? *side << 1 | side[-1] >> 63 : *side >> 1 | side[1] << 63);
  };
  const Word* const here = lines.row(line) + word;
  const Word corners =
      just_past_wall(here - lines.stride()) | just_past_wall(here + lines.stride());
  const int bytes = std::min(8, bytes_in_line(lines) - 8 * word);
  const int first = 64 * word + (forwards ? 0 : 8 * bytes - 1);
  const std::int64_t byte = bit_of(view, view < 2 ? Cell{first, line} : Cell{line, first}) / 8;
  const auto write = [&](std::uint8_t* to, Word bits) {
    if (!forwards) bits = reversed(bits) >> (64 - 8 * bytes);
    if (bytes == 8) {
      std::memcpy(to, &bits, 8);
    } else {
      for (int i = 0; i < bytes; ++i) to[i] = static_cast<std::uint8_t>(bits >> 8 * i);
    }
  };
  write(&free_[byte], *here);
  write(&clear_[byte], *here & ~corners);
}

void Views::draw_line(int view, int line) {
  for (int word = 0; word < lines_[view / 2]->words(); ++word) draw_word(view, line, word);
  drawn_[4 * line + view] = true;
}

void Views::mark_stops(const Place& place, bool marked) {
  for_each_cell(grid_, place, [&](Cell cell) {
    for (int view = 0; view < 4; ++view) {
      draw(view, cell);
      const std::int64_t bit = bit_of(view, cell);
      if (marked) {
        clear_[bit / 8] &= ~(1 << bit % 8);
      } else if ((clear_[bit / 8] >> bit % 8 & 1) == 0) {
        draw_word(view, view < 2 ? cell.y : cell.x, (view < 2 ? cell.x : cell.y) / 64);
      }
    }
  });
}

}  // namespace labyrinth::detail
