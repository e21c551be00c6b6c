// Fields that are written into a caller's memory, beside those that own theirs.

#include <gtest/gtest.h>

#include "route/engine.hpp"
#include "route/field.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

void check_lent_memory(const Grid& grid, Cell end, const MoveOptions& options) {
  const auto expect_same = [](const DistanceResult& lent, const DistanceResult& own) {
    EXPECT_TRUE(lent.field.empty() && lent.flow.empty());
    EXPECT_EQ(lent.reachable_cells, own.reachable_cells);
    EXPECT_EQ(lent.farthest, own.farthest);
    EXPECT_EQ(lent.max_cost, own.max_cost);
  };
  const DistanceResult from = distance(grid, end, options);
  std::vector<double> field(from.field.size(), -0.3);
  expect_same(detail::distance_into({field}, grid, end, options), from);
  EXPECT_EQ(field, from.field);
  if (options.slides > 0) return;

  const DistanceResult to = distance_to(grid, end, options);
  std::ranges::fill(field, -0.3);
  std::vector<Step> flow(field.size(), {7, 7});
  expect_same(detail::distance_to_into({field, flow}, grid, end, options), to);
  EXPECT_EQ(field, to.field);
  EXPECT_EQ(flow, to.flow);
}

TEST(LentMemory, HoldsWhatTheResultWould) {
  Random random(5);
  for (int i = 0; i < 120 && !HasFailure(); ++i) {
    const int width = i % 10 == 0 ? 128 : between(random, 1, 40);
    const Grid grid = noise(random, width, between(random, 1, 20), i % 5 * 11);
    const std::vector<Cell> free = free_cells_of(grid);
    if (free.empty()) continue;
    MoveOptions options{.diagonal = between(random, 0, 2) == 0};
    if (const int kind = between(random, 0, 5); kind < 2) {
      std::vector<double> costs(std::size_t{1} * width * grid.height());
      for (double& cost : costs) cost = between(random, 1, 9) / (kind + 1.0);
      options.costs = Costs(width, grid.height(), costs);
    } else if (kind == 2) {
      options.slides = 1;
    } else if (kind == 3) {
      options.agent = 2;
    }
    check_lent_memory(grid, free[free.size() / 2], options);
    const detail::EngineProbe probe(detail::Engine::general);
    check_lent_memory(grid, free.front(), options);
  }
}

TEST(LentMemory, MustFitTheMap) {
  const Grid grid = drawn(".../...");
  std::vector<double> field(5);
  std::vector<Step> flow(7);
  EXPECT_THROW((void)detail::distance_into({field}, grid, Cell{0, 0}, {}), Error);
  EXPECT_THROW((void)detail::distance_to_into({{}, flow}, grid, Cell{0, 0}, {}), Error);
}

}  // namespace
}  // namespace labyrinth::test
