#pragma once

// Costs of the form a + b√2, held exactly in one integer. The two units are a convergent of √2,
// so sums compare as the real numbers do for every b below `straight_cost`, which exceeds 2^30.

#include <algorithm>
#include <cstdint>
#include <numbers>

#include "labyrinth/geometry.hpp"

namespace labyrinth::detail {

using Cost = std::int64_t;

inline constexpr Cost straight_cost = 1311738121;
inline constexpr Cost diagonal_cost = 1855077841;
static_assert(diagonal_cost * diagonal_cost + 1 == 2 * straight_cost * straight_cost);

constexpr double cost_of(std::int64_t straights, std::int64_t diagonals) {
  return static_cast<double>(straights) + static_cast<double>(diagonals) * std::numbers::sqrt2;
}

/// Recovers a and b first, so that every engine reports the very same double.
constexpr double to_double(Cost cost) {
  // By the assertion above, -diagonal_cost is the inverse of diagonal_cost modulo straight_cost.
  const Cost diagonals = cost % straight_cost * (2 * straight_cost - diagonal_cost) % straight_cost;
  return cost_of((cost - diagonals * diagonal_cost) / straight_cost, diagonals);
}

/// The cost of the cheapest walk, with diagonals, across an open rectangle.
constexpr Cost octile_cost(int dx, int dy) {
  return std::max(dx, dy) * straight_cost + std::min(dx, dy) * (diagonal_cost - straight_cost);
}

/// The same, from a cell to the nearest cell of a rectangle.
constexpr Cost octile_cost(Cell cell, const Rect& box) {
  return octile_cost(std::max({box.first.x - cell.x, cell.x - box.last.x, 0}),
                     std::max({box.first.y - cell.y, cell.y - box.last.y, 0}));
}

}  // namespace labyrinth::detail
