#pragma once

#include <vector>

#include "grid/tiles.hpp"
#include "labyrinth/walls.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// The regions of `free` outside `reached`, which is made of whole regions.
[[nodiscard]] std::vector<Pocket> find_pockets(const Tiles& free, const Bitmap& reached,
                                               Monitor& monitor);

}  // namespace labyrinth::detail
