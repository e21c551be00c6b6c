#include <gtest/gtest.h>

#include <stdexcept>

#include "route/engine.hpp"
#include "rules/games.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

/// Rows joined by '/': `#` wall, `~` ice, `O` hole, `>` one way, `A` a door and `a` its key, `L` a
/// lock and `k` a key for one, `S` the start and `G` the goal.
struct Level {
  explicit Level(std::string_view drawing)
      : width(static_cast<int>(std::min(drawing.find('/'), drawing.size()))),
        symbols(drawing),
        grid(grid_where(width, static_cast<int>(drawing.size() + 1) / (width + 1),
                        [&](int x, int y) { return at({x, y}) == '#'; })) {
    Rules& rules = options.rules;
    rules.ice = all('~');
    rules.holes = all('O');
    rules.exit_to = {{all('>'), {.east = true}}};
    if (all('A').count() > 0) rules.doors = {{all('A'), all('a')}};
    for (const Cell cell : free_cells_of(grid)) {
      const auto here = [&] { return mask_where(grid, [&](Cell other) { return other == cell; }); };
      if (at(cell) == 'L') rules.locks.push_back(here());
      if (at(cell) == 'k') rules.lock_keys.push_back(here());
    }
  }

  [[nodiscard]] char at(Cell cell) const { return symbols[cell.y * (width + 1) + cell.x]; }
  [[nodiscard]] Mask all(char symbol) const {
    return mask_where(grid, [&](Cell cell) { return at(cell) == symbol; });
  }
  [[nodiscard]] RouteResult route() const {
    return labyrinth::route(grid, all('S'), all('G'), options);
  }
  [[nodiscard]] StuckResult stuck() const {
    return labyrinth::stuck(grid, all('S'), all('G'), options);
  }

  int width;
  std::string symbols;
  Grid grid;
  MoveOptions options;
};

std::string repeated(std::string_view text, int times) {
  std::string result;
  while (times-- > 0) result += text;
  return result;
}

template <class Call>
std::optional<Error> error_from(const Call& call) {
  try {
    static_cast<void>(call());
  } catch (const Error& error) {
    return error;
  }
  return std::nullopt;
}

TEST(Rules, AGlideIsOneMoveAndPassesOverWhatItDoesNotEndOn) {
  const detail::EngineProbe probe;
  EXPECT_EQ(Level("S~~~G").route().moves, (std::vector<Move>{{MoveKind::glide, {4, 0}}}));
  EXPECT_EQ(probe.last(), detail::Engine::rules);
  Level level("S~G~~");
  level.options.rules.ice = mask_where(level.grid, [](Cell) { return true; });
  EXPECT_EQ(level.route().status, Status::unreachable);
  EXPECT_EQ(Level("S~~OG").route().nearest, (Cell{0, 0}));
}

TEST(Rules, ADoorSendsThePlayerBackForItsKey) {
  const RouteResult result = Level("a..S.A.G").route();
  EXPECT_EQ(result.cost, 10);
  EXPECT_EQ(result.keys_taken, (std::vector<Event>{{{0, 0}, 3}}));
}

TEST(Rules, AnOpenDoorNoLongerStopsAGlide) {
  const Level level("aS~~A./###G##");
  EXPECT_EQ(level.route().cost, 2);
  const StuckResult result = level.stuck();
  EXPECT_EQ(result.status, Status::stuck);
  EXPECT_EQ(result.way.moves, (std::vector<Move>{{MoveKind::walk, {0, 0}}}));
}

TEST(Rules, BudgetsShowWhichAbilitySkipsADoor) {
  Level level("a...S#G/####.A.");
  level.options.jump_energy = 1;
  EXPECT_EQ(budgets(level.grid, level.all('S'), level.all('G'), level.options), (Budgets{{12, 1}}));
}

TEST(Rules, AKeyCanBeSpentOnTheWrongLock) {
  const StuckResult result = Level("..LS.kLG").stuck();
  EXPECT_EQ(result.cells.size(), 6U);
  EXPECT_EQ(result.way.cost, 5);
  EXPECT_EQ(result.way.keys_taken, (std::vector<Event>{{{5, 0}, 2}}));
  EXPECT_EQ(result.way.locks_opened, (std::vector<Event>{{{2, 0}, 5}}));
  EXPECT_EQ(Level("k.LS.kLG").stuck().status, Status::safe);
}

TEST(Rules, APoorerStateIsStuckThoughARicherOneComesSooner) {
  // Every cheapest way to the ledge takes the key, but the long way round does not.
  const StuckResult result = Level("Sa.>.AG/...####").stuck();
  EXPECT_EQ(result.cells, (std::vector<Cell>{{3, 0}, {4, 0}}));
  EXPECT_EQ(result.way.cost, 5);
}

TEST(Rules, PlayEndsAtTheGoal) {
  EXPECT_EQ(Level("S.G>..").stuck().status, Status::safe);
  const StuckResult sealed = Level("S.#G").stuck();
  EXPECT_EQ(sealed.status, Status::unreachable);
  EXPECT_EQ(sealed.way.cost, 0);
}

TEST(Rules, ReachNamesMissedTargetsAndMayStandBesideThem) {
  const Level level("S.c#c/...##");
  const std::vector<Place> targets{Cell{2, 0}, Cell{4, 0}, Cell{3, 0}, Rect{{3, 0}, {4, 1}}};
  const ReachResult result = reach(level.grid, Cell{0, 0}, targets);
  EXPECT_EQ(result.missed, 3);
  EXPECT_EQ(result.reachable.count(), 6);
  EXPECT_EQ(result.targets[0].cost, 2);
  EXPECT_EQ(result.targets[3].at, (Cell{3, 0}));
  const ReachResult beside = reach(level.grid, Cell{0, 0}, targets, {.beside = true});
  EXPECT_EQ(beside.missed, 1);
  EXPECT_EQ(beside.targets[0].cost, 1);
  EXPECT_EQ(beside.targets[2].cost, 2);
  EXPECT_EQ(reach(level.grid, Cell{0, 0}, targets, {.moves = {.agent = 2}}).targets[0].cost, 1);
  EXPECT_TRUE(error_from([&] { return reach(level.grid, Cell{0, 0}, {Cell{5, 0}}); }));
}

TEST(Rules, SixtyFourKeysAndLocksAreTheLimit) {
  const Level most("S" + repeated("kL", max_keys) + "G");
  EXPECT_EQ(most.route().locks_opened.size(), 64U);
  EXPECT_EQ(most.stuck().status, Status::safe);
  const auto error = error_from([] { return Level("S" + repeated("kL", 65) + "G").route(); });
  ASSERT_TRUE(error);
  EXPECT_EQ(error->code(), Error::Code::past_limit);
  EXPECT_EQ(error->option(), "lock");
}

/// Forty keys in an open hall, and as many locks in the corridor out of it.
Level hall_of_keys() {
  return Level(repeated("k.", 20) + "S" + repeated(".k", 20) + "/" + repeated(".", 81) + "/" +
               repeated("#", 80) + "./G" + repeated("L.", 40));
}

TEST(Rules, KeysThatTheRouteDoesNotNeedCostNothing) {
  const Level level = hall_of_keys();
  EXPECT_EQ(route(level.grid, Cell{0, 0}, Cell{80, 3}, level.options).cost, 83);
}

TEST(Rules, TooManyStatesStopAtTheMemoryLimitOrWhenAsked) {
  Level level = hall_of_keys();
  level.options.control.max_memory = 4 << 20;
  for (const auto& error :
       {error_from([&] { return level.stuck(); }), error_from([&] { return level.route(); })}) {
    ASSERT_TRUE(error);
    EXPECT_EQ(error->option(), "max-memory");
  }
  level.options.control = {.progress = [](double) { throw std::domain_error("stop"); }};
  EXPECT_THROW(static_cast<void>(level.stuck()), std::domain_error);
  EXPECT_THROW(static_cast<void>(level.route()), std::domain_error);
}

TEST(Rules, WhatDoesNotCombineIsRefused) {
  Level level("aS.AG/.....");
  EXPECT_TRUE(error_from([&] { return distance_to(level.grid, Cell{4, 0}, level.options); }));
  level.options.agent = 2;
  EXPECT_TRUE(error_from([&] { return level.route(); }));
  level.options.agent = 1;
  level.options.rules.ice = Level("S~G").all('~');
  EXPECT_TRUE(error_from([&] { return level.route(); }));
}

TEST(Rules, AMatrixIsNotSymmetric) {
  Level level("S.>.G");
  const std::vector<Place> ends{Cell{0, 0}, Cell{4, 0}};
  EXPECT_EQ(matrix(level.grid, ends, ends, level.options), (CostMatrix{{0, 4}, {std::nullopt, 0}}));
}

TEST(Rules, StraightLegsKeepOffThem) {
  Level holed("S.O.G/.....");
  holed.options.smooth = true;
  EXPECT_GT(holed.route().waypoints.size(), 2U);
  Level keyed("S...A.G/..a.###");
  keyed.options.smooth = true;
  EXPECT_EQ(std::ranges::count(keyed.route().waypoints, Cell{2, 1}), 1);
}

}  // namespace
}  // namespace labyrinth::test
