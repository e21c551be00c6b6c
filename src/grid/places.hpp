#pragma once

// Turns a Place into cells of one grid.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "grid/access.hpp"

namespace labyrinth::detail {

/// "X,Y".
[[nodiscard]] std::string to_text(Cell cell);

/// Throws Error for a part outside the map, or a single cell in a wall. `role` names the place in
/// the message: "start", "goal", "entrance", "no-build area".
void check_place(const Grid& grid, const Place& place, std::string_view role);

/// As check_place, and also throws when the place has no free cell.
void check_end(const Grid& grid, const Place& place, std::string_view role);

/// For a checked place.
[[nodiscard]] bool has_free_cell(const Grid& grid, const Place& place);

/// The member of `cells` nearest `target` in a straight line, with ties to the smallest x, then y.
[[nodiscard]] std::optional<Cell> nearest_member(const Bitmap& cells, Cell target);

/// Calls visit(y, word index, bits) for the free cells of a checked place, with `bits` never zero.
/// Where parts overlap, a cell comes more than once.
template <class Visit>
void for_each_word(const Grid& grid, const Place& place, Visit&& visit) {
  const Bitmap& free = free_rows(grid);
  const auto offer = [&](int y, int word, Word bits) {
    if (const Word kept = bits & free.row(y)[word]; kept != 0) visit(y, word, kept);
  };
  for (const Cell cell : Access::cells(place)) offer(cell.y, cell.x / 64, Word{1} << cell.x % 64);
  for (const auto& [first, last] : Access::rects(place)) {
    for (int y = first.y; y <= last.y; ++y) {
      for (int word = first.x / 64; word <= last.x / 64; ++word) {
        offer(y, word,
              all_bits << std::max(first.x - 64 * word, 0) &
                  all_bits >> std::max(64 * word + 63 - last.x, 0));
      }
    }
  }
  for (const Mask& mask : Access::masks(place)) {
    const Bitmap& members = Access::bits(mask);
    for (int y = 0; y < members.height(); ++y) {
      for (int word = 0; word < members.words(); ++word) offer(y, word, members.row(y)[word]);
    }
  }
}

/// As for_each_word, calling visit(cell).
template <class Visit>
void for_each_cell(const Grid& grid, const Place& place, Visit&& visit) {
  for_each_word(grid, place, [&](int y, int word, Word bits) {
    for_each_bit(bits, [&](int bit) { visit(Cell{64 * word + bit, y}); });
  });
}

/// As for_each_word, calling visit(tile, bits).
template <class Visit>
void for_each_tile(const Grid& grid, const Place& place, Visit&& visit) {
  const TileLayout layout(grid.width(), grid.height());
  for_each_word(grid, place, [&](int y, int word, Word bits) {
    for (TileIndex tile = layout.tile_of({64 * word, y}); bits != 0; bits >>= 8, ++tile) {
      if ((bits & north_row) != 0) visit(tile, (bits & north_row) << 8 * (y % 8));
    }
  });
}

/// The free cells of a checked place.
[[nodiscard]] Bitmap place_rows(const Grid& grid, const Place& place);
[[nodiscard]] Bitmap place_rows(const Grid& grid, const Place& place, const Monitor& monitor);

}  // namespace labyrinth::detail
