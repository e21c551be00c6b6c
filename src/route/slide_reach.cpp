#include "route/slide_reach.hpp"

namespace labyrinth::detail {
namespace {

/// The cells of `word` at which eight in a row begin. `next` is the following word.
Word starts_of_eight(Word word, Word next) {
  for (const int steps : {1, 2, 4}) {
    word &= word >> steps | next << (64 - steps);
    next &= next >> steps;
  }
  return word;
}

/// Calls visit(y, first x, last x) for each run of eight cells or more.
template <class Visit>
void for_each_long_run(const Bitmap& cells, Visit visit) {
  for (int y = 0; y < cells.height(); ++y) {
    const Word* const row = cells.row(y);
    Word carry = 0;
    int first = 0;
    for (int word = 0; word < cells.words(); ++word) {
      const Word starts = starts_of_eight(row[word], row[word + 1]);
      for_each_bit(starts ^ (starts << 1 | carry), [&](int bit) {
        if ((starts >> bit & 1) != 0) {
          first = 64 * word + bit;
        } else {
          visit(y, first, 64 * word + bit + 6);
        }
      });
      carry = starts >> 63;
    }
  }
}

}  // namespace

SlideReach::SlideReach(const Grid& grid, const MoveOptions& options, Monitor& monitor) {
  if (options.slides == 0) return;
  const TileLayout layout(grid.width(), grid.height());
  by_tile_ = monitor.buffer<std::array<int, 2>>(layout.size());
  for (const int axis : {0, 1}) {
    const Bitmap& lines = axis == 0 ? free_rows(grid) : free_columns(grid);
    for_each_long_run(lines, [&](int line, int first, int last) {
      const int length = last - first;
      if (options.edge == Edge::cliff && length == lines.width() - 1) return;
      longest_ = std::max(longest_, length);
      for (int at = first & ~7; at <= last; at += 8) {
        int& longest = by_tile_[layout.tile_of(axis == 0 ? Cell{at, line} : Cell{line, at})][axis];
        longest = std::max(longest, length);
      }
    });
  }
}

}  // namespace labyrinth::detail
