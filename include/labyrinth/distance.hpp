#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "labyrinth/route.hpp"

namespace labyrinth {

struct DistanceResult {
  std::int64_t reachable_cells = 0;
  /// The costliest cell, with ties to the smallest x, then y. Empty when the mover cannot stand.
  std::optional<Cell> farthest;
  std::optional<double> max_cost;
  /// The cost of cell (x, y) is field[y * width + x]; infinity for walls and cells out of reach.
  std::vector<double> field;
};

/// The cost from the nearest cell of `from` to every cell.
/// Time: linear in the cells, for each pair of budgets that gains something.
[[nodiscard]] DistanceResult distance(const Grid& grid, const Place& from,
                                      const MoveOptions& options = {});

}  // namespace labyrinth
