#pragma once

// A wave from the goal with no slides, which is a fraction of a full wave's work.
//
// A slide saves fewer steps than the map's longest run has cells. Where runs are short, as in a
// maze, the best route is therefore nearly as long as the scout's, and the scout's times tell how
// late a front may reach each tile and still matter.

#include "route/wave/wave_search.hpp"

namespace labyrinth::detail {

class Scout {
 public:
  /// Makes a brief trial, of at most trial_moves(). For at most three units of energy.
  Scout(const Grid& grid, const Place& from, const Place& to, int energy, Monitor& monitor);

  [[nodiscard]] static int trial_moves(const Grid& grid) {
    return 2 * (grid.width() + grid.height());
  }
  /// Whether the trial found a route.
  [[nodiscard]] bool arrived() const { return arrived_; }
  /// Goes the rest of the way, and returns Deadlines::times. Empty when there is no route, or too
  /// little to gain.
  [[nodiscard]] Buffer<LaneTimes> take_deadlines();

 private:
  WaveSearch wave_;
  std::uint32_t trial_moves_;
  bool arrived_;
};

}  // namespace labyrinth::detail
