#include <gtest/gtest.h>

#include <algorithm>

#include "barrier/square.hpp"
#include "barrier/twins.hpp"
#include "grid/access.hpp"
#include "labyrinth/error.hpp"

namespace labyrinth::test {
namespace {

void expect_block_matches_twin(const Question& q) {
  const BlockResult got = block(q.grid, place_of(q.from), place_of(q.to), q.options());
  const BlockResult want = naive_block(q);
  EXPECT_EQ(std::tie(got.status, got.side, got.at), std::tie(want.status, want.side, want.at))
      << q.text();
}

/// On a tiny grid block() tries every square instead.
void expect_shore_search_agrees(const Question& q) {
  const Control control;
  detail::Monitor monitor(control, 1);
  const auto [is_separated, square] =
      detail::span_shores(detail::free_rows(q.grid), nullptr, q.from[0], q.to[0], monitor);
  const BlockResult want = block(q.grid, q.from[0], q.to[0]);
  EXPECT_EQ(is_separated, want.status == Status::already_separated) << q.text();
  if (is_separated) return;
  EXPECT_EQ(square.has_value(), want.side.has_value()) << q.text();
  if (square && want.side) {
    EXPECT_EQ(std::pair(square->side, square->at), std::pair(*want.side, *want.at)) << q.text();
  }
}

/// The side and the top-left cell.
std::pair<int, Cell> square_of(const BlockResult& result) {
  return {result.side.value_or(0), result.at.value_or(Cell{})};
}

std::pair<int, Cell> corner_to_corner(const Grid& grid) {
  return square_of(block(grid, {0, 0}, {grid.width() - 1, grid.height() - 1}));
}

TEST(Block, AnswersTheKnownCases) {
  EXPECT_EQ(corner_to_corner(drawn("../#./../.#/..")), std::pair(1, Cell{0, 2}));
  EXPECT_EQ(corner_to_corner(drawn(".../.#.")), std::pair(1, Cell{1, 0}));
  EXPECT_EQ(corner_to_corner(drawn("..#/.../#..")), std::pair(1, Cell{1, 1}));
  EXPECT_EQ(corner_to_corner(grid_where(700, 698, [](int, int) { return false; })),
            std::pair(698, Cell{1, 0}));
}

TEST(Block, TellsImpossibleFromAlreadySeparated) {
  EXPECT_EQ(block(drawn(".#."), {0, 0}, {2, 0}).status, Status::already_separated);
  EXPECT_EQ(block(drawn("..."), {1, 0}, {1, 0}).status, Status::impossible);
  EXPECT_EQ(block(drawn("..."), {0, 0}, {2, 0}, {.no_build = {1, 0}}).status, Status::impossible);
}

TEST(Block, ClosesTheMouthOfAnIsland) {
  const Grid grid = drawn("......../.####.../.#....../.#....../.####.../........");
  EXPECT_EQ(square_of(block(grid, {2, 2}, {7, 0})), std::pair(2, Cell{3, 2}));
}

TEST(Block, NeedsOneSquareForAllThePiecesOfAnEnd) {
  const Rect west{{0, 0}, {0, 2}};
  EXPECT_EQ(square_of(block(drawn("....#/##.../....#"), west, {4, 1})), std::pair(1, Cell{3, 1}));
  const Rect east{{2, 0}, {2, 2}};
  EXPECT_EQ(block(drawn(".../###/..."), west, east).status, Status::impossible);
}

TEST(Building, RefusesBadInput) {
  const Grid grid = drawn("..#..");
  EXPECT_THROW((void)block(grid, {2, 0}, {0, 0}), Error);
  EXPECT_THROW((void)block(grid, {0, 0}, Place{}), Error);
  EXPECT_THROW((void)cut(grid, {0, 0}, {1, 0}, {.no_build = {5, 0}}), Error);
  EXPECT_THROW((void)cut(grid, {0, 0}, {1, 0}, {.margin = -1}), Error);
}

TEST(Building, KeepsToTheMemoryLimit) {
  const Grid grid = grid_where(300, 300, [](int, int) { return false; });
  const BuildOptions options{.control = {.max_memory = 10000}};
  EXPECT_THROW((void)block(grid, {0, 0}, {9, 9}, options), Error);
  EXPECT_THROW((void)placements(grid, {0, 0}, {9, 9}, {1, 1}, options), Error);
  EXPECT_THROW((void)cut(grid, {0, 0}, {9, 9}, options), Error);
}

TEST(Block, SeparatesHostileMapsWithTheSameSideWhenTurnedOrMirrored) {
  Random random(13);
  for (const Grid& grid : hostile_grids()) {
    for (const int pieces : {1, 1, 1, 3}) {
      const Question q = random_question(random, grid, pieces);
      const auto [side, at] = square_of(block(grid, place_of(q.from), place_of(q.to), q.options()));
      Cells filled;
      for (int i = 0; i < side * side; ++i) filled.push_back({at.x + i % side, at.y + i / side});
      EXPECT_TRUE(side == 0 || is_separated(q, filled)) << q.text();

      const auto side_on = [&](const Grid& image, auto move) {
        Question moved{image, q.from, q.to, q.no_build, q.margin};
        for (Cells* cells : {&moved.from, &moved.to, &moved.no_build}) {
          std::ranges::transform(*cells, cells->begin(), move);
        }
        return block(image, place_of(moved.from), place_of(moved.to), moved.options()).side;
      };
      const auto turn = [](Cell c) { return Cell{c.y, c.x}; };
      const auto mirror = [&](Cell c) { return Cell{grid.width() - 1 - c.x, c.y}; };
      EXPECT_EQ(side_on(transposed(grid), turn).value_or(0), side) << q.text();
      EXPECT_EQ(side_on(mirrored(grid), mirror).value_or(0), side) << q.text();
    }
  }
}

TEST(Block, MatchesTwinOnEveryTinyGrid) {
  Random random(1);
  for_each_tiny_grid(4, [&](const Grid& grid) {
    const Cells free = free_cells_of(grid);
    if (free.empty()) return;
    expect_block_matches_twin({grid, {free.front()}, {free.back()}});
    expect_shore_search_agrees({grid, {free.front()}, {free.back()}});
    if (between(random, 0, 3) == 0) expect_block_matches_twin(random_question(random, grid, 2));
  });
}

TEST(Block, MatchesTwinOnRandomMaps) {
  Random random(2);
  for (int i = 0; i < rounds(2000) && !HasFailure(); ++i) {
    expect_block_matches_twin(random_question(random, random_grid(random, 16), 1 + i % 2 * 2));
  }
}

// Too large for the twin, so the two searches, which share no idea, check each other.
TEST(Block, BothSearchesAgreeOnLargeMaps) {
  Random random(11);
  for (int i = 0; i < rounds(600) && !HasFailure(); ++i) {
    Question q = random_question(random, random_grid(random, i % 2 == 0 ? 100 : 260), 1);
    q.from.resize(1);
    q.to.resize(1);
    const Place from = q.from.front();
    const BuildOptions options = q.options();
    const BlockResult got = block(q.grid, from, q.to.front(), options);

    detail::Monitor monitor(options.control, 1);
    const auto meeting = detail::find_meeting(q.grid, {q.from.begin(), q.from.end(), monitor},
                                              {q.to.begin(), q.to.end(), monitor}, monitor);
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
