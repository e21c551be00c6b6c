#include <gtest/gtest.h>

#include "labyrinth/distance.hpp"
#include "route/general/label_search.hpp"
#include "route/naive_route.hpp"
#include "route/slope/slope_search.hpp"
#include "route/sweep/sweep_search.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

using Cells = std::vector<Cell>;

Place place_of(const Cells& cells) {
  Place place;
  for (const Cell cell : cells) place.add(cell);
  return place;
}

bool same_cost(std::optional<double> found, double expected) {
  return found.value_or(no_route) == expected || std::abs(found.value_or(-1) - expected) < 1e-6;
}

std::string describe(const Grid& grid, const Cells& from, const MoveOptions& options) {
  return drawing(grid) + " from " + testing::PrintToString(from) + " slides " +
         std::to_string(options.slides) + " energy " + std::to_string(options.jump_energy) +
         " agent " + std::to_string(options.agent) + (options.diagonal ? " diagonal" : "") +
         (options.edge == Edge::wall ? " walled" : "");
}

void check_route(Router& router, const Grid& grid, const Cells& from, const Cells& to,
                 const MoveOptions& options, const NaiveSearch& twin) {
  const RouteResult result = router.route(place_of(from), place_of(to));
  const double expected =
      twin.cost(naive_positions(grid, to, options), options.slides, options.jump_energy);
  ASSERT_TRUE(same_cost(result.cost, expected))
      << describe(grid, from, options) << " to " << to[0] << ": " << result.cost.value_or(-1)
      << " for " << expected;
  ASSERT_EQ(result.status, result.cost ? Status::found : Status::unreachable);
  if (!result.cost) return;
  ASSERT_EQ(fault_in(result, grid, from, to, options), "") << describe(grid, from, options);
}

void check_field(const Grid& grid, const Cells& from, const MoveOptions& options,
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

void check_budgets(const Grid& grid, const Cells& from, const Cells& to, const MoveOptions& options,
                   const NaiveSearch& twin) {
  const Budgets table = budgets(grid, place_of(from), place_of(to), options);
  const Cells goals = naive_positions(grid, to, options);
  for (int slides = 0; slides <= options.slides; slides += 1 + slides / 8) {
    for (int energy = 0; energy <= options.jump_energy; energy += 1 + energy / 8) {
      ASSERT_TRUE(same_cost(table.at(slides).at(energy), twin.cost(goals, slides, energy)))
          << describe(grid, from, options) << " to " << to[0] << " at " << slides << "," << energy;
    }
  }
}

Cells some_of(Random& random, const Cells& cells) {
  Cells chosen(between(random, 0, 2) == 0 ? between(random, 2, 5) : 1);
  for (Cell& cell : chosen) cell = cells[between(random, 0, static_cast<int>(cells.size()) - 1)];
  return chosen;
}

/// Asks every question from random ends, with one router for all the routes.
void check_all(Random& random, const Grid& grid, const MoveOptions& options) {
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

Grid random_grid(Random& random, int side) {
  const int width = between(random, 1, side);
  const int height = between(random, 1, side);
  const Grid coarse = noise(random, width, height, between(random, 0, 55));
  const int scale = between(random, 0, 2) == 0 ? between(random, 2, 5) : 1;
  return grid_where(width, height,
                    [&](int x, int y) { return !coarse.is_free({x / scale, y / scale}); });
}

MoveOptions random_abilities(Random& random, int most_slides, int most_energy, bool diagonal) {
  return {.slides = between(random, 0, most_slides),
          .jump_energy = between(random, 0, most_energy),
          .edge = between(random, 0, 1) == 0 ? Edge::cliff : Edge::wall,
          .diagonal = diagonal};
}

TEST(RouteTwin, EveryTinyGrid) {
  const std::vector<MoveOptions> all_options{
      {},
      {.diagonal = true},
      {.slides = 1, .jump_energy = 2},
      {.slides = 1, .jump_energy = 1, .edge = Edge::wall, .diagonal = true}};
  for_each_tiny_grid(4, [&](const Grid& grid) {
    const Cells free = free_cells_of(grid);
    if (free.empty()) return;
    for (const MoveOptions& options : all_options) {
      Router router(grid, options);
      check_route(router, grid, {free.front()}, {free.back()}, options,
                  NaiveSearch(grid, {free.front()}, options));
    }
  });
}

TEST(RouteTwin, PlainMovesOnRandomMaps) {
  Random random(1);
  for (int i = 0; i < 500; ++i)
    check_all(random, random_grid(random, 80), {.diagonal = i % 2 == 0});
}

TEST(RouteTwin, SmallBudgetsOnRandomMaps) {
  Random random(2);
  for (int i = 0; i < 240; ++i) {
    check_all(random, random_grid(random, 60), random_abilities(random, 3, 3, i % 4 == 0));
  }
}

TEST(RouteTwin, LargerBudgetsOnRandomMaps) {
  Random random(3);
  for (int i = 0; i < 160; ++i) {
    check_all(random, random_grid(random, 30), random_abilities(random, 5, 13, i % 4 == 0));
  }
  for (int i = 0; i < 4; ++i) {
    check_all(random, noise(random, 7, 6, 40), {.slides = 20, .jump_energy = max_budget});
  }
}

TEST(RouteTwin, LargeMovers) {
  Random random(4);
  for (int i = 0; i < 150; ++i) {
    MoveOptions options{.diagonal = i % 3 == 0};
    if (i % 2 == 0) {
      options.agent = between(random, 1, 4);
    } else {
      options.radius = between(random, 0, 10) / 4.0;
    }
    check_all(random, noise(random, between(random, 1, 30), between(random, 1, 30), i % 7),
              options);
  }
}

TEST(RouteTwin, HostileMaps) {
  Random random(5);
  for (const Grid& grid : hostile_grids()) {
    check_all(random, grid, {});
    check_all(random, grid, {.diagonal = true});
    check_all(random, grid, random_abilities(random, 3, 4, false));
  }
}

TEST(RouteTwin, ScansAndSlidesLongerThanAnyShortcut) {
  Random random(6);
  const Grid wide = grid_where(1400, 9, [&](int, int) { return between(random, 0, 1500) == 0; });
  for (const Grid& grid : {wide, transposed(wide)}) {
    check_all(random, grid, {.diagonal = true});
    check_all(random, grid, {.slides = 2, .jump_energy = 1});
  }
}

// A router keeps this search for long routes over open ground, but it must be right on any map.
void check_sweep(const Grid& grid, Cell from, const Cells& goals, const MoveOptions& options) {
  const NaiveSearch twin(grid, {from}, options);
  for (const Cell to : goals) {
    detail::Monitor monitor(options.control, 1);
    const detail::SlideReach reach(grid, options, monitor);
    detail::SweepSearch sweep(grid, options, to, reach, true, monitor);
    const std::optional<double> cost = sweep.search(from);
    ASSERT_TRUE(same_cost(cost, twin.cost({to}, options.slides, options.jump_energy)))
        << describe(grid, {from}, options) << " to " << to;
    if (!cost) continue;
    ASSERT_EQ(fault_in(detail::result_along(sweep.path(), *cost), grid, {from}, {to}, options), "");
  }
}

TEST(RouteTwin, Sweeps) {
  Random random(9);
  const auto check = [&](const Grid& grid) {
    const Cells free = free_cells_of(grid);
    if (free.empty() || testing::Test::HasFailure()) return;
    const Cell from = some_of(random, free).front();
    check_sweep(grid, from, some_of(random, free), random_abilities(random, 3, 3, false));
  };
  for_each_tiny_grid(4, check);
  for (int i = 0; i < 800; ++i) check(random_grid(random, 50));
  for (const Grid& grid : hostile_grids()) check(grid);
}

// A router keeps this search for long corridors. Elsewhere it may give up, but never be wrong.
bool slope_search_answers(const Grid& grid, const Cells& from, const Cells& to,
                          const MoveOptions& options) {
  detail::Monitor monitor(options.control, 1);
  const auto search_with = [&](bool trail) {
    detail::Slope slope(grid, place_of(to), monitor);
    while (slope.climb(7)) continue;
    return detail::SlopeSearch(grid, options, std::move(slope), trail, monitor);
  };
  detail::SlopeSearch search = search_with(true);
  const std::optional<double> cost = search.search(place_of(from));
  EXPECT_EQ(cost, search_with(false).search(place_of(from))) << describe(grid, from, options);
  if (!cost) return false;
  EXPECT_EQ(*cost, NaiveSearch(grid, from, options).cost(to, options.slides, options.jump_energy))
      << describe(grid, from, options) << " to " << to[0];
  EXPECT_EQ(fault_in(detail::result_along(search.path(), *cost), grid, from, to, options), "");
  return true;
}

/// A corridor that winds up and down, between walls with a few holes and bumps.
Grid ragged_serpentine(Random& random, int width, int height) {
  const int corridor = between(random, 1, 4);
  const int pitch = corridor + between(random, 1, 4);
  const int rarity = between(random, 300, 6000);
  return grid_where(width, height, [&](int x, int y) {
    const bool in_turn = x / pitch % 2 == 0 ? y >= height - corridor : y < corridor;
    const bool flawed = corridor > 1 && between(random, 0, rarity) == 0;
    return (x % pitch >= corridor && !in_turn) != flawed;
  });
}

TEST(RouteTwin, Slopes) {
  Random random(10);
  int asked = 0;
  int answered = 0;
  const auto check = [&](const Grid& grid) {
    const Cells free = free_cells_of(grid);
    if (free.empty() || testing::Test::HasFailure()) return;
    const Cells from = some_of(random, free);
    const Cells to = some_of(random, free);
    ++asked;
    answered += slope_search_answers(grid, from, to, random_abilities(random, 3, 3, false));
  };
  const auto a_third_were_answered = [&] {
    return 3 * std::exchange(answered, 0) > std::exchange(asked, 0);
  };
  for_each_tiny_grid(4, check);
  EXPECT_TRUE(a_third_were_answered());
  for (int i = 0; i < 800; ++i) check(random_grid(random, 50));
  for (const Grid& grid : hostile_grids()) check(grid);
  EXPECT_TRUE(a_third_were_answered());
  for (int i = 0; i < 400; ++i) {
    const Grid grid = ragged_serpentine(random, between(random, 20, 70), between(random, 9, 90));
    check(i % 2 == 0 ? grid : transposed(grid));
  }
  EXPECT_TRUE(a_third_were_answered());
}

TEST(RouteTwin, SlopesTryLongSlidesThatSaveLittleButLeadToAJump) {
  const Grid grid = drawn(
      "......../......../######../#.#.##../......../......../..######/..######/......../......../"
      "######..");
  const MoveOptions options{.slides = 1, .jump_energy = 1, .edge = Edge::wall};
  EXPECT_TRUE(slope_search_answers(grid, {{7, 9}}, {{5, 1}}, options));
  EXPECT_EQ(route(grid, {7, 9}, {5, 1}, options).cost, 12);
}

TEST(RouteTwin, LongCorridors) {
  Random random(11);
  for (int i = 0; i < 24; ++i) {
    const Grid upright =
        ragged_serpentine(random, between(random, 70, 110), between(random, 40, 90));
    const Grid grid = i % 2 == 0 ? upright : transposed(upright);
    const Cells free = free_cells_of(grid);
    const MoveOptions options = random_abilities(random, 3, 3, false);
    const NaiveSearch twin(grid, {free.front()}, options);
    Router router(grid, options);
    check_route(router, grid, {free.front()}, {free.back()}, options, twin);
    check_route(router, grid, {free.front()}, some_of(random, free), options, twin);
    EXPECT_TRUE(same_cost(router.cost(free.front(), free.back()),
                          twin.cost({free.back()}, options.slides, options.jump_energy)));
  }
}

// Large enough to be split between threads, and winding enough to be given deadlines.
TEST(RouteThreads, MatchTheTwinAndEachOther) {
  Random random(8);
  for (int i = 0; i < 8; ++i) {
    const Grid scattered = noise(random, 190, 150, i < 2 ? 8 * i + 2 : 22 + i);
    const Grid grid = grid_where(190, 150, [&](int x, int y) {
      const bool in_baffle = x % 64 > 58 && (x < 64 ? y < 120 : y > 30);
      return (i >= 2 && (in_baffle || (x + 5 * y) % 13 == 0)) || !scattered.is_free({x, y});
    });
    const Cells free = free_cells_of(grid);
    MoveOptions options{.slides = i < 2 ? 1 + i : 2 + i % 2, .jump_energy = i == 0 ? 5 : 1 + i % 3};
    const Cells from(free.begin(), free.begin() + 1 + 8 * (i % 2));
    const NaiveSearch twin(grid, from, options);
    options.control.threads = 1;
    Router alone(grid, options);
    options.control.threads = 2;
    Router together(grid, options);
    for (int goal = 0; goal < 4; ++goal) {
      const Cell to = free[free.size() - 1 - between(random, 0, 2500 * goal)];
      const std::optional<double> cost = alone.cost(place_of(from), to);
      check_route(together, grid, from, {to}, options, twin);
      const RouteResult result = together.route(place_of(from), to);
      EXPECT_EQ(cost, result.cost);
      EXPECT_EQ(alone.route(place_of(from), to).moves, result.moves);
    }
  }
}

// These maps are too large for the naive search, so the two engines check each other.
TEST(RouteTwin, WaveAndLabelSearchesAgreeUnderMirroringAndTransposing) {
  Random random(7);
  for (int i = 0; i < 12; ++i) {
    const Grid grid = noise(random, 150, 110, 3 * i + 2);
    const Cells free = free_cells_of(grid);
    const Cell from = free.front();
    const Cell to = free.back();
    const MoveOptions options = random_abilities(random, 9, 9, false);
    const std::optional<double> cost = Router(grid, options).cost(from, to);

    detail::Monitor monitor(options.control, 1);
    const auto by_labels = detail::LabelSearch(grid, options, monitor).search(from, to);
    EXPECT_EQ(by_labels ? std::optional(detail::to_double(*by_labels)) : std::nullopt, cost);
    EXPECT_EQ(route(transposed(grid), {from.y, from.x}, {to.y, to.x}, options).cost, cost);
    EXPECT_EQ(route(mirrored(grid), {149 - from.x, from.y}, {149 - to.x, to.y}, options).cost,
              cost);
  }
}

}  // namespace
}  // namespace labyrinth::test
