#include "grid/flood.hpp"

#include <gtest/gtest.h>

#include "grid/access.hpp"
#include "support/naive_regions.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

using detail::Connectivity;
using detail::Flood;

void expect_flood_like_twin(const Grid& grid, Connectivity connectivity, Random& random) {
  const std::vector<Cell> cells = free_cells_of(grid);
  if (cells.empty()) return;
  const auto any_cell = [&] { return cells[random() % cells.size()]; };
  const NaiveRegions regions(grid, connectivity == Connectivity::eight);
  const Control control;
  detail::Monitor monitor(control, 1);
  Flood flood(detail::free_tiles(grid), monitor, connectivity);
  for (int round = 0; round < 3; ++round) {
    const Cell start = any_cell();
    const Cell goal = any_cell();
    flood.seed(any_cell());
    flood.step();
    flood.clear();
    flood.seed(start);
    EXPECT_EQ(flood.run_until(goal), regions.at(start) == regions.at(goal));
    flood.run();
    for (const Cell cell : cells) {
      ASSERT_EQ(flood.reached().test(cell), regions.at(cell) == regions.at(start))
          << drawing(grid) << " from " << start << " at " << cell;
    }
  }
}

TEST(Flood, MatchesItsTwinWithAndWithoutCorners) {
  Random random(1);
  std::vector<Grid> grids = hostile_grids();
  for (int walls = 5; walls < 70; walls += 6) grids.push_back(noise(random, 150, 131, walls));
  const Grid corridors = grid_where(333, 31, [&](int x, int y) {
    return y % 2 == 1 ? x != (y % 4 == 1 ? 332 : 0) : between(random, 0, 1500) == 0;
  });
  grids.insert(grids.end(), {corridors, transposed(corridors)});
  for (const Grid& grid : grids) {
    expect_flood_like_twin(grid, Connectivity::four, random);
    expect_flood_like_twin(grid, Connectivity::eight, random);
  }
}

TEST(Flood, StopsSoonAfterANearGoal) {
  const Grid grid = grid_where(200, 200, [](int, int) { return false; });
  const Control control;
  detail::Monitor monitor(control, 1);
  Flood flood(detail::free_tiles(grid), monitor);
  flood.seed({0, 0});
  EXPECT_TRUE(flood.run_until({9, 9}));
  EXPECT_FALSE(flood.reached().test({100, 100}));
}

TEST(Flood, GivesBackItsMemory) {
  const Grid grid = grid_where(200, 200, [](int x, int) { return x == 100; });
  const Control control{.max_memory = 30'000};
  detail::Monitor monitor(control, 1);
  for (int x = 0; x < 200; x += 11) {
    EXPECT_EQ(detail::connected(grid, {0, 0}, {x, 199}, monitor), x < 100);
  }
}

}  // namespace
}  // namespace labyrinth::test
