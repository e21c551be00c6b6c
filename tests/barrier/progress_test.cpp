// In each question here, one loop does most of the work.

#include "labyrinth/barrier.hpp"
#include "support/reports.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

constexpr int long_side = 1024;
constexpr Cell far_corner{long_side - 1, long_side - 1};

Grid large_map(const std::function<bool(int, int)>& is_wall) {
  return grid_where(long_side, long_side, is_wall);
}

/// Corridors along the rows, joined at alternate ends.
bool between_rows(int x, int y) { return y % 4 == 2 && x != (y % 8 == 2 ? long_side - 1 : 0); }

TEST(BarrierProgress, AlongOneShore) {
  const Grid grid = large_map(between_rows);
  expect_reports(4, [&](const Control& control) {
    (void)block(grid, {0, 0}, far_corner, {.control = control});
  });
  expect_reports(4, [&](const Control& control) {
    (void)placements(grid, {0, 0}, far_corner, {2, 2}, {.control = control});
  });
}

TEST(BarrierProgress, AlongShoresThatRunWithTheRows) {
  const Grid grid = large_map(between_rows);
  const Place from = Rect{{500, 0}, {500, 4}};
  expect_reports(14, [&](const Control& control) {
    (void)placements(grid, from, far_corner, {1, 1}, {.control = control});
  });
}

TEST(BarrierProgress, AmongManyPieces) {
  const Grid grid = large_map([](int x, int y) { return y % 2 == 1 && x % 2 == 1; });
  std::vector<std::uint8_t> scattered(std::size_t{long_side} * long_side);
  for (std::size_t i = 0; i < scattered.size() / 2; i += 2) scattered[i] = i / long_side % 2 == 0;
  const Place from = Mask(long_side, long_side, scattered);
  expect_reports(40, [&](const Control& control) {
    (void)placements(grid, from, {long_side - 2, long_side - 2}, {1, 1}, {.control = control});
  });
}

TEST(BarrierProgress, InCutsAndDetours) {
  const Grid grid = large_map([](int, int) { return false; });
  const Rect west{{0, 0}, {9, long_side - 1}};
  const Rect east{{long_side - 10, 0}, far_corner};
  expect_reports(
      16, [&](const Control& control) { (void)cut(grid, west, east, {.control = control}); });
  expect_reports(30, [&](const Control& control) {
    BuildOptions options{.control = control};
    options.detours = true;
    (void)placements(grid, west, east, {2, 2}, options);
  });
}

}  // namespace
}  // namespace labyrinth::test
