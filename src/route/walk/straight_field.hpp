#pragma once

#include "labyrinth/distance.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// The whole result, for plain four-way walks.
[[nodiscard]] DistanceResult straight_field(const Grid& grid, const Place& from, Monitor& monitor);

}  // namespace labyrinth::detail
