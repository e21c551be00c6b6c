#pragma once

#include "grid/bitmap.hpp"
#include "labyrinth/place.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// The free cells that can be walked to from either checked place, of which one has a free cell.
[[nodiscard]] Bitmap reachable_rows(const Grid& grid, const Place& from, const Place& entrance,
                                    Monitor& monitor);

}  // namespace labyrinth::detail
