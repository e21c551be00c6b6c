#include "route/diagonal/views.hpp"

namespace labyrinth::detail {
namespace {

int bytes_in_line(const Bitmap& lines) { return (lines.width() + 7) / 8; }

/// One line of the map, and where its picture begins in each table.
struct Stroke {
  const Word* words;
  std::ptrdiff_t stride;
  int bytes;
  std::uint8_t* free;
  std::uint8_t* clear;

  void next_line() {
    words += stride;
    free += bytes + 1;
    clear += bytes + 1;
  }
};

}  // namespace
}  // namespace labyrinth::detail

#define LABYRINTH_KERNEL "route/diagonal/views.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {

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
  table_bytes_ = static_cast<std::size_t>(next / 8 + 16);
  tables_ = monitor.buffer<std::uint8_t>(2 * std::uint64_t{table_bytes_}, Touch::sparse);
  drawn_ = monitor.buffer<bool>(4 * (std::max(grid.width(), grid.height()) / lines_in_a_band + 1),
                                Touch::sparse);
}

void Views::expect_many_lines() {
  if (!std::exchange(expects_many_, true)) prefer_huge_pages(tables_.data(), tables_.size());
}

void Views::draw_words(int view, int line, int count, int first, int end) {
  const Bitmap& lines = *lines_[view / 2];
  const bool forwards = view % 2 == 0;
  const int bytes = bytes_in_line(lines);
  const int along = forwards ? 0 : 8 * bytes - 1;
  std::uint8_t* const free =
      &tables_[bit_of(view, view < 2 ? Cell{along, line} : Cell{line, along}) / 8];
  const Stroke stroke{lines.row(line), lines.stride(), bytes, free, free + table_bytes_};
  (forwards ? LABYRINTH_DISPATCH(draw_words<true>) : LABYRINTH_DISPATCH(draw_words<false>))(
      stroke, count, first, end);
}

void Views::draw_band(int view, int band) {
  const Bitmap& lines = *lines_[view / 2];
  const int first = band * lines_in_a_band;
  draw_words(view, first, std::min(lines_in_a_band, lines.height() - first), 0, lines.words());
  drawn_[4 * band + view] = true;
}

void Views::mark_stops(const Place& place, bool marked) {
  for_each_cell(grid_, place, [&](Cell cell) {
    for (int view = 0; view < 4; ++view) {
      draw(view, cell);
      const std::int64_t bit = bit_of(view, cell);
      std::uint8_t& byte = tables_[table_bytes_ + bit / 8];
      if (marked) {
        byte &= ~(1 << bit % 8);
      } else if ((byte >> bit % 8 & 1) == 0) {
        const int word = (view < 2 ? cell.x : cell.y) / 64;
        draw_words(view, view < 2 ? cell.y : cell.x, 1, word, word + 1);
      }
    }
  });
}

}  // namespace labyrinth::detail
