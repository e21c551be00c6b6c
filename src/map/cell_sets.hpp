#pragma once

// Unions and differences of sets of cells that share a size.

#include <algorithm>

#include "grid/access.hpp"

namespace labyrinth::detail {

template <class Operation>
void combine(Bitmap& cells, const Bitmap& other, const Operation& operation) {
  for (int y = 0; y < other.height(); ++y)
    std::transform(cells.row(y), cells.row(y) + other.words(), other.row(y), cells.row(y),
                   operation);
}

// In these two `other` may be 0 by 0, for none.
inline void add_cells(Bitmap& cells, const Bitmap& other) {
  combine(cells, other, [](Word ours, Word theirs) { return ours | theirs; });
}
inline void remove_cells(Bitmap& cells, const Bitmap& other) {
  combine(cells, other, [](Word ours, Word theirs) { return ours & ~theirs; });
}

inline void add_cells(Bitmap& cells, Rect rect) {
  const auto [first, last] = rect;
  for (int y = first.y; y <= last.y; ++y) {
    for (int word = first.x / 64; word <= last.x / 64; ++word) {
      cells.row(y)[word] |= all_bits << std::max(first.x - 64 * word, 0) &
                            all_bits >> std::max(64 * word + 63 - last.x, 0);
    }
  }
}

[[nodiscard]] inline bool overlap(const Bitmap& cells, const Bitmap& other) {
  for (int y = 0; y < other.height(); ++y) {
    for (int word = 0; word < other.words(); ++word) {
      if ((cells.row(y)[word] & other.row(y)[word]) != 0) return true;
    }
  }
  return false;
}

/// Calls visit(cell) for each, in reading order.
template <class Visit>
void for_each_member(const Bitmap& cells, const Visit& visit) {
  for (int y = 0; y < cells.height(); ++y) {
    for (int word = 0; word < cells.words(); ++word)
      for_each_bit(cells.row(y)[word], [&](int bit) { visit(Cell{64 * word + bit, y}); });
  }
}

/// A copy of `mask` at the grid's size, which a mask of 0 by 0 lacks.
[[nodiscard]] inline Bitmap cells_of(const Mask& mask, const Grid& grid) {
  Bitmap cells(grid.width(), grid.height());
  add_cells(cells, Access::bits(mask));
  return cells;
}

}  // namespace labyrinth::detail
