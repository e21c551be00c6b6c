#pragma once

// The masks of a set of rules.

#include "grid/places.hpp"
#include "labyrinth/route.hpp"

namespace labyrinth::detail {

/// Throws Error for a wide mover, a mask of the wrong size, or too many keys and gates.
void check_rules(const Grid& grid, const MoveOptions& options);

/// The free cells that any rule touches, which diagonal walks and straight lines keep off.
[[nodiscard]] Bitmap ruled_cells(const Grid& grid, const Rules& rules, const Monitor& monitor);

/// The other free cells.
[[nodiscard]] Bitmap unruled_cells(const Grid& grid, const Rules& rules, const Monitor& monitor);

/// Adds the free cells of a checked mask.
void add_cells(Bitmap& cells, const Grid& grid, const Mask& mask);

}  // namespace labyrinth::detail
