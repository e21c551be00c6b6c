#include "barrier/positions.hpp"

#include <algorithm>

namespace labyrinth::detail {
namespace {

/// Keeps the cells whose neighbour `step` cells to the east is also a member.
void erode_east(Bitmap& cells, int step) {
  const int words = cells.words();
  const int shift = step % 64;
  for (int y = 0; y < cells.height(); ++y) {
    Word* row = cells.row(y);
    for (int word = 0, far = step / 64; word < words; ++word, ++far) {
      row[word] &= far < words ? row[far] >> shift | row[far + 1] << 1 << (63 - shift) : 0;
    }
  }
}

void erode_south(Bitmap& cells, int step) {
  const int words = cells.words();
  for (int y = 0; y < cells.height(); ++y) {
    Word* row = cells.row(y);
    const Word* far = cells.row(std::min(y + step, cells.height()));
    for (int word = 0; word < words; ++word) row[word] &= far[word];
  }
}

}  // namespace

Positions::Positions(Bitmap buildable, Size footprint, Monitor& monitor)
    : footprint_(footprint),
      open_(std::move(buildable)),
      blocking_columns_(open_.height(), open_.width(), monitor) {
  const auto erode_by_doubling = [&](auto erode, int length) {
    for (int done = 1; done < length; done *= 2) {
      erode(open_, std::min(done, length - done));
      monitor.advance(std::int64_t{open_.words()} * open_.height());
    }
  };
  erode_by_doubling(erode_east, std::min(footprint.width, open_.width() + 1));
  erode_by_doubling(erode_south, std::min(footprint.height, open_.height() + 1));
}

std::vector<Cell> Positions::blocking(Monitor& monitor) const {
  const auto count = static_cast<std::size_t>(blocking_columns_.count());
  const Reservation answer = monitor.hold(bytes_of<Cell>(count));
  std::vector<Cell> cells;
  cells.reserve(count);
  for (int x = 0; cells.size() < count; ++x) {
    for (int word = 0; word < blocking_columns_.words(); ++word) {
      for_each_bit(blocking_columns_.row(x)[word],
                   [&](int bit) { cells.push_back({x, 64 * word + bit}); });
    }
    monitor.advance(blocking_columns_.words());
  }
  return cells;
}

}  // namespace labyrinth::detail
