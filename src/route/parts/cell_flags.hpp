#pragma once

// A byte for each cell, for the searches that take one cell at a time.

#include <cstdint>

#include "grid/kernels.hpp"
#include "route/path.hpp"

namespace labyrinth::detail {

/// Not a character type, whose stores the compiler must assume may change anything.
enum class CellFlag : std::uint8_t { closed, open };

/// Open on the free cells, with a closed guard round the map: cell (x, y) is at
/// (y + 1) * (width + 1) + x.
inline Buffer<CellFlag> open_cell_flags(const Grid& grid, Monitor& monitor) {
  const std::size_t width = grid.width();
  Buffer<CellFlag> flags = monitor.buffer<CellFlag>(std::uint64_t{width + 1} * (grid.height() + 2));
  for (int y = 0; y < grid.height(); ++y) {
    auto* const row = reinterpret_cast<std::uint8_t*>(&flags[(y + 1) * (width + 1)]);
    unpack_bits(free_rows(grid).row(y), std::span(row, width));
  }
  return flags;
}

}  // namespace labyrinth::detail
