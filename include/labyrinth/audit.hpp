#pragma once

// Two questions about a level: can everything be reached, and can the player get stuck?

#include <cstdint>
#include <optional>
#include <vector>

#include "labyrinth/route.hpp"

namespace labyrinth {

struct ReachOptions {
  MoveOptions moves{};
  /// Whether a cell that shares a side with a target will do, as for a chest or a sign.
  bool beside = false;
};

struct Target {
  /// The target's cheapest cell. Ties, and a missed target, give the smallest x, then y.
  Cell at;
  /// Empty when the target is missed.
  std::optional<double> cost;
};

struct ReachResult {
  /// `found` when no target is missed, else `unreachable`.
  Status status = Status::found;
  std::int64_t reachable_cells = 0;
  std::int64_t missed = 0;
  /// In the order asked.
  std::vector<Target> targets;
  Mask reachable;
};

/// The cost from `from` to each target, each by its own route. A target inside walls is missed,
/// and no error. Time: as distance().
[[nodiscard]] ReachResult reach(const Grid& grid, const Place& from,
                                const std::vector<Place>& targets,
                                const ReachOptions& options = {});

struct StuckResult {
  /// `safe`, `stuck`, or `unreachable` when no start leads to a goal.
  Status status = Status::safe;
  /// The cells of the stuck states, by x then y.
  std::vector<Cell> cells;
  /// A cheapest way into a stuck state. Its status is `found` unless the level is safe.
  RouteResult way;
};

/// Whether play from `from` can come to a state from which no cell of `to` can be reached. A state
/// is a cell with its keys, locks and budgets, and play ends at the goal.
/// Time: linear in the cells, plus the rooms for each set of keys, locks and budgets.
[[nodiscard]] StuckResult stuck(const Grid& grid, const Place& from, const Place& to,
                                const MoveOptions& options = {});

}  // namespace labyrinth
