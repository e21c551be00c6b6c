#include <gtest/gtest.h>

#include "barrier/square.hpp"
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

// Too large for the twin, so the two searches, which share no idea, check each other.
TEST(Block, BothSearchesAgreeOnLargeMaps) {
  Random random(11);
  const int rounds = 600;
  for (int i = 0; i < rounds && !HasFailure(); ++i) {
    Question q = random_question(random, random_grid(random, i % 2 == 0 ? 100 : 260), 1);
    q.from.resize(1);
    q.to.resize(1);
    const Place from = q.from.front();
    const BuildOptions options = q.options();
    const BlockResult got = block(q.grid, from, q.to.front(), options);

    detail::Monitor monitor(options.control, 1);
    const auto meeting = detail::find_meeting(q.grid, q.from, q.to, monitor);
    ASSERT_EQ(!meeting, got.status == Status::already_separated) << q.text();
    if (!meeting) continue;
    const auto buildable = detail::buildable_cells(q.grid, {&from, 1}, q.to[0], options, monitor);
    const auto want = detail::bisect_squares(*meeting, buildable, 1, monitor);
    ASSERT_EQ(got.side.has_value(), want.has_value()) << q.text();
    if (!want) continue;
    EXPECT_EQ(std::pair(*got.side, *got.at), std::pair(want->side, want->at)) << q.text();
  }
}

}  // namespace
}  // namespace labyrinth::test
