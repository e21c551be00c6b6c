#include "grid/thin.hpp"

#include <gtest/gtest.h>

#include "grid/places.hpp"
#include "labyrinth/clearance.hpp"
#include "labyrinth/regions.hpp"
#include "support/naive_regions.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

void expect_strip_like_twin(const Grid& grid, Random& random) {
  using namespace detail;
  const Control control;
  Monitor monitor(control, 1);
  const NaiveRegions regions(grid);
  EXPECT_EQ(count_strip_regions(free_rows(grid), monitor), regions.count()) << drawing(grid);
  const std::vector<Cell> cells = free_cells_of(grid);
  if (cells.empty()) return;
  const auto any_cell = [&] { return cells[random() % cells.size()]; };
  const std::array starts{any_cell(), any_cell()};
  const Cell goal = any_cell();
  EXPECT_EQ(connected_in_strip(free_rows(grid), place_rows(grid, Place(starts[0]).add(starts[1])),
                               place_rows(grid, goal), monitor),
            regions.at(starts[0]) == regions.at(goal) || regions.at(starts[1]) == regions.at(goal))
      << drawing(grid);
}

TEST(Thin, StripsMatchTheirTwin) {
  Random random(1);
  for_each_tiny_grid(4, [&](const Grid& grid) { expect_strip_like_twin(grid, random); });
  for (int i = 0; i < rounds(2000) && !HasFailure(); ++i) {
    const int width = i % 2 == 0 ? between(random, 5, 30) : between(random, 62, 130);
    expect_strip_like_twin(noise(random, width, 1 + i % detail::thickest_strip, i % 45), random);
  }
}

TEST(Thin, ATallMapIsAnsweredWithoutItsRows) {
  using namespace detail;
  constexpr int height = shortest_thin_map;
  const Grid upright = grid_where(4, height, [](int x, int y) { return y == 900 || x == y % 7; });
  const Grid grid = Access::make_grid_of_columns(free_rows(upright).transposed());
  EXPECT_EQ(grid.free_cells(), upright.free_cells());
  EXPECT_EQ(count_regions(grid), NaiveRegions(grid).count());
  EXPECT_EQ(clearance(grid, Rect{{0, 4}, {3, 4}}, {0, height - 1}).status, Status::unreachable);
  EXPECT_EQ(Access::data(grid).rows_if_built(), nullptr);
  EXPECT_EQ(grid.walls().bytes(), upright.walls().bytes());
}

TEST(Thin, ClearanceOnATallMapIsThatOfAShortOne) {
  const auto is_wall = [](int x, int y) { return (y == 40 && x < 3) || (y == 60 && x > 3); };
  for (const int width : {7, 9}) {
    for (const bool round : {false, true}) {
      const auto ask = [&](int height) {
        const ClearanceResult result =
            clearance(grid_where(width, height, is_wall), {3, 10}, {3, 90}, {.round = round});
        return std::tuple(result.side, result.radius, result.limited_by, result.gap);
      };
      EXPECT_EQ(ask(detail::shortest_thin_map), ask(100));
      EXPECT_EQ(std::get<2>(ask(100)), LimitedBy::gap);
    }
  }
}

}  // namespace
}  // namespace labyrinth::test
