// Each engine, forced onto maps that the plan would not give it, and the plan's own choices.

#include "route/engine.hpp"

#include <set>

#include "route/twin_checks.hpp"

namespace labyrinth::test {
namespace {

using detail::Engine;
using detail::EngineProbe;

/// Asks every question, and expects `engine` to answer each.
void check_engine(Engine engine, const Grid& grid, const Cells& from, const Cells& to,
                  const MoveOptions& options) {
  const EngineProbe probe(engine);
  const NaiveSearch twin(grid, from, options);
  Router router(grid, options);
  check_route(router, grid, from, to, options, twin);
  ASSERT_EQ(probe.last(), engine);
  check_field(grid, from, options, twin);
  ASSERT_EQ(probe.last(), engine);
  check_budgets(grid, from, to, options, twin);
  ASSERT_EQ(probe.last(), engine);
}

void check_on_tiny_grids(Engine engine, const MoveOptions& options) {
  for_each_tiny_grid(4, [&](const Grid& grid) {
    const Cells free = free_cells_of(grid);
    if (!free.empty()) check_engine(engine, grid, {free.front()}, {free.back()}, options);
  });
}

TEST(Engines, WalkOnEveryTinyGrid) { check_on_tiny_grids(Engine::walk, {}); }

TEST(Engines, DiagonalOnEveryTinyGrid) {
  check_on_tiny_grids(Engine::diagonal, {.diagonal = true});
}

TEST(Engines, WaveOnEveryTinyGrid) {
  check_on_tiny_grids(Engine::wave, {.slides = 1, .jump_energy = 1});
}

TEST(Engines, RippleOnEveryTinyGrid) {
  check_on_tiny_grids(Engine::ripple, {.slides = 1, .jump_energy = 2, .edge = Edge::wall});
}

/// The fewest slides, and then the least energy, that a cheapest route can do with.
std::pair<int, int> thriftiest(const NaiveSearch& twin, const Cells& to,
                               const MoveOptions& options) {
  const double best = twin.cost(to, options.slides, options.jump_energy);
  std::pair<int, int> used;
  while (twin.cost(to, used.first, options.jump_energy) > best) ++used.first;
  while (twin.cost(to, used.first, used.second) > best) ++used.second;
  return used;
}

TEST(Engines, Ripple) {
  Random random(13);
  const auto check = [&](const Grid& grid) {
    const Cells free = free_cells_of(grid);
    if (free.empty() || HasFailure()) return;
    const Cells from = some_of(random, free);
    MoveOptions options = random_abilities(random, 7, 0, false);
    options.jump_energy = between(random, 0, 16 / (options.slides + 1) - 1);
    check_engine(Engine::ripple, grid, from, some_of(random, free), options);
    const EngineProbe probe(Engine::ripple);
    const NaiveSearch twin(grid, from, options);
    Router router(grid, options);
    for (int i = 0; i < 8; ++i) {
      const Cells to = some_of(random, free);
      check_route(router, grid, from, to, options, twin);
      const RouteResult result = router.route(place_of(from), place_of(to));
      if (!result.cost) continue;
      ASSERT_EQ(std::pair(*result.slides_used, *result.energy_used), thriftiest(twin, to, options));
    }
  };
  for (int i = 0; i < rounds(300); ++i) check(random_grid(random, 36));
  for (const Grid& grid : hostile_grids()) check(grid);
}

// So far from the start, a ripple keeps lists of each cell's exits.
TEST(Engines, RippleOverLongRoutes) {
  Random random(14);
  for (int i = 0; i < rounds(40) && !HasFailure(); ++i) {
    const Grid strip =
        noise(random, between(random, 900, 2200), between(random, 2, 9), between(random, 1, 6));
    const Grid winding =
        ragged_serpentine(random, between(random, 60, 90), between(random, 60, 90));
    const Grid& drawn = i % 4 < 3 ? strip : winding;
    const Grid grid = i / 4 % 2 == 0 ? drawn : transposed(drawn);
    const Cells free = free_cells_of(grid);
    MoveOptions options = random_abilities(random, 3, 3, false);
    options.jump_energy = std::max(options.jump_energy, 1);
    check_engine(Engine::ripple, grid, {free.front()}, {free.back()}, options);
  }
}

TEST(Engines, SlidesAlongRunsOfThousandsOfCells) {
  const Grid wide = grid_where(4000, 3, [](int x, int y) { return x == 700 * y + 1300; });
  for (const Grid& grid : {wide, transposed(wide)}) {
    const Cells free = free_cells_of(grid);
    for (const Engine engine : {Engine::ripple, Engine::general}) {
      check_engine(engine, grid, {free.front()}, {free.back()}, {.slides = 2, .jump_energy = 1});
      check_engine(engine, grid, {free.back()}, {free[9]}, {.slides = 2, .edge = Edge::wall});
    }
  }
}

// The corridor comes back beside itself, after more steps than a tile counts by itself.
TEST(Engines, WalkFieldsHoldNeighboursFarApart) {
  const Grid grid = grid_where(40'000, 5, [](int x, int y) { return y == 2 && x < 39'999; });
  check_field(grid, {{0, 0}}, {}, NaiveSearch(grid, {{0, 0}}, {}));
}

TEST(Engines, GeneralOnEveryTinyGrid) {
  check_on_tiny_grids(Engine::general,
                      {.slides = 1, .jump_energy = 1, .edge = Edge::wall, .diagonal = true});
}

TEST(Engines, WaveAndGeneralStandInForTheOthers) {
  Random random(12);
  for (int i = 0; i < rounds(120) && !HasFailure(); ++i) {
    const Grid grid = random_grid(random, 40);
    const Cells free = free_cells_of(grid);
    if (free.empty()) continue;
    const Cells from = some_of(random, free);
    const Cells to = some_of(random, free);
    const int most = i % 3 * 3;
    MoveOptions options = random_abilities(random, most, most, false);
    check_engine(Engine::wave, grid, from, to, options);
    options.diagonal = i % 2 == 0;
    check_engine(Engine::general, grid, from, to, options);
  }
}

/// Open ground with some walls, each thin enough to jump or just too thick.
Grid scattered_blocks(Random& random, int side, int most_blocks) {
  const int width = between(random, side / 2, side);
  const int height = between(random, side / 2, side);
  std::vector<Rect> blocks(between(random, 1, most_blocks));
  for (Rect& block : blocks) {
    Cell size{between(random, 0, 3), between(random, 0, side / 2)};
    if (between(random, 0, 1) == 0) std::swap(size.x, size.y);
    const Cell first{between(random, -size.x, width), between(random, -size.y, height)};
    block = {first, {first.x + size.x, first.y + size.y}};
  }
  return grid_where(width, height, [&](int x, int y) {
    return std::ranges::any_of(blocks, [&](const Rect& block) {
      return x >= block.first.x && x <= block.last.x && y >= block.first.y && y <= block.last.y;
    });
  });
}

TEST(Engines, Sweep) {
  Random random(9);
  const EngineProbe probe(Engine::sweep);
  int most_slides = 2;
  const auto check = [&](const Grid& grid) {
    const Cells free = free_cells_of(grid);
    if (free.empty() || HasFailure()) return;
    const Cells from{some_of(random, free).front()};
    const MoveOptions options = random_abilities(random, most_slides, 3, false);
    const NaiveSearch twin(grid, from, options);
    Router router(grid, options);
    for (const Cell to : some_of(random, free)) {
      check_route(router, grid, from, {to}, options, twin);
      ASSERT_EQ(probe.last(), Engine::sweep);
    }
  };
  for_each_tiny_grid(4, check);
  most_slides = 7;
  for (int i = 0; i < rounds(600); ++i) check(random_grid(random, 50));
  for (const Grid& grid : hostile_grids()) check(grid);
  // Runs this long and this rare keep the bound loose, so a search takes several rounds.
  most_slides = 4;
  for (int i = 0; i < rounds(120); ++i) check(scattered_blocks(random, 140, 60));
}

/// A slope may give up and leave the route to the wave.
bool slope_answers(const Grid& grid, const Cells& from, const Cells& to,
                   const MoveOptions& options) {
  const EngineProbe probe(Engine::slope);
  const NaiveSearch twin(grid, from, options);
  Router router(grid, options);
  check_route(router, grid, from, to, options, twin);
  const std::optional<Engine> with_moves = probe.last();
  EXPECT_TRUE(same_cost(router.cost(place_of(from), place_of(to)),
                        twin.cost(to, options.slides, options.jump_energy)))
      << describe(grid, from, options);
  EXPECT_EQ(probe.last(), with_moves);
  return with_moves == Engine::slope;
}

TEST(Engines, Slope) {
  Random random(10);
  int asked = 0;
  int answered = 0;
  const auto check = [&](const Grid& grid) {
    const Cells free = free_cells_of(grid);
    if (free.empty() || HasFailure()) return;
    const Cells from = some_of(random, free);
    const Cells to = some_of(random, free);
    ++asked;
    answered += slope_answers(grid, from, to, random_abilities(random, 3, 3, false));
  };
  const auto most_were_answered = [&] {
    return 2 * std::exchange(answered, 0) > std::exchange(asked, 0);
  };
  for_each_tiny_grid(4, check);
  EXPECT_TRUE(most_were_answered());
  for (int i = 0; i < rounds(800); ++i) check(random_grid(random, 50));
  for (const Grid& grid : hostile_grids()) check(grid);
  EXPECT_TRUE(most_were_answered());
  for (int i = 0; i < rounds(400); ++i) {
    const Grid grid = ragged_serpentine(random, between(random, 20, 70), between(random, 9, 90));
    check(i % 2 == 0 ? grid : transposed(grid));
  }
  for (int i = 0; i < rounds(1500); ++i) check(scattered_blocks(random, 48, 12));
  EXPECT_TRUE(most_were_answered());
}

// One jump saves more than a route has credit for.
TEST(Engines, SlopeLeavesVastRegretsToTheWave) {
  const Grid hairpin = grid_where(20'000, 3, [](int x, int y) { return y == 1 && x < 19'999; });
  const auto engine_for = [&](const MoveOptions& options) {
    const EngineProbe probe(Engine::slope);
    EXPECT_EQ(route(hairpin, {0, 0}, {0, 2}, options).cost, 1);
    return probe.last();
  };
  EXPECT_EQ(engine_for({.slides = 1, .jump_energy = 2}), Engine::wave);
  EXPECT_EQ(engine_for({.jump_energy = 3}), Engine::wave);
  EXPECT_EQ(engine_for({.slides = 1, .jump_energy = 1}), Engine::slope);
}

TEST(Engines, SlopeTriesLongSlidesThatSaveLittleButLeadToAJump) {
  const Grid grid = drawn(
      "......../......../######../#.#.##../......../......../..######/..######/......../......../"
      "######..");
  const MoveOptions options{.slides = 1, .jump_energy = 1, .edge = Edge::wall};
  EXPECT_TRUE(slope_answers(grid, {{7, 9}}, {{5, 1}}, options));
  EXPECT_EQ(route(grid, {7, 9}, {5, 1}, options).cost, 12);
}

// Runs this short, on ways this winding, give a wave its deadlines.
TEST(Engines, WaveWithDeadlines) {
  Random random(8);
  const EngineProbe probe(Engine::wave);
  for (int i = 0; i < 6; ++i) {
    const Grid scattered = noise(random, 190, 150, 24 + i);
    const Grid grid = grid_where(190, 150, [&](int x, int y) {
      const bool in_baffle = x % 64 > 58 && (x < 64 ? y < 120 : y > 30);
      return in_baffle || (x + 5 * y) % 13 == 0 || !scattered.is_free({x, y});
    });
    const Cells free = free_cells_of(grid);
    const MoveOptions options{.slides = 2 + i % 2, .jump_energy = 1 + i % 3};
    const Cells from(free.begin(), free.begin() + 1 + 8 * (i % 2));
    const NaiveSearch twin(grid, from, options);
    Router router(grid, options);
    for (int goal = 0; goal < 4; ++goal) {
      const Cell to = free[free.size() - 1 - between(random, 0, 2500 * goal)];
      check_route(router, grid, from, {to}, options, twin);
    }
    EXPECT_EQ(probe.last(), Engine::wave);
  }
}

Engine planned(const Grid& grid, const MoveOptions& options) {
  const EngineProbe probe;
  const Cells free = free_cells_of(grid);
  EXPECT_TRUE(Router(grid, options).cost(free.front(), free.back()));
  return probe.last().value();
}

TEST(Plan, GivesEachEngineItsOwnGround) {
  const Grid open = grid_where(120, 120, [](int, int) { return false; });
  const Grid corridor = grid_where(
      121, 121, [](int x, int y) { return y % 6 != 0 && x != (y / 6 % 2 == 0 ? 120 : 0); });
  EXPECT_EQ(planned(open, {}), Engine::walk);
  EXPECT_EQ(planned(open, {.diagonal = true}), Engine::diagonal);
  EXPECT_EQ(planned(open, {.slides = 7, .jump_energy = 3}), Engine::sweep);
  EXPECT_EQ(planned(corridor, {.slides = 3, .jump_energy = 3}), Engine::slope);
  EXPECT_EQ(planned(open, {.slides = 8}), Engine::wave);
  EXPECT_EQ(planned(drawn("..../...."), {.slides = 3, .jump_energy = 3}), Engine::ripple);
  const Grid thin = grid_where(30'000, 3, [](int, int) { return false; });
  EXPECT_EQ(planned(thin, {.slides = 1}), Engine::ripple);
  EXPECT_EQ(planned(transposed(thin), {.slides = 1}), Engine::ripple);
  EXPECT_EQ(planned(open, {.slides = 1, .diagonal = true}), Engine::general);
  EXPECT_EQ(planned(open, {.slides = 200, .jump_energy = 200}), Engine::general);
}

// Past these baffles, slides and jumps trade off in so many ways that bounds prune few.
TEST(Plan, RacesAWaveAgainstTheGeneralEngine) {
  const Grid grid = grid_where(120, 9, [](int x, int y) {
    return y % 4 != 0 && (x + y / 4 * 4) % 8 < 3 && x > 3 && x < 116;
  });
  const MoveOptions options{.slides = 24, .jump_energy = 19};
  const NaiveSearch twin(grid, {{0, 1}}, options);
  const EngineProbe probe;
  Router router(grid, options);
  std::set<Engine> winners;
  for (const Cell goal : {Cell{119, 7}, Cell{2, 2}, Cell{118, 1}, Cell{60, 4}}) {
    check_route(router, grid, {{0, 1}}, {goal}, options, twin);
    winners.insert(probe.last().value());
    EXPECT_EQ(router.route({0, 1}, goal).moves, route(grid, {0, 1}, goal, options).moves);
  }
  EXPECT_EQ(winners, (std::set{Engine::wave, Engine::general}));
}

TEST(Plan, ForcesNoEngineThatWouldBeWrong) {
  const EngineProbe probe(Engine::walk);
  EXPECT_EQ(route(drawn("../.."), {0, 0}, {1, 1}, {.diagonal = true}).cost, std::sqrt(2.0));
  EXPECT_EQ(probe.last(), Engine::diagonal);
}

}  // namespace
}  // namespace labyrinth::test
