#include <numbers>

#include "fixtures.hpp"
#include "grid/places.hpp"

namespace labyrinth::test {
namespace {

/// Draws the place's free cells as '.'.
std::string cells_of(const Map& map, const Place& place) {
  return drawing(detail::Access::make_grid(detail::place_rows(map.grid, place)));
}

std::string place_in(const Map& map, std::string_view text) {
  return cells_of(map, parse_place(map, text));
}

std::string ends_of(std::string_view content) {
  const Map map = parse_map(content);
  return default_from(map).source + " to " + default_to(map).source;
}

TEST(Places, ReadsCellsRectanglesAndMarkers) {
  const Map map = parse_map("S.#\nG.G\n");
  for (const char* text : {"1,0", " 1, 0 ", "(1,0)", "[1, 0]"})
    EXPECT_EQ(place_in(map, text), "#.#/###");
  EXPECT_EQ(place_in(map, "2,1:1,0"), "#.#/#..");
  EXPECT_EQ(place_in(map, "G"), "###/.#.");
  for (const char* text : {"", "g", "1", "1,", "1.5,2", "1,2,3", "1,2:3", "1m,2"}) {
    EXPECT_HAS(error_of([&] { return parse_place(map, text); }), "(this map has 'S', 'G')");
  }
  EXPECT_HAS(error_of([&] { return parse_place(map, "4294967296,0"); }), "outside the map");
  EXPECT_HAS(error_of([&] { return parse_place(map, "1m,2m"); }), "world frame");
}

TEST(Places, ReadsMetres) {
  Map map{.grid = drawn("..../...."), .frame = Frame{0.05, {-0.1, 1}, 0}};
  EXPECT_EQ(place_in(map, "-0.1m,1m"), "####/.###");
  EXPECT_EQ(place_in(map, "0.05m,1.05m"), "###./####");
  EXPECT_EQ(place_in(map, "-0.04m,1.01m:0.01m,1.09m"), "#..#/#..#");
  EXPECT_HAS(error_of([&] { return parse_place(map, "-0.11m,1m"); }),
             "corners are -0.1m,1m and 0.1m,1.1m; the nearest free cell is 0,1");
  EXPECT_HAS(error_of([&] { return parse_place(map, "1e308m,1e308m"); }), "outside the map");
  EXPECT_HAS(error_of([&] { return parse_place(map, "4294967296,0"); }),
             "nearest free cell is 3,0");
  EXPECT_EQ(parse_length(map, "0.15m"), 3);
  EXPECT_EQ(parse_length(map, "0.075m"), 1.5);
  EXPECT_EQ(parse_length(map, "2.5"), 2.5);
  for (const char* text : {"-1", "nan", "3cm", ""})
    EXPECT_HAS(error_of([&] { return parse_length(map, text); }), "not a length");

  map.frame = Frame{1, {10, 0}, std::numbers::pi / 2};
  EXPECT_NEAR(to_world(map, {3, 0}).x, 8.5, 1e-12);
  EXPECT_NEAR(to_world(map, {3, 0}).y, 3.5, 1e-12);
  EXPECT_EQ(place_in(map, "8.5m,3.5m"), "###./####");
}

TEST(DefaultEnds, ComeFromMarkersFirst) {
  EXPECT_EQ(ends_of("SEG\ncp."), "marker S to marker G");
  EXPECT_EQ(ends_of("SE.\ncp."), "marker S to marker E");
  EXPECT_EQ(ends_of("S..\ncp."), "marker c to marker p");
  EXPECT_EQ(ends_of(".S.\n..."), "marker S to bottom-right corner");
  EXPECT_EQ(ends_of(".s.\n.g."), "top-left corner to bottom-right corner");
  EXPECT_HAS(error_of([] { return ends_of("SG\n.G"); }), "marker G occurs 2 times");
  const Map level{.grid = drawn("..."),
                  .markers = {{"Spawn", "", {}}, {"gate", "EXIT", {{2, 0}, {2, 0}}}}};
  EXPECT_EQ(default_from(level).source, "marker Spawn");
  EXPECT_EQ(cells_of(level, default_to(level).place), "##.");
}

TEST(DefaultEnds, ComeFromTwoGapsThenCorners) {
  EXPECT_EQ(ends_of("####\n#...\n...#\n####"), "border gap 3,1 to border gap 0,2");
  EXPECT_EQ(ends_of("#..#\n#..#\n##.#"), "border gap 1,0:2,0 to border gap 2,2");
  EXPECT_EQ(ends_of("..##\n...#\n##.#"), "border gap 0,0:0,1 and 0,0:1,0 to border gap 2,2");
  EXPECT_EQ(ends_of(".#.#.\n....#\n###.."), "top-left corner to bottom-right corner");
  EXPECT_HAS(error_of([] { return default_from(parse_map("###\n#.#\n###")); }), "give --from");
  EXPECT_HAS(error_of([] { return ends_of("P1 3 3 000 010 000"); }), "whole border is free");
}

TEST(DefaultEnds, GapsAreTheFreeRunsOfTheBorder) {
  int with_gaps = 0;
  for_each_tiny_grid(4, [&](const Grid& grid) {
    const auto inner = [&](int x, int y) {
      return x > 0 && y > 0 && x < grid.width() - 1 && y < grid.height() - 1;
    };
    if (grid.width() * grid.height() > 12) return;
    const Map map{.grid = grid};
    DefaultEnd from;
    if (error_of([&] { return from = default_from(map); }) != "no error" ||
        !from.source.starts_with("border"))
      return;
    ++with_gaps;
    const Grid rim = grid_where(grid.width(), grid.height(),
                                [&](int x, int y) { return inner(x, y) || !grid.is_free({x, y}); });
    EXPECT_EQ(cells_of(map, Place(from.place).add(default_to(map).place)), drawing(rim));
    EXPECT_EQ(cells_of(map, from.place).find('.'), drawing(rim).find('.'));
  });
  EXPECT_GT(with_gaps, rounds(1000));
}

}  // namespace
}  // namespace labyrinth::test
