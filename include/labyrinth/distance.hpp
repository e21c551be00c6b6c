#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "labyrinth/route.hpp"

namespace labyrinth {

/// From a cell to one of its eight neighbours, or to itself.
struct Step {
  std::int8_t dx = 0;
  std::int8_t dy = 0;
  friend bool operator==(const Step&, const Step&) = default;
};

struct DistanceResult {
  std::int64_t reachable_cells = 0;
  /// The costliest cell, with ties to the smallest x, then y. Empty when the mover cannot stand.
  std::optional<Cell> farthest;
  std::optional<double> max_cost;
  /// The cost of cell (x, y) is field[y * width + x]; infinity for walls and cells out of reach.
  std::vector<double> field;
  /// From distance_to(), laid out like `field`: each cell's first step on a cheapest way to the
  /// goal. No step leaves the goal, a wall or a cell that cannot reach it.
  std::vector<Step> flow{};
};

/// The cost from the nearest cell of `from` to every cell.
/// Time: linear in the cells, for each pair of budgets that gains something.
[[nodiscard]] DistanceResult distance(const Grid& grid, const Place& from,
                                      const MoveOptions& options = {});

/// The cost from every cell to the nearest cell of `to`, and the flow that leads there. Throws
/// Error for slides and jumps, with which a first step would depend on what is left of them.
[[nodiscard]] DistanceResult distance_to(const Grid& grid, const Place& to,
                                         const MoveOptions& options = {});

}  // namespace labyrinth
