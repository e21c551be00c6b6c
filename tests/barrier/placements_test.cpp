#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "barrier/positions.hpp"
#include "barrier/twins.hpp"
#include "labyrinth/distance.hpp"
#include "labyrinth/error.hpp"

namespace labyrinth::test {
namespace {

void expect_placements_match_twin(const Question& q, Size footprint) {
  BuildOptions options = q.options();
  options.detours = true;
  const PlacementsResult got =
      placements(q.grid, place_of(q.from), place_of(q.to), footprint, options);
  const PlacementsResult want = naive_placements(q, footprint);
  EXPECT_EQ(std::tie(got.status, got.count, got.blocking),
            std::tie(want.status, want.count, want.blocking))
      << q.text() << " footprint " << footprint.width << 'x' << footprint.height;
  EXPECT_EQ(got.allowed.value_or(Mask()).bytes(), want.allowed.value_or(Mask()).bytes())
      << q.text();
  EXPECT_EQ(got.detours, want.detours) << q.text();
}

TEST(Placements, FindsBothPositionsInAnOpenStrip) {
  const PlacementsResult result = placements(drawn("...../....."), {0, 0}, {4, 0}, {2, 2});
  EXPECT_EQ(result.blocking, (Cells{{1, 0}, {2, 0}}));
  EXPECT_EQ(result.count, 2);
}

TEST(Placements, AFootprintThatFitsNowhereGivesACountOfZero) {
  constexpr int huge = std::numeric_limits<int>::max();
  const PlacementsResult result = placements(drawn("....."), {0, 0}, {4, 0}, {huge, huge});
  EXPECT_EQ(result.status, Status::found);
  EXPECT_EQ(result.count, 0);
}

TEST(Placements, RefusesAnEmptyFootprintOrNoStart) {
  EXPECT_THROW((void)placements(drawn("..."), {0, 0}, {2, 0}, {0, 1}), Error);
  EXPECT_THROW((void)placements_each(drawn("..."), {}, {2, 0}, {1, 1}), Error);
}

TEST(Placements, MatchesTwinOnEveryTinyGrid) {
  Random random(3);
  for_each_tiny_grid(4, [&](const Grid& grid) {
    if (grid.free_cells() == 0) return;
    expect_placements_match_twin(random_question(random, grid, 2),
                                 {between(random, 1, 2), between(random, 1, 2)});
  });
}

TEST(Placements, MatchesTwinOnRandomMaps) {
  Random random(4);
  for (int i = 0; i < rounds(2500) && !HasFailure(); ++i) {
    expect_placements_match_twin(random_question(random, random_grid(random, 16), 1 + i % 3),
                                 {between(random, 1, 4), between(random, 1, 4)});
  }
}

TEST(Placements, MatchesTwinOnHostileMaps) {
  Random random(5);
  for (const Grid& grid : hostile_grids()) {
    // The twin floods for every position, so it takes only a sample.
    if (between(random, 0, 3) != 0) continue;
    const int length = between(random, 0, 3) == 0 ? between(random, 60, 70) : 2;
    const Size footprint = grid.width() > grid.height() ? Size{length, 2} : Size{1, length};
    expect_placements_match_twin(random_question(random, grid, 2), footprint);
  }
}

// Too large for the twin, so the two searches, which share no idea, check each other.
TEST(Placements, BothSearchesAgreeOnLargeMaps) {
  Random random(12);
  for (int i = 0; i < rounds(400) && !HasFailure(); ++i) {
    const Question q = random_question(random, random_grid(random, 200), 1);
    const Place from = q.from.front();
    const int longest = std::array{3, 20, 63}[i % 3];
    const Size footprint{between(random, 1, longest), between(random, 1, longest)};
    const BuildOptions options = q.options();
    const PlacementsResult got = placements(q.grid, from, q.to[0], footprint, options);

    detail::Monitor monitor(options.control, 1);
    const auto meeting =
        detail::find_meeting(q.grid, {1, q.from[0], monitor}, {1, q.to[0], monitor}, monitor);
    ASSERT_EQ(!meeting, got.status == Status::already_separated) << q.text();
    if (!meeting) continue;
    detail::Positions want(detail::buildable_cells(q.grid, {&from, 1}, q.to[0], options, monitor),
                           footprint, monitor);
    detail::bisect_positions(*meeting, want, monitor);
    EXPECT_EQ(got.blocking, want.blocking(monitor)) << q.text();
  }
}

/// Most often each can reach a goal.
Cells many_starts(Random& random, const Question& q) {
  const bool anywhere = between(random, 0, 9) == 0;
  const std::vector<double> field = distance(q.grid, place_of(q.to)).field;
  Cells starts;
  for (const int count = between(random, 3, 16); std::ssize(starts) < count;) {
    const Cell cell{between(random, 0, q.grid.width() - 1),
                    between(random, 0, q.grid.height() - 1)};
    const bool reaches = std::isfinite(field[cell.y * q.grid.width() + cell.x]);
    if (q.grid.is_free(cell) && (anywhere || reaches)) starts.push_back(cell);
  }
  return starts;
}

TEST(Placements, EachIsTheUnionOverTheStarts) {
  Random random(6);
  for (int i = 0; i < rounds(1200) && !HasFailure(); ++i) {
    Question all = random_question(random, random_grid(random, i % 2 == 0 ? 12 : 18), 3);
    if (i % 2 == 1) all.from = many_starts(random, all);
    all.margin = 0;
    const Size footprint{between(random, 1, 3), between(random, 1, 3)};
    std::vector<Place> starts;
    std::set<Cell> want;
    Status status = Status::found;
    for (const Cell start : all.from) {
      starts.emplace_back(start);
      Question one{all.grid, {start}, all.to, all.no_build};
      one.no_build.insert(one.no_build.end(), all.from.begin(), all.from.end());
      const PlacementsResult result = naive_placements(one, footprint);
      want.insert(result.blocking.begin(), result.blocking.end());
      if (result.status != Status::found) status = result.status;
    }
    if (status != Status::found) want.clear();
    // However noisy the map, this many take one pass.
    while (i % 2 == 1 && starts.size() < 200) starts.emplace_back(all.from.front());
    const PlacementsResult got =
        placements_each(all.grid, starts, place_of(all.to), footprint, all.options());
    EXPECT_EQ(got.status, status) << all.text();
    EXPECT_EQ(got.blocking, Cells(want.begin(), want.end())) << all.text();
  }
}

}  // namespace
}  // namespace labyrinth::test
