// Costs, rules and audits, in each writer.

#include <gtest/gtest.h>

#include <cmath>

#include "images.hpp"
#include "labyrinth/error.hpp"
#include "support/test_maps.hpp"

namespace labyrinth {
namespace {

using test::drawn;

/// The cells that are '#'.
Mask mask(std::string_view rows) { return drawn(rows).walls(); }

void expect_explained(const Picture& picture, std::initializer_list<Ink> inks) {
  const std::set<std::string> texts = texts_in(picture.svg());
  for (const Ink ink : inks) {
    EXPECT_TRUE(texts.contains(std::string(style(ink).legend))) << style(ink).legend;
  }
}

TEST(Terrain, IsShadedByCost) {
  const std::vector<double> costs{1, 2, 9, INFINITY, 5};
  Picture picture(drawn("....#"));
  picture.terrain({.costs = Costs(5, 1, costs)});
  EXPECT_EQ(picture.terminal(), ".29##\n2-9 terrain cost\n");
  const Decoded image(picture.png());
  EXPECT_GT(image.in_cell({0, 0}).blue, image.in_cell({1, 0}).blue);
  EXPECT_GT(image.in_cell({1, 0}).blue, image.in_cell({2, 0}).blue);
  EXPECT_EQ(image.in_cell({3, 0}), style(Ink::wall).colour);
  EXPECT_TRUE(texts_in(picture.svg()).contains("terrain cost 1"));
}

TEST(Terrain, TakesAWideRangeInRatios) {
  const std::vector<double> costs{0.5, 50, 5000};
  EXPECT_EQ(Picture(drawn("...")).terrain({.costs = Costs(3, 1, costs)}).terminal(),
            ".59\n2-9 terrain cost, rising from 0.5 to 5000\n");
  EXPECT_THROW(Picture(drawn("..")).terrain({.costs = Costs(3, 1, costs)}), Error);
}

TEST(Terrain, ShowsAFlowAndWaypoints) {
  const Grid grid = drawn("..#/#../#.#");
  Picture flow(grid);
  flow.ends({}, {2, 1}).draw(distance_to(grid, {2, 1}));
  EXPECT_EQ(flow.terminal(), "Fv#\n#>G\n#^#\nG goal  >^v first step  F farthest\n");
  expect_explained(flow, {Ink::flow});

  RouteResult found = route(grid, {0, 0}, {2, 1});
  found.waypoints = {{0, 0}, {1, 1}, {2, 1}};
  Picture legs(grid);
  EXPECT_EQ(legs.draw(found).terminal(), "S*#\n#oG\n#.#\nS start  G goal  * walk  o waypoint\n");
  EXPECT_GT(Decoded(legs.png()).count(Ink::waypoint), 300);
}

TEST(Rules, EachHasAMarkOfItsOwn) {
  const auto at = [](int x) { return mask(std::string(14, '.').replace(x, 1, "#")); };
  const Rules rules{.ice = at(0),
                    .holes = at(1),
                    .exit_to = {{at(2), {.west = true}}},
                    .enter_from = {{at(3), {.west = true}}},
                    .fences = {.east = at(5)},
                    .doors = {{at(6), at(7)}},
                    .locks = {at(8)},
                    .lock_keys = {at(9)},
                    .links = {{at(10), at(12)}}};
  Picture picture(drawn(std::string(14, '.')));
  picture.terrain({.rules = rules}).marker("a", {{7, 0}, {7, 0}});
  EXPECT_EQ(picture.terminal({.columns = 200}),
            "~O<+.|DaLk(.).\n~ ice  O hole  < only way out  + one-way side  | fence  D door  "
            "a door's key  L lock  k key  ( link  ) link's end\n");
  expect_explained(
      picture, {Ink::ice, Ink::hole, Ink::arrow, Ink::one_way, Ink::fence, Ink::door, Ink::door_key,
                Ink::lock, Ink::lock_key, Ink::link_from, Ink::link_to});
  const Decoded image(picture.png());
  for (const Ink ink : {Ink::hole, Ink::arrow, Ink::fence, Ink::door, Ink::lock, Ink::link_from}) {
    EXPECT_GT(image.count(ink), 250) << style(ink).legend;
  }
  EXPECT_THROW(Picture(drawn("..")).terrain({.rules = rules}), Error);
}

TEST(Rules, ALinkLeavesNoTrailAsAGlideDoes) {
  RouteResult found;
  found.from = {0, 0};
  found.to = {7, 0};
  found.moves = {{MoveKind::glide, {3, 0}}, {MoveKind::link, {6, 0}}, {MoveKind::walk, {7, 0}}};
  Picture picture(drawn("....#..."));
  EXPECT_EQ(picture.draw(found).terminal(), "S---#.&G\nS start  G goal  - glide  & link taken\n");
  expect_explained(picture, {Ink::glide, Ink::link_move});
}

TEST(Audit, ShowsWhatIsMissedAndNamesIt) {
  const ReachResult found{Status::unreachable, 2, 1, {{{1, 0}, 1.0}, {{4, 0}, {}}}, mask("##...")};
  Picture picture(drawn("..#.."));
  picture.ends({0, 0}, {}).marker("chest", {{4, 0}, {4, 0}}).draw(found);
  EXPECT_EQ(picture.terminal(), "S$#;!\nS start  ! missed  $ reached  ; out of reach\n");
  expect_explained(picture, {Ink::missed, Ink::reached, Ink::out_of_reach});
  for (int i = 0; i < 300; ++i) picture.marker("coin", {{1, 0}, {1, 0}});
  EXPECT_TRUE(texts_in(picture.svg()).contains("chest"));
}

TEST(Audit, ShowsStuckCellsAndTheWayIn) {
  const Grid grid = drawn(".....");
  Picture picture(grid);
  picture.draw(StuckResult{Status::stuck, {{2, 0}, {3, 0}}, route(grid, {0, 0}, {2, 0})});
  EXPECT_EQ(picture.terminal(), "S*Xx.\nS start  * walk  X game lost  x stuck\n");
  expect_explained(picture, {Ink::lost, Ink::stuck});
}

TEST(Placements, ShowWhereBuildingIsAllowedAndWhatItCosts) {
  const PlacementsResult found{
      Status::found, 1, {{0, 0}}, {1, 1}, mask(".###."), {{{2, 0}, 20}, {{3, 0}, 12}}};
  Picture picture(drawn("....."));
  EXPECT_EQ(picture.draw(found).terminal(),
            "X+91.\nX blocking position  + allowed  1-9 longer walk, up to 20\n");
  expect_explained(picture, {Ink::allowed});
}

TEST(Markers, NeverHideAWall) {
  const Grid grid = drawn("...../.###./.....");
  Picture picture(grid);
  picture.marker("r", {{0, 0}, {4, 1}}).marker("w", {{1, 1}, {1, 1}});
  EXPECT_EQ(picture.terminal(), "rrrrr\nr###r\n.....\n");
  const Decoded image(picture.png());
  for (int x = 1; x <= 3; ++x) EXPECT_EQ(image.in_cell({x, 1}), style(Ink::wall).colour);

  Picture shrunk(test::grid_where(40, 10, [](int x, int) { return x == 15; }));
  EXPECT_EQ(shrunk.marker("r", {{0, 0}, {29, 9}}).terminal({.columns = 4, .rows = 1}).substr(0, 4),
            "r,r.");
}

TEST(Png, LettersItsTitleAndLegend) {
  const auto ink_of = [](const std::string& title) {
    return std::ranges::count(Decoded(Picture(drawn("..")).title(title).png()).pixels,
                              detail::picture::black);
  };
  EXPECT_GT(ink_of(""), 40);
  EXPECT_EQ(ink_of("LL") - ink_of("L"), 13);
  EXPECT_EQ(ink_of("caf\u00E9"), ink_of("cafe"));
  EXPECT_EQ(ink_of("\x1b"), ink_of("\\x1b"));
  EXPECT_GT(ink_of(std::string(100'000, 'W') + "\u8FF7"), 1000);
}

}  // namespace
}  // namespace labyrinth
