// A square of side n + d, with d at most n, is clear exactly when the squares of side n in its
// four corners are. So one pass of shifts and ANDs can double the side. The squares that cover a
// set of cells come from the same passes, with OR.

#include "clearance/square.hpp"

#include <algorithm>
#include <functional>
#include <string>

#include "clearance/mover.hpp"
#include "error/mention.hpp"
#include "grid/places.hpp"

namespace labyrinth::detail {
namespace {

/// Combines each cell with those `shift` to the east, to the south, and both. Outside is empty.
template <class Combine>
void combine_corners(Bitmap& cells, int shift, Combine combine) {
  const int words = cells.words();
  const int whole = std::min(shift / 64, words);
  const int part = shift % 64;
  for (int y = 0; y < cells.height(); ++y) {
    Word* row = cells.row(y);
    const Word* south = cells.row(std::min(y + shift, cells.height()));
    for (int i = 0; i < words; ++i) row[i] = combine(row[i], south[i]);
    const Word* east = row + whole;
    for (int i = 0; i < words - whole; ++i) {
      row[i] = combine(row[i], east[i] >> part | east[i + 1] << 1 << (63 - part));
    }
    for (int i = words - whole; i < words; ++i) row[i] = combine(row[i], 0);
  }
}

/// A square longer than the map on both sides acts like any other such.
int useful_side(const Grid& grid, int side) {
  if (side < 1)
    throw Error(Error::Code::bad_option,
                mention("agent") + " must be 1 or more, not " + std::to_string(side));
  return std::min(side, std::max(grid.width(), grid.height()) + 1);
}

}  // namespace

Grid enlarge_squares(const Grid& positions, int side, int new_side, Monitor& monitor) {
  if (new_side == side) return positions;
  Bitmap clear = free_rows(positions).copy(monitor);
  while (side < new_side) {
    const int gain = std::min(side, new_side - side);
    combine_corners(clear, gain, std::bit_and<Word>());
    monitor.advance(cell_count(positions) / 64);
    side += gain;
  }
  return Access::make_grid(std::move(clear), monitor);
}

Grid square_positions(const Grid& grid, int side, Monitor& monitor) {
  return enlarge_squares(grid, 1, useful_side(grid, side), monitor);
}

Place squares_covering(const Grid& grid, const Place& place, int side, const Monitor& monitor) {
  side = useful_side(grid, side);
  const auto parts = std::ssize(Access::cells(place)) + std::ssize(Access::rects(place));
  if (Access::masks(place).empty() && parts <= 1 + cell_count(grid) / side / side) {
    // A square that covers only walls of a rectangle does not stand clear, so it does no harm.
    const auto extended = [&](Cell first, Cell last) {
      return Rect{{std::max(first.x - side + 1, 0), std::max(first.y - side + 1, 0)}, last};
    };
    Place covering;
    for (const Cell cell : Access::cells(place)) covering.add(extended(cell, cell));
    for (const auto& [first, last] : Access::rects(place)) covering.add(extended(first, last));
    return covering;
  }
  Bitmap covering = place_rows(grid, place, monitor);
  for (int done = 1; done < side; done *= 2) {
    combine_corners(covering, std::min(done, side - done), std::bit_or<Word>());
  }
  return Access::make_mask(std::move(covering));
}

}  // namespace labyrinth::detail
