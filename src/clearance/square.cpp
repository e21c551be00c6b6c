// A square of side n + d, with d at most n, is clear exactly when the squares of side n in its
// four corners are. So one pass of shifts and ANDs can double the side. The squares that cover a
// set of cells come from the same passes, with OR. A rectangle grows each way on its own.

#include "clearance/square.hpp"

#include <algorithm>
#include <functional>

#include "clearance/mover.hpp"
#include "grid/places.hpp"

namespace labyrinth::detail {
namespace {

/// Combines each cell with those `shift` away to the east, to the south, and both. Outside is
/// empty.
template <class Combine>
void combine_corners(Bitmap& cells, Size shift, Combine combine) {
  const int words = cells.words();
  const int whole = std::min(shift.width / 64, words);
  const int part = shift.width % 64;
  for (int y = 0; y < cells.height(); ++y) {
    Word* row = cells.row(y);
    const Word* south = cells.row(std::min(y + shift.height, cells.height()));
    for (int i = 0; i < words; ++i) row[i] = combine(row[i], south[i]);
    const Word* east = row + whole;
    for (int i = 0; i < words - whole; ++i) {
      row[i] = combine(row[i], east[i] >> part | east[i + 1] << 1 << (63 - part));
    }
    for (int i = words - whole; i < words; ++i) row[i] = combine(row[i], 0);
  }
}

/// From the cells for a rectangle of `size`, makes those for one of `new_size`.
template <class Combine>
void grow(Bitmap& cells, Size size, Size new_size, Combine combine, const auto& after_pass) {
  while (size != new_size) {
    const Size gain{std::min(size.width, new_size.width - size.width),
                    std::min(size.height, new_size.height - size.height)};
    combine_corners(cells, gain, combine);
    size = {size.width + gain.width, size.height + gain.height};
    after_pass();
  }
}

/// A side longer than the map's acts like any other such.
Size useful_size(const Grid& grid, Size size) {
  const int longest = std::max(grid.width(), grid.height()) + 1;
  return {std::min(size.width, longest), std::min(size.height, longest)};
}

}  // namespace

Grid enlarge_rectangles(const Grid& positions, Size size, Size new_size, Monitor& monitor) {
  if (new_size == size) return positions;
  Bitmap clear = free_rows(positions).copy(monitor);
  grow(clear, size, new_size, std::bit_and<Word>(),
       [&] { monitor.advance(cell_count(positions) / 64); });
  return Access::make_grid(std::move(clear), monitor);
}

Grid rectangle_positions(const Grid& grid, Size size, Monitor& monitor) {
  return enlarge_rectangles(grid, {1, 1}, useful_size(grid, size), monitor);
}

Place rectangles_covering(const Grid& grid, const Place& place, Size size, const Monitor& monitor) {
  size = useful_size(grid, size);
  const auto parts = std::ssize(Access::cells(place)) + std::ssize(Access::rects(place));
  if (Access::masks(place).empty() && parts <= 1 + cell_count(grid) / size.width / size.height) {
    // A mover that covers only walls of a rectangle does not stand clear, so it does no harm.
    const auto extended = [&](Cell first, Cell last) {
      return Rect{{std::max(first.x - size.width + 1, 0), std::max(first.y - size.height + 1, 0)},
                  last};
    };
    Place covering;
    for (const Cell cell : Access::cells(place)) covering.add(extended(cell, cell));
    for (const auto& [first, last] : Access::rects(place)) covering.add(extended(first, last));
    return covering;
  }
  Bitmap covering = place_rows(grid, place, monitor);
  grow(covering, {1, 1}, size, std::bit_or<Word>(), [] {});
  return Access::make_mask(std::move(covering));
}

}  // namespace labyrinth::detail
