#pragma once

// A map of at most 8 by 8 cells is one word, on which a question needs no memory and no queue.

#include "grid/places.hpp"

namespace labyrinth::detail {

[[nodiscard]] inline bool is_one_tile(const Grid& grid) noexcept {
  return grid.width() <= 8 && grid.height() <= 8;
}

[[nodiscard]] inline Word free_tile(const Grid& grid) {
  const Bitmap& free = free_rows(grid);
  Word cells = 0;
  for (int y = 0; y < free.height(); ++y) cells |= *free.row(y) << 8 * y;
  return cells;
}

/// The free cells of a checked place.
[[nodiscard]] inline Word place_tile(const Grid& grid, const Place& place) {
  Word cells = 0;
  for_each_word(grid, place, [&](int y, int, Word bits) { cells |= bits << 8 * y; });
  return cells;
}

/// `cells`, and the open cells that they can walk to.
[[nodiscard]] constexpr Word flood_tile(Word cells, Word open) noexcept {
  for (Word before = 0; cells != before;) {
    before = cells;
    for (int step = 0; step < 4; ++step) cells |= step_any(cells) & open;
  }
  return cells;
}

}  // namespace labyrinth::detail
