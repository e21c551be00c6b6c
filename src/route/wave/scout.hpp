#pragma once

// A wave from the goal with no slides, which is a fraction of a full wave's work.
//
// A slide saves fewer steps than the map's longest run has cells. Where runs are short, as in a
// maze, the best route is therefore nearly as long as the scout's, and the scout's times tell how
// late a front may reach each tile and still matter.

#include "route/wave/wave_search.hpp"

namespace labyrinth::detail {

/// Deadlines::times, for at most three units of energy. Empty when there is no route, or too little
/// to gain.
[[nodiscard]] Buffer<LaneTimes> scout_deadlines(const Grid& grid, const Place& from,
                                                const Place& to, int energy, Monitor& monitor);

}  // namespace labyrinth::detail
