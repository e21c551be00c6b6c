#include <gtest/gtest.h>

#include "barrier/cut/augmenter.hpp"
#include "barrier/twins.hpp"
#include "grid/places.hpp"

namespace labyrinth::test {
namespace {

void expect_cut_matches_twin(const Question& q) {
  const CutResult got = cut(q.grid, place_of(q.from), place_of(q.to), q.options());
  const CutResult want = naive_cut(q);
  EXPECT_EQ(std::tie(got.status, got.size, got.cells, got.limited_by),
            std::tie(want.status, want.size, want.cells, want.limited_by))
      << q.text();
  EXPECT_EQ(is_separated(q, got.cells), got.status != Status::impossible) << q.text();
}

TEST(Cut, SealsARingThatNoSquareCan) {
  const Grid grid = drawn(".../.#./...");
  EXPECT_EQ(block(grid, {0, 0}, {2, 2}).status, Status::impossible);
  const CutResult result = cut(grid, {0, 0}, {2, 2});
  EXPECT_EQ(result.cells, (Cells{{0, 1}, {1, 0}}));
  EXPECT_EQ(result.limited_by, LimitedBy::from);
}

TEST(Cut, IsNeverEmpty) {
  const CutResult result = cut(drawn(".#."), {0, 0}, {2, 0});
  EXPECT_EQ(result.status, Status::already_separated);
  EXPECT_FALSE(result.size);
}

TEST(Cut, TellsAGapFromARingedEnd) {
  const Grid grid = drawn("...#.../......./...#...");
  EXPECT_EQ(cut(grid, {0, 1}, {6, 1}).cells, (Cells{{2, 1}}));
  EXPECT_EQ(cut(grid, {0, 1}, {6, 1}).limited_by, LimitedBy::gap);
  EXPECT_EQ(cut(drawn("...../...../....."), {2, 1}, {4, 2}).limited_by, LimitedBy::to);
  EXPECT_EQ(cut(grid, {0, 1}, {6, 1}, {.margin = 3}).status, Status::impossible);
}

TEST(Cut, MatchesTwinOnEveryTinyGrid) {
  Random random(7);
  for_each_tiny_grid(4, [&](const Grid& grid) {
    if (grid.free_cells() > 0) expect_cut_matches_twin(random_question(random, grid, 2));
  });
}

TEST(Cut, MatchesTwinOnRandomMaps) {
  Random random(8);
  for (int i = 0; i < rounds(1500) && !HasFailure(); ++i) {
    expect_cut_matches_twin(random_question(random, random_grid(random, 26), 1 + i % 4));
  }
}

TEST(Cut, MatchesTwinOnHostileMaps) {
  Random random(9);
  for (const Grid& grid : hostile_grids())
    expect_cut_matches_twin(random_question(random, grid, 3));
}

TEST(Cut, PackingLeavesFewWalksToSearchFor) {
  using namespace detail;
  Random random(14);
  const Control control;
  for (int percent = 0; percent < 25; ++percent) {
    const Grid grid = grid_where(
        40, 50, [&](int x, int) { return x > 0 && x < 39 && between(random, 0, 99) < percent; });
    const auto tiles_of = [&](int first, int last) {
      return Tiles(place_rows(grid, Rect{{first, 0}, {last, 49}}));
    };
    const int start = percent % 2 * 39;
    Monitor monitor(control, 1);
    Flow flow(free_tiles(grid), tiles_of(1, 38), tiles_of(start, start),
              tiles_of(39 - start, 39 - start), monitor);
    pack_walks(flow, monitor);
    Augmenter augmenter(flow, monitor);
    int missed = 0;
    while (augmenter.augment()) ++missed;
    EXPECT_LE(missed, 2) << drawing(grid);
    EXPECT_EQ(std::ssize(augmenter.stuck_cells()),
              cut(grid, Rect{{0, 0}, {0, 49}}, Rect{{39, 0}, {39, 49}}).size);
  }
}

TEST(Cut, MatchesTwinWhenAnEndHoldsWholeTiles) {
  Random random(15);
  for (int i = 0; i < rounds(30) && !HasFailure(); ++i) {
    Question q{noise(random, 50, 27, i), {}, {}};
    for (const Cell cell : free_cells_of(q.grid)) {
      if (cell.x < 17 + i % 9) q.from.push_back(cell);
      if (cell.x > 33) q.to.push_back(cell);
    }
    if (i % 2 == 0) std::swap(q.from, q.to);
    expect_cut_matches_twin(q);
  }
}

TEST(Cut, MatchesTwinWhenTheCutIsLong) {
  Random random(10);
  for (int i = 0; i < rounds(24) && !HasFailure(); ++i) {
    Question q = random_question(random, noise(random, 30, 70, i % 12), 1);
    q.from.clear();
    q.to.clear();
    for (const Cell cell : free_cells_of(q.grid)) {
      const int depth = std::min({cell.x, cell.y, 29 - cell.x, 69 - cell.y});
      if (i % 2 == 0 ? cell.x == 0 : depth > 11) q.from.push_back(cell);
      if (i % 2 == 0 ? cell.x == 29 : depth == 0) q.to.push_back(cell);
    }
    if (i % 4 < 2) std::swap(q.from, q.to);
    expect_cut_matches_twin(q);
  }
}

}  // namespace
}  // namespace labyrinth::test
