#pragma once

// Deadlines that keep a wave near the best routes.
//
// A slide saves fewer steps than the map's longest run has cells. Where runs are short, as in a
// maze, the best route is therefore nearly as long as the best one without slides. A wave from the
// goal with no slides, which is a fraction of the work, then tells how late a front may reach each
// tile and still matter.

#include "route/wave/wave_state.hpp"

namespace labyrinth::detail {

struct Deadlines {
  /// The latest time at which a front with no slide left may stand on each tile, lane by lane.
  /// Empty for no deadlines.
  Buffer<LaneTimes> times;
  /// How much later a front may be for each slide that it has left.
  int slide_gain = 0;
};

/// Deadlines::times, for at most three units of energy. Empty when there is no route, or too
/// little to gain.
[[nodiscard]] Buffer<LaneTimes> scout_deadlines(const Grid& grid, const Place& from,
                                                const Place& to, int energy, Monitor& monitor);

}  // namespace labyrinth::detail
