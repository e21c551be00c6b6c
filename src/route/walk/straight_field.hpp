#pragma once

#include "labyrinth/distance.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// Completes a result, whose field holds infinity everywhere, for plain four-way walks.
void fill_straight_field(const Grid& grid, const Place& from, DistanceResult& result,
                         Monitor& monitor);

}  // namespace labyrinth::detail
