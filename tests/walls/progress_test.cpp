#include "labyrinth/regions.hpp"
#include "labyrinth/walls.hpp"
#include "support/reports.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

TEST(WallsProgress, InFloodsAndOutlines) {
  const Grid winding = grid_where(
      4096, 2048, [](int x, int y) { return x % 2 == 1 && y != (x % 4 == 1 ? 2047 : 0); });
  expect_reports(
      2, [&](const Control& control) { (void)walls(winding, {0, 0}, {.control = control}); });
  expect_reports(100, [&](const Control& control) {
    (void)walls(winding, {0, 0}, {.outline = true, .control = control});
  });
}

TEST(WallsProgress, AmongManyRegions) {
  const Grid checkers = grid_where(1024, 1024, [](int x, int y) { return (x + y) % 2 == 1; });
  expect_reports(7, [&](const Control& control) { (void)count_regions(checkers, control); });
  expect_reports(20, [&](const Control& control) { (void)label_regions(checkers, control); });
  expect_reports(20, [&](const Control& control) {
    (void)walls(checkers, {0, 0}, {.pockets = true, .control = control});
  });
}

}  // namespace
}  // namespace labyrinth::test
