#pragma once

#include <vector>

#include "grid/bitmap.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// The loops that bound a set of cells, as WallsResult::outlines describes them.
[[nodiscard]] std::vector<std::vector<Cell>> trace_outlines(const Bitmap& cells, Monitor& monitor);

}  // namespace labyrinth::detail
