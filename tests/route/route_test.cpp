#include "labyrinth/route.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <thread>

#include "labyrinth/distance.hpp"
#include "labyrinth/error.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

Grid open_grid(int width, int height) {
  return {width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height)};
}

int turns_in(const RouteResult& result) {
  int turns = -1;
  Cell at = *result.from;
  Cell step;
  for (const Move& move : result.moves) {
    const Cell next{move.to.x - at.x, move.to.y - at.y};
    turns += next == std::exchange(step, next) ? 0 : 1;
    at = move.to;
  }
  return turns;
}

TEST(Route, StartEqualsGoal) {
  for (const MoveOptions& options : std::vector<MoveOptions>{
           {}, {.diagonal = true}, {.slides = 1}, {.slides = 1, .diagonal = true}}) {
    const RouteResult result = route(drawn("../.."), {1, 0}, {1, 0}, options);
    EXPECT_EQ(result.cost, 0);
    EXPECT_EQ(result.to, (Cell{1, 0}));
    EXPECT_TRUE(result.moves.empty());
  }
}

TEST(Route, DiagonalsNeedBothSideCells) {
  EXPECT_EQ(route(drawn(".#/#."), {0, 0}, {1, 1}, {.diagonal = true}).status, Status::unreachable);
  EXPECT_EQ(route(drawn(".#/.."), {0, 0}, {1, 1}, {.diagonal = true}).cost, 2);
  EXPECT_EQ(route(drawn("../.."), {0, 0}, {1, 1}, {.diagonal = true}).cost, std::sqrt(2.0));
}

TEST(Route, OpenGroundTakesOneTurn) {
  const Grid grid = open_grid(70, 45);
  for (const MoveOptions& options : std::vector<MoveOptions>{
           {}, {.diagonal = true}, {.slides = 1}, {.slides = 1, .diagonal = true}}) {
    for (const auto [from, to] : {Rect{{0, 0}, {69, 44}}, Rect{{60, 3}, {11, 30}},
                                  Rect{{5, 41}, {20, 2}}, Rect{{66, 40}, {3, 13}}}) {
      EXPECT_EQ(turns_in(route(grid, from, to, options)), 1) << from << options.diagonal;
    }
  }
}

TEST(Route, AShortRouteWithAbilitiesTakesOneTurnToo) {
  const Grid grid = open_grid(70, 70);
  for (const Cell to : free_cells_of(open_grid(21, 21))) {
    if (to.x == 10 || to.y == 10) continue;
    EXPECT_EQ(turns_in(route(grid, {10, 10}, to, {.slides = 1})), 1) << to;
  }
}

TEST(Route, UnreachableNamesTheNearestCell) {
  const Grid grid = drawn("..###./...##./..###.");
  for (const MoveOptions& options : std::vector<MoveOptions>{
           {}, {.diagonal = true}, {.jump_energy = 1}, {.jump_energy = 1, .diagonal = true}}) {
    const RouteResult result = route(grid, {0, 0}, {5, 2}, options);
    EXPECT_EQ(result.status, Status::unreachable);
    EXPECT_EQ(result.nearest, (Cell{2, 1}));
  }
}

TEST(Route, AnAgentNeedsRoom) {
  const Grid grid = drawn("..#../...../..#..");
  EXPECT_EQ(route(grid, {0, 1}, {4, 1}, {.agent = 1}).cost, 4);
  EXPECT_EQ(route(grid, {0, 1}, {4, 1}, {.agent = 2}).status, Status::unreachable);
  EXPECT_EQ(distance(grid, {0, 1}, {.agent = 3}).reachable_cells, 0);
}

TEST(Route, RefusesWhatDoesNotCombine) {
  for (const MoveOptions& options : std::vector<MoveOptions>{{.slides = 256},
                                                             {.jump_energy = -1},
                                                             {.agent = 0},
                                                             {.radius = NAN},
                                                             {.slides = 1, .agent = 2},
                                                             {.jump_energy = 1, .radius = 1},
                                                             {.agent = 2, .radius = 1}}) {
    EXPECT_THROW((void)route(drawn(".."), {0, 0}, {1, 0}, options), Error);
    EXPECT_THROW((void)budgets(drawn(".."), {0, 0}, {1, 0}, options), Error);
  }
}

TEST(Router, RecoversAfterPassingItsMemoryLimit) {
  Random random(8);
  const Grid grid = noise(random, 300, 300, 30);
  const std::vector<Cell> free = free_cells_of(grid);
  const MoveOptions roomy{.slides = 2, .jump_energy = 3, .diagonal = true};
  MoveOptions tight = roomy;
  tight.control.max_memory = 3 << 20;
  Router router(grid, tight);
  EXPECT_THROW((void)router.route(free.front(), free.back()), Error);
  EXPECT_EQ(router.route(free[500], free[503]).moves,
            route(grid, free[500], free[503], roomy).moves);
}

TEST(RouteThreads, ShareOneGrid) {
  Random random(9);
  const Grid grid = noise(random, 200, 200, 20);
  const std::vector<Cell> free = free_cells_of(grid);
  const auto ask = [&](int kind) {
    return route(grid, free.front(), free.back(),
                 {.jump_energy = kind / 2, .diagonal = kind % 2 == 1});
  };
  std::vector<RouteResult> results(4);
  {
    std::vector<std::jthread> threads;
    threads.reserve(4);
    for (int kind = 0; kind < 4; ++kind)
      threads.emplace_back([&, kind] { results[kind] = ask(kind); });
  }
  for (int kind = 0; kind < 4; ++kind) EXPECT_EQ(results[kind].moves, ask(kind).moves);
}

}  // namespace
}  // namespace labyrinth::test
