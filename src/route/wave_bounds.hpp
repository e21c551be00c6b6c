#pragma once

// Deadlines that keep a wave near the best routes.
//
// A slide saves fewer steps than the map's longest run has cells. Where runs are short, as in a
// maze, the best route is therefore nearly as long as the best one without slides. A wave from the
// goal with no slides, which is a fraction of the work, then tells how late a front may reach each
// tile and still matter.

#include <optional>

#include "route/wave_state.hpp"

namespace labyrinth::detail {

class WaveBounds {
 public:
  WaveBounds(const Grid& grid, const MoveOptions& options) : grid_(grid), options_(&options) {}

  /// The latest time at which a front with no slide left may stand on each tile, lane by lane.
  /// Empty where finding that out is unlikely to pay.
  [[nodiscard]] Buffer<LaneTimes> deadlines(const Place& from, const Place& to, Monitor& monitor);
  /// How much later a front may be for each slide that it has left.
  [[nodiscard]] int slide_gain() const { return slide_gain_.value_or(0); }

 private:
  [[nodiscard]] bool likely_to_pay(const Place& from, const Place& to, Monitor& monitor);

  Grid grid_;
  const MoveOptions* options_;
  std::optional<int> slide_gain_;
};

}  // namespace labyrinth::detail
