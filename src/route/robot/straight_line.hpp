#pragma once

// Straight lines between cells' centres: whether a mover can follow one, and what that costs.

#include "grid/bitmap.hpp"
#include "route/costs/tariff.hpp"

namespace labyrinth::detail {

/// Whether a square the size of a cell overlaps only members of `open` all the way.
[[nodiscard]] bool square_passes(const Bitmap& open, Cell from, Cell to);
/// The same for a disc. One of no size may not even touch another cell.
[[nodiscard]] bool disc_passes(const Bitmap& open, double radius, Cell from, Cell to);

/// The line's length within each cell, times that cell's cost. It must cross only free cells.
[[nodiscard]] double line_cost(const Tariff& tariff, Cell from, Cell to);

}  // namespace labyrinth::detail
