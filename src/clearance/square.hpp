#pragma once

#include "labyrinth/grid.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// From the positions of squares of one side, those of a side at least as large.
[[nodiscard]] Grid enlarge_squares(const Grid& positions, int side, int new_side, Monitor& monitor);

}  // namespace labyrinth::detail
