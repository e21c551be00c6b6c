#include "labyrinth/matrix.hpp"
#include "route/diagonal/corner_index.hpp"
#include "route/diagonal/legs.hpp"
#include "route/engine.hpp"
#include "route/twin_checks.hpp"

namespace labyrinth::test {
namespace {

const MoveOptions with_diagonals{.diagonal = true};

/// A router drops an index that saves nothing, as on most small maps, so this asks one directly.
/// Less `work` leaves a larger core, and then no table of it.
bool check_index(Random& random, const Grid& grid, std::int64_t work, int starts) {
  const Cells free = free_cells_of(grid);
  if (free.empty() || testing::Test::HasFailure()) return false;
  detail::Monitor monitor(with_diagonals.control, 1);
  detail::Scanner scanner(grid, monitor);
  detail::CornerIndex index(grid, scanner, monitor);
  if (!index.build(work)) return false;
  for (int start = 0; start < starts; ++start) {
    const Cells from = some_of(random, free);
    const NaiveSearch twin(grid, from, with_diagonals);
    for (std::size_t goal = 0; goal < std::min<std::size_t>(free.size() / 2 + 1, 40); ++goal) {
      const Cells to = some_of(random, free);
      scanner.mark_goals(place_of(to), true);
      const std::optional<detail::Cost> exact = index.search(place_of(from), place_of(to));
      scanner.mark_goals(place_of(to), false);
      const auto cost = exact ? std::optional(detail::to_double(*exact)) : std::nullopt;
      EXPECT_TRUE(same_cost(cost, twin.cost(to, 0, 0)))
          << describe(grid, from, with_diagonals) << " to " << to[0];
      if (!cost) continue;
      const auto result = detail::result_along(detail::path_through(index.turns(), monitor), *cost);
      EXPECT_EQ(fault_in(result, grid, from, to, with_diagonals), "");
    }
  }
  return true;
}

constexpr std::int64_t ample_work = 1 << 30;

TEST(CornerIndex, EveryTinyGrid) {
  Random random(20);
  for_each_tiny_grid(4, [&](const Grid& grid) { check_index(random, grid, ample_work, 1); });
}

TEST(CornerIndex, RandomAndHostileMaps) {
  Random random(21);
  for (int i = 0; i < rounds(200); ++i) check_index(random, random_grid(random, 44), ample_work, 2);
  for (const Grid& grid : hostile_grids()) check_index(random, grid, 300'000, 1);
}

TEST(CornerIndex, WithAnyShareOfItsWork) {
  Random random(22);
  int built = 0;
  for (int i = 0; i < 6; ++i) {
    const Grid grid = noise(random, 30, 26, 6 + 4 * i);
    for (std::int64_t work = 1000; work < 4'000'000; work *= 2) {
      built += check_index(random, grid, work, 2) ? 1 : 0;
    }
  }
  EXPECT_GT(built, 30);
  EXPECT_LT(built, 6 * 12);
}

TEST(CornerIndex, ScansLongerThanAPause) {
  Random random(23);
  const Grid grid = grid_where(620, 560, [&](int, int) { return between(random, 0, 9000) == 0; });
  EXPECT_TRUE(check_index(random, grid, ample_work, 1));
}

Grid winding_grid() {
  Random random(24);
  return ragged_serpentine(random, 90, 30);
}

TEST(Prepare, KeepsEveryAnswer) {
  Random random(25);
  const Grid grid = winding_grid();
  const Cells free = free_cells_of(grid);
  for (const MoveOptions& options : {with_diagonals, {.diagonal = true, .agent = 2}, {}}) {
    Router router(grid, options);
    const bool indexed = router.prepare();
    if (options.agent == 1) {
      EXPECT_EQ(indexed, options.diagonal);
    }
    EXPECT_EQ(router.prepare(), indexed);
    const Cells from = some_of(random, free);
    const NaiveSearch twin(grid, from, options);
    for (int i = 0; i < 30; ++i)
      check_route(router, grid, from, some_of(random, free), options, twin);
    check_route(router, grid, from, Cells(free.end() - 100, free.end()), options, twin);
  }
}

TEST(Prepare, ServesAMatrixOfManyEnds) {
  Random random(27);
  const Grid grid = ragged_serpentine(random, 300, 200);
  const Cells free = free_cells_of(grid);
  std::vector<Place> ends(36);
  for (Place& end : ends) end = place_of(some_of(random, free));
  const detail::EngineProbe probe;
  const CostMatrix costs = matrix(grid, ends, ends, with_diagonals);
  EXPECT_EQ(probe.last(), detail::Engine::diagonal);
  Router router(grid, with_diagonals);
  for (std::size_t i = 0; i < ends.size(); ++i) {
    for (std::size_t j = 0; j < ends.size(); ++j)
      ASSERT_EQ(costs[i][j], router.cost(ends[i], ends[j]));
  }
}

TEST(Prepare, DropsAnIndexThatIsNoQuicker) {
  Random random(28);
  EXPECT_FALSE(Router(noise(random, 300, 300, 10), with_diagonals).prepare());
}

TEST(Prepare, GivesUpAtTheMemoryLimit) {
  Random random(26);
  const Grid grid = noise(random, 200, 200, 20);
  const Cells free = free_cells_of(grid);
  MoveOptions tight = with_diagonals;
  tight.control.max_memory = 300 << 10;
  Router router(grid, tight);
  EXPECT_FALSE(router.prepare());
  EXPECT_EQ(router.route(free[900], free[930]).moves,
            route(grid, free[900], free[930], with_diagonals).moves);
}

}  // namespace
}  // namespace labyrinth::test
