#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "labyrinth/error.hpp"
#include "labyrinth/picture.hpp"
#include "support/test_maps.hpp"

namespace labyrinth {
namespace {

using test::drawn;

Grid open_map(int width, int height) {
  return {width, height, std::vector<std::uint8_t>(static_cast<std::size_t>(width) * height)};
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

TEST(Terminal, TellsWalksSlidesAndJumpsApart) {
  RouteResult found;
  found.from = {0, 0};
  found.to = {7, 1};
  found.moves = {{MoveKind::walk, {1, 0}},
                 {MoveKind::slide, {4, 0}},
                 {MoveKind::jump, {7, 0}},
                 {MoveKind::walk, {7, 1}}};
  EXPECT_EQ(Picture(drawn(".....##./#.....#.")).draw(found).terminal(),
            "S*===^^^\n#.....#G\nS start  G goal  * walk  = slide  ^ jump\n");
}

TEST(Terminal, ShowsHowNearAFailedRouteGets) {
  const Grid grid = drawn("..#.");
  EXPECT_EQ(Picture(grid).ends({0, 0}, {3, 0}).draw(route(grid, {0, 0}, {3, 0})).terminal(),
            "SN#G\nS start  G goal  N nearest to goal\n");
}

TEST(Terminal, ShowsAWideMoversBody) {
  const Grid grid = drawn("...../...../#####");
  const MoveOptions options{.agent = 2};
  const RouteResult found = route(grid, {0, 0}, {4, 1}, options);
  EXPECT_EQ(Picture(grid).ends({0, 0}, {4, 1}).draw(found, options).terminal(),
            "S***+\n++++G\n#####\nS start  G goal  * walk  + mover\n");
}

TEST(Terminal, ShowsEachKindOfObstacle) {
  const Grid grid = drawn("...../.....");
  const auto between_ends = [&](const auto& result) {
    return Picture(grid).ends({0, 0}, {4, 0}).no_build({4, 1}).draw(result).terminal();
  };
  EXPECT_EQ(between_ends(block(grid, {0, 0}, {4, 0})),
            "SXX.G\n.XX.-\nS start  G goal  X square  - no building\n");
  EXPECT_EQ(between_ends(placements(grid, {0, 0}, {4, 0}, {2, 2})),
            "SXXxG\n.xxx-\nS start  G goal  X blocking position  x footprint  - no building\n");
  EXPECT_EQ(between_ends(cut(grid, {0, 0}, {4, 0})),
            "SX..G\nX...-\nS start  G goal  X cut  - no building\n");
}

TEST(Terminal, ShowsTheLimitingGap) {
  ClearanceResult result;
  result.gap = {2, 1};
  EXPECT_EQ(Picture(drawn("..#../...../..#..")).draw(result).terminal(),
            "..#..\n..!..\n..#..\n! limiting gap\n");
}

TEST(Terminal, ShowsReachableWallsAndSealedCells) {
  const Grid grid = drawn("..##./.###.");
  EXPECT_EQ(Picture(grid).ends({0, 0}, {}).draw(walls(grid, {0, 0})).terminal(),
            "S.%#~\n.%##~\nS start  % reachable wall  ~ sealed\n");
}

TEST(Terminal, ShowsCostsInTenths) {
  const Grid grid = drawn("...........#.");
  EXPECT_EQ(Picture(grid).draw(distance(grid, {0, 0})).terminal(),
            "0123456789F#.\nF farthest  0-9 cost, in tenths of 10\n");
}

TEST(Terminal, KeepsAMarkersNameAsText) {
  Picture picture(drawn("...."));
  picture.marker("k", {{0, 0}, {0, 0}}).marker("\x1b[2J", {{2, 0}, {9, 9}});
  picture.marker("outside", {{7, 7}, {8, 8}});
  EXPECT_EQ(picture.terminal(), "k.??\n? \\x1b[2J\n");
}

TEST(Terminal, ColoursOnlyWhenAskedAndEndsEachLinePlain) {
  Picture picture(drawn(".#/.."));
  picture.ends({0, 0}, {1, 1});
  EXPECT_EQ(picture.terminal().find('\x1b'), std::string::npos);
  for (const std::string& line : lines_of(picture.terminal({.colour = true}))) {
    ASSERT_NE(line.rfind('\x1b'), std::string::npos);
    EXPECT_EQ(line.substr(line.rfind('\x1b'), 4), "\x1b[0m");
  }
}

TEST(Terminal, CropsALargeMapToASmallAnswer) {
  const BlockResult square{Status::found, 1, Cell{700, 300}};
  EXPECT_EQ(Picture(open_map(1000, 1000)).draw(square).terminal({.columns = 9, .rows = 3}),
            ".........\n....X....\n.........\nX square\n(showing 696,299:704,301)\n");
}

TEST(Terminal, ShadesAShrunkenMapAndLosesNoThinWall) {
  const Grid grid = test::grid_where(400, 200, [](int x, int y) {
    return x >= 300 || (x >= 200 && y % 2 == 0) || (x >= 100 && y == 137);
  });
  EXPECT_EQ(Picture(grid).terminal({.columns = 4, .rows = 2}),
            "..:#\n.,:#\n(each character is 100 by 100 cells)\n");
}

TEST(Terminal, DrawsAnUnbrokenLineOnAShrunkenMap) {
  const Grid grid = test::grid_where(50, 30, [](int x, int y) { return x > 0 && x < 49 && y > 0; });
  EXPECT_EQ(Picture(grid).draw(route(grid, {49, 29}, {0, 29})).terminal({.columns = 5, .rows = 3}),
            "*****\n*###*\nG###S\nS start\nG goal\n* walk\n(each character is 10 by 10 cells)\n");
}

TEST(Terminal, AnyRouteFitsAnyRoomWithItsGoalInView) {
  test::Random random(1);
  for (const Grid& grid : test::hostile_grids()) {
    const std::vector<Cell> cells = test::free_cells_of(grid);
    if (cells.empty()) continue;
    const Cell from = cells[test::between(random, 0, static_cast<int>(cells.size()) - 1)];
    const RouteResult found = route(grid, from, cells.back(), {.slides = 1, .jump_energy = 2});
    const TerminalOptions room{test::between(random, 1, 90), test::between(random, 1, 50)};
    const auto lines = lines_of(Picture(grid).ends(from, cells.back()).draw(found).terminal(room));
    const auto legend = std::ranges::find_if(
        lines, [](const std::string& line) { return line.find(' ') != std::string::npos; });
    EXPECT_LE(legend - lines.begin(), room.rows);
    bool goal_shown = false;
    for (auto line = lines.begin(); line != legend; ++line) {
      EXPECT_LE(std::ssize(*line), room.columns);
      goal_shown = goal_shown || line->find('G') != std::string::npos;
    }
    EXPECT_TRUE(goal_shown) << test::drawing(grid);
  }
}

TEST(Terminal, RefusesWhatBelongsToAnotherMap) {
  const Grid large = open_map(9, 9);
  Picture picture(open_map(3, 3));
  EXPECT_THROW(picture.draw(route(large, {0, 0}, {8, 8})), Error);
  EXPECT_THROW(picture.draw(distance(large, {0, 0})), Error);
  EXPECT_THROW(picture.draw(walls(large, {0, 0})), Error);
  EXPECT_THROW(picture.draw(BlockResult{Status::found, 2, Cell{2, 2}}), Error);
  EXPECT_THROW(picture.ends({5, 5}, {}), Error);
  EXPECT_THROW((void)picture.terminal({.columns = 0}), Error);
}

}  // namespace
}  // namespace labyrinth
