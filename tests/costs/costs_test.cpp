#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <numbers>

#include "labyrinth/labyrinth.hpp"
#include "route/engine.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

using detail::Engine;
using detail::EngineProbe;

constexpr double infinity = std::numeric_limits<double>::infinity();

Grid open_grid(int width, int height) {
  return grid_where(width, height, [](int, int) { return false; });
}

MoveOptions priced(int width, const std::vector<double>& costs) {
  MoveOptions options;
  options.costs = Costs(width, static_cast<int>(costs.size()) / width, costs);
  return options;
}

std::string error_from(const std::function<void()>& call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

template <class Number>
void expect_kept(const std::vector<Number>& odd_ones) {
  // Each comes last in a long row, after the narrowest type has been tried.
  for (const Number odd : odd_ones) {
    std::vector<Number> numbers(140, 7);
    numbers[100] = numbers.back() = odd;
    const Costs costs(70, 2, numbers);
    const auto number = static_cast<double>(odd);
    const double right = number >= 0 ? number : infinity;
    EXPECT_EQ(costs.at({0, 0}), 7);
    EXPECT_EQ(costs.at({30, 1}), right);
    EXPECT_EQ(costs.at({69, 1}), right);
  }
}

TEST(Costs, KeepEveryNumberAsGiven) {
  expect_kept<std::uint8_t>({0, 1, 255});
  expect_kept<std::int32_t>({0, -1, 255, 256, 65535, 65536, 2147483647, -2147483647});
  expect_kept<float>({0.0F, -0.0F, 0.1F, 1e-40F, 255.5F, 256, 65536, 8388609, 3e38F, -2,
                      std::numeric_limits<float>::infinity(), std::nanf("")});
  expect_kept<double>({0, 0.1, 1 + 1e-15, 256, 65536, 0x1p52, 0x1p52 + 3, 1e290, -1e300, infinity,
                       -infinity, std::nan(""), -std::nan("")});
  EXPECT_EQ(Costs().at({5, 5}), 1);
  EXPECT_EQ(priced(1, {2}).costs.at({1, 0}), infinity);
}

TEST(Costs, RefuseWhatCannotBeMeant) {
  const auto routing = [](const Grid& grid, const std::vector<double>& costs) {
    return error_from([&] { (void)route(grid, {0, 0}, {1, 0}, priced(3, costs)); });
  };
  EXPECT_NE(routing(drawn("..."), {1, 1, 0}).find("cell 2,0 is free and costs 0"),
            std::string::npos);
  EXPECT_EQ(routing(drawn("..#"), {1, 1, 0}), "no error");
  EXPECT_EQ(routing(drawn("...."), {1, 1, 1}), "the costs are 3 by 1, but the map is 4 by 1");
  EXPECT_NE(routing(drawn("..."), {1, 1e308, 1}).find("cell 1,0 costs more"), std::string::npos);
  EXPECT_NE(routing(drawn("..."), {1, infinity, 1}).find("wall"), std::string::npos);
  EXPECT_EQ(error_from([] { (void)Costs(2, 2, std::vector<double>(3, 1)); }),
            "2 by 2 is 4 cells, but 3 costs were given");
  EXPECT_NE(error_from([] {
              (void)distance_to(drawn(".."), {0, 0}, {.slides = 1});
            }).find("--to cannot be combined with --slides"),
            std::string::npos);
}

TEST(Costs, AWalkPaysForTheCellItEntersOrForTheMean) {
  MoveOptions options = priced(2, {8, 2, 6, 4});
  const Grid grid = open_grid(2, 2);
  EXPECT_EQ(route(grid, {0, 0}, {1, 1}, options).cost, 6);
  EXPECT_EQ(route(grid, {1, 1}, {0, 0}, options).cost, 10);
  EXPECT_EQ(distance_to(grid, {0, 0}, options).field, (std::vector<double>{0, 8, 8, 10}));
  options.cost_rule = CostRule::mean;
  EXPECT_EQ(route(grid, {0, 0}, {1, 1}, options).cost, 8);
  options.diagonal = true;
  EXPECT_EQ(route(grid, {0, 1}, {1, 0}, options).cost, 4 * std::numbers::sqrt2);
}

TEST(Costs, ASlideOfOneCellCanBeWorthMaking) {
  MoveOptions options = priced(3, {1, 9, 1});
  options.slides = 1;
  const RouteResult result = route(drawn("..#"), {0, 0}, {1, 0}, options);
  EXPECT_EQ(result.cost, 1);
  EXPECT_EQ(result.slides_used, 1);
}

TEST(Costs, WholeTotalsStayExactPast32Bits) {
  constexpr int length = 70'000;
  const Grid grid = open_grid(length + 1, 1);
  std::vector<double> numbers(length + 1, 65535);
  numbers[0] = 1;
  const MoveOptions options = priced(length + 1, numbers);
  constexpr double total = 65535.0 * length;
  Router router(grid, options);
  EXPECT_EQ(router.cost({0, 0}, {9, 0}), 65535 * 9);
  EXPECT_EQ(router.route({0, 0}, {length, 0}).cost, total);
  EXPECT_EQ(router.cost({0, 0}, {9, 0}), 65535 * 9);
  EXPECT_EQ(distance(grid, {0, 0}, options).max_cost, total);
  const std::vector<Place> ends{{0, 0}, {length, 0}};
  EXPECT_EQ(matrix(grid, ends, ends, options), (CostMatrix{{0, total}, {total - 65534, 0}}));
}

TEST(Costs, WholeTotalsStayExactPast16BitsInAWindow) {
  // Thirty walks cross a window, and the mean rule counts in halves.
  for (const int cost : {546, 547, 1092, 1093}) {
    MoveOptions options = priced(46, std::vector<double>(46 * 46, cost));
    for (const CostRule rule : {CostRule::enter, CostRule::mean}) {
      options.cost_rule = rule;
      const DistanceResult result = distance(open_grid(46, 46), {0, 0}, options);
      for (int i = 0; i < 46 * 46; ++i) ASSERT_EQ(result.field[i], (i % 46 + i / 46) * cost) << i;
    }
  }
}

/// Leaves NaN wherever the next call keeps its variables.
[[gnu::noinline]] void soil_the_stack() {
  volatile double leftovers[20'000];
  for (volatile double& leftover : leftovers) leftover = std::numeric_limits<double>::quiet_NaN();
}

TEST(Costs, WhatEarlierCallsLeftOnTheStackChangesNothing) {
  const Grid grid = open_grid(40, 40);
  MoveOptions options = priced(40, std::vector<double>(1600, 2));
  options.diagonal = true;
  for (const CostRule rule : {CostRule::enter, CostRule::mean}) {
    options.cost_rule = rule;
    for (const auto ask : {distance, distance_to}) {
      soil_the_stack();
      const DistanceResult result = ask(grid, {39, 39}, options);
      for (int i = 0; i < 1600; ++i) {
        const auto [shorter, longer] = std::minmax({39 - i % 40, 39 - i / 40});
        ASSERT_NEAR(result.field[i], 2 * (longer + shorter * (std::numbers::sqrt2 - 1)), 1e-9) << i;
      }
    }
  }
}

TEST(Costs, ThePlanChoosesItsEngine) {
  const Grid grid = open_grid(3, 1);
  const auto engine_for = [&](const MoveOptions& options) {
    const EngineProbe probe;
    (void)route(grid, {0, 0}, {2, 0}, options);
    return probe.last();
  };
  MoveOptions options = priced(3, {1, 2, 3});
  EXPECT_EQ(engine_for(options), Engine::weighted);
  EXPECT_EQ(engine_for(priced(3, {1, 1e30, 1})), Engine::general);
  options.slides = 1;
  EXPECT_EQ(engine_for(options), Engine::general);
  options = {};
  options.corners = Corners::cut;
  EXPECT_EQ(engine_for(options), Engine::walk);
  options.diagonal = true;
  EXPECT_EQ(engine_for(options), Engine::weighted);
}

TEST(Costs, ARouteNeedsAtMostTwelveBytesACell) {
  Random random(3);
  for (const auto [width, height, wall_percent] :
       {std::array{500, 500, 0}, std::array{500, 500, 38}, std::array{16, 16000, 0}}) {
    const Grid grid = noise(random, width, height, wall_percent);
    std::vector<double> numbers(static_cast<std::size_t>(width) * height);
    for (double& number : numbers) number = between(random, 1, 99) / 7.0;
    MoveOptions options = priced(width, numbers);
    options.control.max_memory = 12 * numbers.size();
    const Place top = Rect{{0, 0}, {width - 1, 0}};
    const Place bottom = Rect{{0, height - 1}, {width - 1, height - 1}};
    EXPECT_EQ(route(grid, top, bottom, options).status, Status::found);
    options.control.max_memory = 4 * numbers.size();
    EXPECT_THROW((void)route(grid, top, bottom, options), Error);
  }
}

TEST(Costs, ARouteOutOfAMazeNeedsNoMoreMemory) {
  // The corridor makes the search go cell by cell. Beyond it, each dear cell would wait in a queue.
  constexpr int side = 400;
  const Grid grid = grid_where(side, side, [](int x, int y) {
    return y < 60 && y % 2 == 1 && x != (y % 4 == 1 ? side - 1 : 0);
  });
  Random random(4);
  std::vector<double> numbers(side * side);
  for (double& number : numbers) number = between(random, 0, 9) < 4 ? 1e7 : 1.5;
  std::fill_n(numbers.begin(), 62 * side, 1.5);
  MoveOptions options = priced(side, numbers);
  options.control.max_memory = 12 * numbers.size();
  for (const bool diagonal : {false, true}) {
    options.diagonal = diagonal;
    EXPECT_EQ(route(grid, {0, 0}, {side - 1, side - 1}, options).status, Status::found);
  }
}

TEST(Costs, AMatrixPassesOnWhatStopsAThread) {
  const std::vector<Place> ends(6, Place(0, 0));
  MoveOptions options = priced(300, std::vector<double>(300 * 300, 2));
  options.control = {.threads = 3, .max_memory = 10'000};
  EXPECT_THROW((void)matrix(open_grid(300, 300), ends, ends, options), Error);
  EXPECT_EQ(matrix(open_grid(2, 2), {}, ends), CostMatrix());
}

}  // namespace
}  // namespace labyrinth::test
