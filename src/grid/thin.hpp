#pragma once

// Rows and tiles are mostly padding on a map that is very long and only a few cells across. So a
// tall one is kept and searched on its side, and a strip is searched with no tiles at all.

#include <cstdint>

#include "grid/access.hpp"

namespace labyrinth::detail {

inline constexpr int shortest_thin_map = 1 << 16;

[[nodiscard]] constexpr bool is_tall(int width, int height) noexcept {
  return width < 32 && height >= shortest_thin_map;
}
[[nodiscard]] inline bool is_tall(const Grid& grid) noexcept {
  return is_tall(grid.width(), grid.height());
}

/// With x and y exchanged.
[[nodiscard]] constexpr Cell turned(Cell cell) noexcept { return {cell.y, cell.x}; }
[[nodiscard]] constexpr Rect turned(Rect rect) noexcept {
  return {turned(rect.first), turned(rect.last)};
}
[[nodiscard]] inline const Grid& turned(const Grid& grid) { return Access::data(grid).turned(); }
[[nodiscard]] Place turned(const Place& place);

inline constexpr int thickest_strip = 7;

[[nodiscard]] inline bool is_strip(const Grid& grid) noexcept {
  return grid.height() <= thickest_strip && grid.width() >= shortest_thin_map;
}

/// These two take any map of at most thickest_strip rows.
[[nodiscard]] std::int64_t count_strip_regions(const Bitmap& free, Monitor& monitor);
[[nodiscard]] bool connected_in_strip(const Bitmap& free, const Bitmap& from, const Bitmap& to,
                                      Monitor& monitor);

}  // namespace labyrinth::detail
