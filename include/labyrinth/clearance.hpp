#pragma once

#include <optional>

#include "labyrinth/grid.hpp"
#include "labyrinth/place.hpp"
#include "labyrinth/question.hpp"

namespace labyrinth {

struct ClearanceOptions {
  /// Measures a disc, not a square.
  bool round = false;
  Control control{};
  /// Widens both ends by this many walking steps, so that a tight one does not hide a gap.
  int margin = 0;
};

struct ClearanceResult {
  Status status = Status::unreachable;
  /// The largest MoveOptions::agent that has a route. Empty for a round question.
  std::optional<int> side;
  /// The largest MoveOptions::radius that has a route, in cells. Empty for a square question.
  std::optional<double> radius;
  std::optional<LimitedBy> limited_by;
  /// When limited by a gap: a cell in the passage that stops a wider mover.
  std::optional<Cell> gap;
};

/// The widest mover that gets from `from` to `to`, and what stops a wider one.
[[nodiscard]] ClearanceResult clearance(const Grid& grid, const Place& from, const Place& to,
                                        const ClearanceOptions& options = {});

}  // namespace labyrinth
