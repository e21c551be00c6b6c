#pragma once

// A mover larger than one cell routes like a single cell on a narrower grid.

#include <optional>

#include "labyrinth/grid.hpp"
#include "labyrinth/place.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// The grid whose free cells are the top-left cells at which a square of this side stands clear.
[[nodiscard]] Grid square_positions(const Grid& grid, int side, Monitor& monitor);

/// The grid whose free cells are the centres at which a disc overlaps no wall and no edge.
[[nodiscard]] Grid disc_positions(const Grid& grid, double radius, Monitor& monitor);

/// The top-left cells of the squares that cover a free cell of a checked place, as rectangles and
/// masks only, so that on square_positions() it stands for those that stand clear, if any.
[[nodiscard]] Place squares_covering(const Grid& grid, const Place& place, int side,
                                     const Monitor& monitor);

}  // namespace labyrinth::detail
