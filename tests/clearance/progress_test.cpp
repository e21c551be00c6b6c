#include "labyrinth/clearance.hpp"
#include "support/reports.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

TEST(ClearanceProgress, ForSquaresAndDiscs) {
  const Grid grid = grid_where(2048, 1024, [](int x, int y) { return x == 1000 && y > 200; });
  for (const bool round : {false, true}) {
    expect_reports(round ? 40 : 8, [&](const Control& control) {
      (void)clearance(grid, {500, 500}, {1500, 500}, {.round = round, .control = control});
    });
  }
}

}  // namespace
}  // namespace labyrinth::test
