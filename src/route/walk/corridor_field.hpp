#pragma once

#include "labyrinth/distance.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// The squares of 2 by 2 free cells, of which narrow corridors have none.
[[nodiscard]] std::int64_t count_open_squares(const Grid& grid);

/// Completes a result, whose field holds infinity everywhere, for plain four-way walks.
void fill_corridor_field(const Grid& grid, const Place& from, DistanceResult& result,
                         Monitor& monitor);

}  // namespace labyrinth::detail
