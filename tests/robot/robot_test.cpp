// Rectangular movers, keeping away from walls, waypoints and margins, each beside a plain version.

#include <gtest/gtest.h>

#include <cmath>

#include "grid/access.hpp"
#include "labyrinth/labyrinth.hpp"
#include "route/robot/straight_line.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

Cell any_free_cell(Random& random, const Grid& grid) {
  const std::vector<Cell> cells = free_cells_of(grid);
  return cells[between(random, 0, static_cast<int>(cells.size()) - 1)];
}

/// Scattered blocks, with at least one free cell.
Grid cluttered(Random& random, int width, int height) {
  const Grid seeds = noise(random, width, height, between(random, 0, 6));
  return grid_where(width, height,
                    [&](int x, int y) { return x + y > 0 && !seeds.is_free({x / 2 * 2, y}); });
}

std::vector<double> random_costs(Random& random, const Grid& grid) {
  std::vector<double> costs(static_cast<std::size_t>(grid.width()) * grid.height());
  for (double& cost : costs) cost = between(random, 0, 7) == 0 ? between(random, 2, 9) : 1;
  return costs;
}

/// Calls visit(cell) for each wall, and for the ring of cells outside the map.
void for_each_wall(const Grid& grid, const auto& visit) {
  for (int y = -1; y <= grid.height(); ++y) {
    for (int x = -1; x <= grid.width(); ++x) {
      if (!grid.is_free({x, y})) visit(Cell{x, y});
    }
  }
}

double distance_to_square(double x, double y, Cell cell, double half = 0.5) {
  return std::hypot(std::max(std::abs(x - cell.x) - half, 0.0),
                    std::max(std::abs(y - cell.y) - half, 0.0));
}

/// The least distance from a line to a square round any wall's centre, by ternary search.
double line_clearance(const Grid& grid, Cell from, Cell to, double half) {
  double least = 1e9;
  for_each_wall(grid, [&](Cell wall) {
    const auto at = [&](double t) {
      return distance_to_square(from.x + t * (to.x - from.x), from.y + t * (to.y - from.y), wall,
                                half);
    };
    double low = 0;
    double high = 1;
    for (int round = 0; round < 60 && at(low) - (high - low) * 64 < least; ++round) {
      const double third = (high - low) / 3;
      at(low + third) < at(high - third) ? high -= third : low += third;
    }
    least = std::min(least, at(low));
  });
  return least;
}

double sampled_cost(const Costs& costs, Cell from, Cell to) {
  constexpr int samples = 4000;
  double sum = 0;
  for (int i = 0; i < samples; ++i) {
    const double t = (i + 0.5) / samples;
    sum += costs.at({static_cast<int>(std::lround(from.x + t * (to.x - from.x))),
                     static_cast<int>(std::lround(from.y + t * (to.y - from.y)))});
  }
  return sum / samples * std::hypot(to.x - from.x, to.y - from.y);
}

TEST(Rectangles, RouteAsOneCellOnTheGridOfTheirPositions) {
  Random random(1);
  for (int i = 0; i < rounds(1500) && !HasFailure(); ++i) {
    const Grid grid =
        cluttered(random, between(random, 1, i % 5 == 0 ? 140 : 14), between(random, 1, 12));
    const Size size{between(random, 1, i % 25 == 0 ? 70 : 4), between(random, 1, 4)};
    const Grid positions = grid_where(grid.width(), grid.height(), [&](int x, int y) {
      for (int k = 0; k < size.width * size.height; ++k) {
        if (!grid.is_free({x + k % size.width, y + k / size.width})) return true;
      }
      return false;
    });
    const auto covering = [&](Cell cell) {
      Place place;
      for (const Cell at : free_cells_of(positions)) {
        if (at.x <= cell.x && cell.x < at.x + size.width && at.y <= cell.y &&
            cell.y < at.y + size.height)
          place.add(at);
      }
      return place;
    };
    const Cell from = any_free_cell(random, grid);
    const Cell to = any_free_cell(random, grid);
    std::vector<std::uint8_t> goal(static_cast<std::size_t>(grid.width()) * grid.height());
    goal[to.y * grid.width() + to.x] = 1;
    const bool diagonal = i % 2 == 0;
    const RouteResult got =
        route(grid, from, Mask(grid.width(), grid.height(), goal),
              {.diagonal = diagonal, .agent = size.width, .agent_height = size.height});
    if (covering(from).empty() || covering(to).empty()) {
      EXPECT_EQ(got.reason,
                covering(from).empty() ? Reason::start_too_tight : Reason::goal_too_tight);
      continue;
    }
    EXPECT_EQ(got.cost, route(positions, covering(from), covering(to), {.diagonal = diagonal}).cost)
        << drawing(grid);
    EXPECT_EQ(got.reason, got.cost ? std::nullopt : std::optional(Reason::no_way));
  }
}

TEST(KeepAway, CostsWhatItsFormulaSays) {
  Random random(2);
  for (int i = 0; i < rounds(200) && !HasFailure(); ++i) {
    const Grid grid = cluttered(random, between(random, 1, 18), between(random, 1, 14));
    std::vector<double> costs = random_costs(random, grid);
    MoveOptions options{.diagonal = i % 2 == 0, .costs = Costs(grid.width(), grid.height(), costs)};
    if (i % 3 == 0) options.radius = between(random, 0, 6) / 4.0;
    const double reach = between(random, 1, 16) / 4.0;
    for (const Cell cell : free_cells_of(grid)) {
      double spare = 1e9;
      for_each_wall(grid, [&](Cell wall) {
        spare = std::min(spare, distance_to_square(cell.x, cell.y, wall));
      });
      spare -= options.radius.value_or(0);
      if (spare < reach)
        costs[cell.y * grid.width() + cell.x] *= 1 + 4 * std::pow(1 - spare / reach, 2);
    }
    MoveOptions priced = options;
    priced.costs = Costs(grid.width(), grid.height(), costs);
    options.keep_away = reach;
    const Cell from = any_free_cell(random, grid);
    const std::vector<double> want = distance(grid, from, priced).field;
    const std::vector<double> got = distance(grid, from, options).field;
    for (std::size_t k = 0; k < want.size(); ++k) {
      EXPECT_TRUE(got[k] == want[k] || std::abs(got[k] - want[k]) < 1e-9 * want[k])
          << drawing(grid);
    }
  }
}

TEST(StraightLine, PassesExactlyWhenNothingOverlaps) {
  Random random(3);
  for (int i = 0; i < rounds(2500) && !HasFailure(); ++i) {
    const Grid grid = cluttered(random, between(random, 1, 20), between(random, 1, 14));
    const Cell from = any_free_cell(random, grid);
    const Cell to = any_free_cell(random, grid);
    const double radius = between(random, 0, 8) / 4.0;
    const detail::Bitmap& free = detail::free_rows(grid);
    const double room = line_clearance(grid, from, to, 0.5);
    EXPECT_EQ(detail::disc_passes(free, radius, from, to), room > std::max(radius - 1e-6, 1e-6))
        << drawing(grid) << ' ' << from << ' ' << to << ' ' << radius;
    EXPECT_EQ(detail::square_passes(free, from, to), line_clearance(grid, from, to, 0.999) > 1e-6)
        << drawing(grid) << ' ' << from << ' ' << to;
  }
}

TEST(Waypoints, AreClearLinesOrMovesAndCostNoMore) {
  Random random(4);
  for (int i = 0; i < rounds(400) && !HasFailure(); ++i) {
    const Grid grid = cluttered(random, between(random, 1, 24), between(random, 1, 16));
    MoveOptions options{.diagonal = i % 2 == 0, .cost_rule = CostRule::mean, .smooth = true};
    if (i % 3 == 0) options.radius = between(random, 0, 5) / 4.0;
    if (i % 3 == 1) options.costs = Costs(grid.width(), grid.height(), random_costs(random, grid));
    const RouteResult got =
        route(grid, any_free_cell(random, grid), any_free_cell(random, grid), options);
    ASSERT_EQ(got.waypoints.empty(), !got.cost);
    if (!got.cost) continue;
    EXPECT_EQ(std::pair(got.waypoints.front(), got.waypoints.back()),
              std::pair(*got.from, *got.to));
    double cost = 0;
    double length = 0;
    for (std::size_t k = 1; k < got.waypoints.size(); ++k) {
      const auto [from, to] = std::pair(got.waypoints[k - 1], got.waypoints[k]);
      const double leg = std::hypot(to.x - from.x, to.y - from.y);
      length += leg;
      cost += sampled_cost(options.costs, from, to);
      EXPECT_TRUE(leg < 1.5 ||
                  line_clearance(grid, from, to, 0.5) > options.radius.value_or(0.5) - 1e-6)
          << drawing(grid);
    }
    EXPECT_LE(cost, *got.cost * 1.005) << drawing(grid);
    EXPECT_NEAR(*got.waypoints_length, length, 1e-9);
  }
}

TEST(Waypoints, AreFewAndKeepEachJump) {
  using Cells = std::vector<Cell>;
  const Grid open = grid_where(300, 200, [](int, int) { return false; });
  EXPECT_EQ(route(open, {0, 0}, {299, 123}, {.smooth = true}).waypoints,
            (Cells{{0, 0}, {299, 123}}));
  EXPECT_EQ(route(drawn("...../####./....."), {0, 0}, {0, 2}, {.smooth = true}).waypoints,
            (Cells{{0, 0}, {4, 0}, {4, 2}, {0, 2}}));
  const RouteResult jumping =
      route(drawn("...##..."), {0, 0}, {7, 0}, {.jump_energy = 2, .smooth = true});
  EXPECT_EQ(jumping.waypoints, (Cells{{0, 0}, {2, 0}, {5, 0}, {7, 0}}));
  EXPECT_EQ(std::tuple(jumping.cost, jumping.length, jumping.waypoints_length),
            std::tuple(5, 7, 7));
}

TEST(ClearanceMargin, IsTheSameAsWiderEnds) {
  Random random(5);
  for (int i = 0; i < rounds(400) && !HasFailure(); ++i) {
    const Grid grid = cluttered(random, between(random, 1, 20), between(random, 1, 14));
    const int margin = between(random, 1, 4);
    const auto widened = [&](Cell end) {
      const std::vector<double> field = distance(grid, end).field;
      Place place;
      for (const Cell cell : free_cells_of(grid)) {
        if (field[cell.y * grid.width() + cell.x] <= margin) place.add(cell);
      }
      return place;
    };
    const Cell from = any_free_cell(random, grid);
    const Cell to = any_free_cell(random, grid);
    const ClearanceResult got = clearance(grid, from, to, {.round = i % 2 == 0, .margin = margin});
    const ClearanceResult want = clearance(grid, widened(from), widened(to), {.round = i % 2 == 0});
    EXPECT_EQ(std::tie(got.side, got.radius, got.limited_by),
              std::tie(want.side, want.radius, want.limited_by));
  }
}

}  // namespace
}  // namespace labyrinth::test
