#pragma once

#include "labyrinth/route.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// The options' costs, each multiplied by 1 + 4(1 - d/D)^2 where its cell lies within D, the
/// `keep_away`, of a wall or the edge. A disc's radius is taken off d first.
[[nodiscard]] Costs costs_kept_away(const Grid& grid, const MoveOptions& options, Monitor& monitor);

}  // namespace labyrinth::detail
