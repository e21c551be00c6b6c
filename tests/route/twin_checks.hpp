#pragma once

// Each question about moving beside its naive twin, and the maps to ask them on.

#include <gtest/gtest.h>

#include "labyrinth/distance.hpp"
#include "route/naive_route.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {

using Cells = std::vector<Cell>;

inline Place place_of(const Cells& cells) {
  Place place;
  for (const Cell cell : cells) place.add(cell);
  return place;
}

inline bool same_cost(std::optional<double> found, double expected) {
  return found.value_or(no_route) == expected || std::abs(found.value_or(-1) - expected) < 1e-6;
}

inline std::string describe(const Grid& grid, const Cells& from, const MoveOptions& options) {
  return drawing(grid) + " from " + testing::PrintToString(from) + " slides " +
         std::to_string(options.slides) + " energy " + std::to_string(options.jump_energy) +
         " agent " + std::to_string(options.agent) + (options.diagonal ? " diagonal" : "") +
         (options.edge == Edge::wall ? " walled" : "");
}

/// The reachable cell nearest a goal in a straight line, with ties to the smallest x, then y.
inline std::optional<Cell> naive_nearest(const Grid& grid, const Cells& to,
                                         const MoveOptions& options, const NaiveSearch& twin) {
  std::optional<std::pair<int, Cell>> best;
  for (const Cell cell : free_cells_of(grid)) {
    if (twin.cost({cell}, options.slides, options.jump_energy) == no_route) continue;
    for (const auto [x, y] : to) {
      const std::pair offer((x - cell.x) * (x - cell.x) + (y - cell.y) * (y - cell.y), cell);
      best = std::min(offer, best.value_or(offer));
    }
  }
  return best ? std::optional(best->second) : std::nullopt;
}

inline void check_route(Router& router, const Grid& grid, const Cells& from, const Cells& to,
                        const MoveOptions& options, const NaiveSearch& twin) {
  const RouteResult result = router.route(place_of(from), place_of(to));
  const double expected =
      twin.cost(naive_positions(grid, to, options), options.slides, options.jump_energy);
  ASSERT_TRUE(same_cost(result.cost, expected))
      << describe(grid, from, options) << " to " << to[0] << ": " << result.cost.value_or(-1)
      << " for " << expected;
  ASSERT_EQ(result.status, result.cost ? Status::found : Status::unreachable);
  ASSERT_EQ(result.nearest, result.cost ? std::nullopt : naive_nearest(grid, to, options, twin))
      << describe(grid, from, options) << " to " << to[0];
  if (!result.cost) return;
  ASSERT_EQ(fault_in(result, grid, from, to, options), "") << describe(grid, from, options);
}

inline void check_field(const Grid& grid, const Cells& from, const MoveOptions& options,
                        const NaiveSearch& twin) {
  const DistanceResult result = distance(grid, place_of(from), options);
  std::int64_t reachable = 0;
  std::optional<Cell> farthest;
  double highest = -1;
  for (int x = 0; x < grid.width(); ++x) {
    for (int y = 0; y < grid.height(); ++y) {
      const double expected = twin.cost({{x, y}}, options.slides, options.jump_energy);
      ASSERT_TRUE(same_cost(result.field[y * grid.width() + x], expected))
          << describe(grid, from, options) << " at " << Cell{x, y};
      if (expected == no_route) continue;
      ++reachable;
      if (expected > highest + 1e-6) std::tie(highest, farthest) = std::pair(expected, Cell{x, y});
    }
  }
  ASSERT_EQ(result.reachable_cells, reachable);
  ASSERT_EQ(result.farthest, farthest);
  ASSERT_TRUE(same_cost(result.max_cost, farthest ? highest : no_route));
}

inline void check_budgets(const Grid& grid, const Cells& from, const Cells& to,
                          const MoveOptions& options, const NaiveSearch& twin) {
  const Budgets table = budgets(grid, place_of(from), place_of(to), options);
  const Cells goals = naive_positions(grid, to, options);
  for (int slides = 0; slides <= options.slides; slides += 1 + slides / 8) {
    for (int energy = 0; energy <= options.jump_energy; energy += 1 + energy / 8) {
      ASSERT_TRUE(same_cost(table.at(slides).at(energy), twin.cost(goals, slides, energy)))
          << describe(grid, from, options) << " to " << to[0] << " at " << slides << "," << energy;
    }
  }
}

inline Cells some_of(Random& random, const Cells& cells) {
  Cells chosen(between(random, 0, 2) == 0 ? between(random, 2, 5) : 1);
  for (Cell& cell : chosen) cell = cells[between(random, 0, static_cast<int>(cells.size()) - 1)];
  return chosen;
}

/// Asks every question from random ends, with one router for all the routes.
inline void check_all(Random& random, const Grid& grid, const MoveOptions& options) {
  const Cells free = free_cells_of(grid);
  if (free.empty() || testing::Test::HasFailure()) return;
  const Cells from = some_of(random, free);
  const NaiveSearch twin(grid, from, options);
  Router router(grid, options);
  for (int i = 0; i < 6; ++i) {
    check_route(router, grid, from, some_of(random, free), options, twin);
    if (i == 2) (void)router.cost(free.back(), free.front());
  }
  check_field(grid, from, options, twin);
  check_budgets(grid, from, some_of(random, free), options, twin);
}

inline Grid random_grid(Random& random, int side) {
  const int width = between(random, 1, side);
  const int height = between(random, 1, side);
  const Grid coarse = noise(random, width, height, between(random, 0, 55));
  const int scale = between(random, 0, 2) == 0 ? between(random, 2, 5) : 1;
  return grid_where(width, height,
                    [&](int x, int y) { return !coarse.is_free({x / scale, y / scale}); });
}

inline MoveOptions random_abilities(Random& random, int most_slides, int most_energy,
                                    bool diagonal) {
  return {.slides = between(random, 0, most_slides),
          .jump_energy = between(random, 0, most_energy),
          .edge = between(random, 0, 1) == 0 ? Edge::cliff : Edge::wall,
          .diagonal = diagonal};
}

/// A corridor that winds up and down, between walls with a few holes and bumps.
inline Grid ragged_serpentine(Random& random, int width, int height) {
  const int corridor = between(random, 1, 4);
  const int pitch = corridor + between(random, 1, 4);
  const int rarity = between(random, 300, 6000);
  return grid_where(width, height, [&](int x, int y) {
    const bool in_turn = x / pitch % 2 == 0 ? y >= height - corridor : y < corridor;
    const bool flawed = corridor > 1 && between(random, 0, rarity) == 0;
    return (x % pitch >= corridor && !in_turn) != flawed;
  });
}

}  // namespace labyrinth::test
