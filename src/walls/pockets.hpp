#pragma once

#include <vector>

#include "grid/flood.hpp"
#include "labyrinth/walls.hpp"

namespace labyrinth::detail {

/// The regions that a finished flood over `free` has not reached, largest first. Floods them too.
[[nodiscard]] std::vector<Pocket> find_pockets(const Tiles& free, Flood& flood, Monitor& monitor);

}  // namespace labyrinth::detail
