// Every engine reports its progress, and stops when told to.

#include "labyrinth/distance.hpp"
#include "labyrinth/matrix.hpp"
#include "route/engine.hpp"
#include "support/reports.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

/// Pillars all over, and a walled-in corner, so that a search for it visits every other cell.
Grid pillared_hall(int width, int height) {
  return grid_where(width, height, [&](int x, int y) {
    return (x % 3 == 1 && y % 3 == 1) ||
           (x + y >= width + height - 12 && x + y < width + height - 2);
  });
}

Cell last_cell(const Grid& grid) { return {grid.width() - 1, grid.height() - 1}; }

void expect_route_reports(const Grid& grid, MoveOptions options) {
  expect_reports(2, [&](const Control& control) {
    options.control = control;
    (void)route(grid, {0, 0}, last_cell(grid), options);
  });
}

void expect_field_reports(const Grid& grid, MoveOptions options) {
  expect_reports(3, [&](const Control& control) {
    options.control = control;
    (void)distance(grid, {0, 0}, options);
  });
}

TEST(RouteProgress, ForEachWayOfMoving) {
  const Grid grid = pillared_hall(2400, 2400);
  for (const MoveOptions& options : std::vector<MoveOptions>{
           {},
           {.diagonal = true},
           {.slides = 3, .jump_energy = 3},
           {.slides = 1, .diagonal = true},
           {.diagonal = true, .corners = Corners::cut},
           {.keep_away = 2},
       }) {
    expect_route_reports(grid, options);
    expect_field_reports(grid, options);
  }
}

TEST(RouteProgress, AlongAThinStrip) {
  const Grid strip = grid_where(400'000, 3, [](int, int) { return false; });
  expect_route_reports(strip, {.slides = 1});
  expect_field_reports(strip, {.slides = 1, .diagonal = true});
}

TEST(RouteProgress, AlongACorridor) {
  const Grid winding = grid_where(
      1201, 1201, [](int x, int y) { return y % 2 == 1 && x != (y % 4 == 1 ? 1200 : 0); });
  expect_field_reports(winding, {});
  expect_route_reports(winding, {.keep_away = 2});
}

TEST(RouteProgress, WhilePreparing) {
  const Grid grid = pillared_hall(300, 300);
  expect_reports(3, [&](const Control& control) {
    (void)Router(grid, {.diagonal = true, .control = control}).prepare();
  });
}

TEST(RouteProgress, OfAMatrixOnAnyNumberOfThreads) {
  const Grid grid = pillared_hall(900, 900);
  const std::vector<Place> places{Cell{0, 0}, Cell{899, 0}, Cell{0, 899}, last_cell(grid)};
  for (const int threads : {1, 2}) {
    expect_reports(2, [&](Control control) {
      control.threads = threads;
      (void)matrix(grid, places, places, {.slides = 1, .diagonal = true, .control = control});
    });
  }
}

}  // namespace
}  // namespace labyrinth::test
