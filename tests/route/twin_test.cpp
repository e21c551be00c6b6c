// The questions as a user asks them, with whichever engine the plan chooses.

#include "route/engine.hpp"
#include "route/twin_checks.hpp"

namespace labyrinth::test {
namespace {

TEST(RouteTwin, PlainMovesOnRandomMaps) {
  Random random(1);
  for (int i = 0; i < rounds(500); ++i)
    check_all(random, random_grid(random, 80), {.diagonal = i % 2 == 0});
}

TEST(RouteTwin, SmallBudgetsOnRandomMaps) {
  Random random(2);
  for (int i = 0; i < rounds(240); ++i) {
    check_all(random, random_grid(random, 60), random_abilities(random, 3, 3, i % 4 == 0));
  }
}

TEST(RouteTwin, LargerBudgetsOnRandomMaps) {
  Random random(3);
  for (int i = 0; i < rounds(160); ++i) {
    check_all(random, random_grid(random, 30), random_abilities(random, 5, 13, i % 4 == 0));
  }
  for (int i = 0; i < 4; ++i) {
    check_all(random, noise(random, 7, 6, 40), {.slides = 20, .jump_energy = max_budget});
  }
}

TEST(RouteTwin, LargeMovers) {
  Random random(4);
  for (int i = 0; i < rounds(150); ++i) {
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

TEST(RouteTwin, LongCorridors) {
  Random random(11);
  for (int i = 0; i < rounds(24); ++i) {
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

// These maps are too large for the naive search.
TEST(RouteThreads, MatchTheTwinAndEachOther) {
  Random random(8);
  const detail::EngineProbe probe(detail::Engine::wave);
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

TEST(RouteTwin, CostsSurviveMirroringAndTransposing) {
  Random random(7);
  for (int i = 0; i < rounds(12); ++i) {
    const Grid grid = noise(random, 150, 110, 3 * i + 2);
    const Cells free = free_cells_of(grid);
    const Cell from = free.front();
    const Cell to = free.back();
    const MoveOptions options = random_abilities(random, 9, 9, false);
    const std::optional<double> cost = Router(grid, options).cost(from, to);
    EXPECT_EQ(route(transposed(grid), {from.y, from.x}, {to.y, to.x}, options).cost, cost);
    EXPECT_EQ(route(mirrored(grid), {149 - from.x, from.y}, {149 - to.x, to.y}, options).cost,
              cost);
  }
}

}  // namespace
}  // namespace labyrinth::test
