#pragma once

#include "labyrinth/grid.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// From the positions of rectangles of one size, those of one at least as large each way.
[[nodiscard]] Grid enlarge_rectangles(const Grid& positions, Size size, Size new_size,
                                      Monitor& monitor);

}  // namespace labyrinth::detail
