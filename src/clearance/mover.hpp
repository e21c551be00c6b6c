#pragma once

// A mover larger than one cell routes like a single cell on a narrower grid.

#include <optional>

#include "labyrinth/grid.hpp"
#include "labyrinth/place.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// The grid whose free cells are the top-left cells at which a rectangle of this size stands clear.
[[nodiscard]] Grid rectangle_positions(const Grid& grid, Size size, Monitor& monitor);

/// The grid whose free cells are the centres at which a disc overlaps no wall and no edge.
[[nodiscard]] Grid disc_positions(const Grid& grid, double radius, Monitor& monitor);

/// The top-left cells of the rectangles that cover a free cell of a checked place, as rectangles
/// and masks only, so that on rectangle_positions() it stands for those that stand clear, if any.
[[nodiscard]] Place rectangles_covering(const Grid& grid, const Place& place, Size size,
                                        const Monitor& monitor);

}  // namespace labyrinth::detail
