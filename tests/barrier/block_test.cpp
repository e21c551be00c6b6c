#include <gtest/gtest.h>

#include "barrier/twins.hpp"
#include "labyrinth/error.hpp"

namespace labyrinth::test {
namespace {

void expect_block_matches_twin(const Question& q) {
  const BlockResult got = block(q.grid, place_of(q.from), place_of(q.to), q.options());
  const BlockResult want = naive_block(q);
  EXPECT_EQ(std::tie(got.status, got.side, got.at), std::tie(want.status, want.side, want.at))
      << q.text();
}

TEST(Block, MatchesTwinOnEveryTinyGrid) {
  Random random(1);
  for_each_tiny_grid(4, [&](const Grid& grid) {
    const Cells free = free_cells_of(grid);
    if (free.empty()) return;
    expect_block_matches_twin({grid, {free.front()}, {free.back()}});
    expect_block_matches_twin(random_question(random, grid, 2));
  });
}

TEST(Block, MatchesTwinOnRandomMaps) {
  Random random(2);
  for (int i = 0; i < 4000 && !HasFailure(); ++i) {
    expect_block_matches_twin(random_question(random, random_grid(random, 16), 1 + i % 2 * 2));
  }
}

}  // namespace
}  // namespace labyrinth::test
