// Objects and collision shapes lie where Tiled draws them.

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <vector>

#include "editor_files.hpp"

namespace labyrinth::test {
namespace {

const std::string four_by_three = "width='4' height='3'";

std::string with_objects(const std::string& objects, const std::string& tileset = "") {
  return tmx(tileset + "<objectgroup name='Collision'>" + objects + "</objectgroup>",
             four_by_three);
}

std::string with_shape(const std::string& shape, const std::string& attributes = "",
                       const std::string& more = "") {
  return "<tileset firstgid='1' name='t' " + attributes + ">" + more +
         "<tile id='0'><objectgroup>" + shape + "</objectgroup></tile></tileset>";
}

/// Cells are 20 by 10 on the screen.
std::string isometric(const std::string& map) {
  return replaced(map, "orientation='orthogonal' tilewidth='10'",
                  "orientation='isometric' tilewidth='20'");
}

std::string gid(unsigned flips) { return std::to_string(flips << 29 | 1); }

TEST(TiledDrawing, CapsulesLeaveTheirCorners) {
  EXPECT_EQ(read(tmx("<objectgroup name='walls'><object width='90' height='70'><capsule/></object>"
                     "</objectgroup>",
                     "width='9' height='7'")),
            ".#######./#########/#########/#########/#########/#########/.#######.");
  EXPECT_EQ(read(tmj("{'type':'objectgroup','name':'walls','objects':[{'x':7,'y':7,'width':93,"
                     "'height':90,'capsule':true}]}")),
            ".../..#");
}

TEST(TiledDrawing, LargeEllipsesOverlapJustTheCellsThatTheCurveDoes) {
  const Grid grid = parse_map(tmx("<objectgroup name='walls'><object x='3' y='3' width='3000' "
                                  "height='3000'><ellipse/></object></objectgroup>",
                                  "width='301' height='301'"))
                        .grid;
  const auto gap = [](int cell) {
    return std::clamp(1503.0, cell * 10.0, cell * 10.0 + 10) - 1503;
  };
  for (int y = 0; y < 301; ++y) {
    for (int x = 0; x < 301; ++x) {
      const double outside = std::hypot(gap(x), gap(y)) - 1500;
      if (std::abs(outside) < 0.02) continue;
      ASSERT_EQ(grid.is_free({x, y}), outside > 0) << x << "," << y;
    }
  }
}

/// Whether some axis lies between a cell and a triangle, in whole pixels.
bool apart(Cell cell, const std::array<Cell, 3>& triangle) {
  std::vector<Cell> axes = {{1, 0}, {0, 1}};
  for (std::size_t i = 0; i < 3; ++i) {
    const Cell next = triangle[(i + 1) % 3];
    axes.push_back({next.y - triangle[i].y, triangle[i].x - next.x});
  }
  return std::ranges::any_of(axes, [&](Cell axis) {
    const auto along = [&](Cell point) { return point.x * axis.x + point.y * axis.y; };
    const auto [low, high] =
        std::minmax({along(triangle[0]), along(triangle[1]), along(triangle[2])});
    const int corner = along({cell.x * 10, cell.y * 10});
    return high <= corner + 10 * (std::min(axis.x, 0) + std::min(axis.y, 0)) ||
           low >= corner + 10 * (std::max(axis.x, 0) + std::max(axis.y, 0));
  });
}

TEST(TiledDrawing, RandomTrianglesOverlapTheCellsThatNoAxisPartsFromThem) {
  std::mt19937 random(11);
  for (int round = 0; round < 3000; ++round) {
    const unsigned step = round % 2 == 0 ? 5 : 1;
    const auto pixel = [&] { return static_cast<int>(random() % (60 / step) * step) - 10; };
    const std::array<Cell, 3> corners = {
        {{pixel(), pixel()}, {pixel(), pixel()}, {pixel(), pixel()}}};
    const auto [a, b, c] = corners;
    if ((b.x - a.x) * (c.y - a.y) == (b.y - a.y) * (c.x - a.x)) continue;
    std::string points;
    for (const Cell corner : corners)
      points += std::to_string(corner.x) + "," + std::to_string(corner.y) + " ";
    const Grid grid =
        parse_map(with_objects("<object><polygon points='" + points + "'/></object>")).grid;
    for (int i = 0; i < 12; ++i)
      ASSERT_EQ(grid.is_free({i % 4, i / 4}), apart({i % 4, i / 4}, corners)) << points;
  }
}

TEST(TiledDrawing, LinesAlongBordersAreFences) {
  const auto seen = [](const std::string& object) {
    const Map map = parse_map(with_objects(object));
    return drawing(map.grid) + " " + fences_of(map);
  };
  EXPECT_EQ(seen("<object x='10' y='10'><polyline points='0,0 20,0 20,0 20,15'/></object>"),
            "..../..../.... 1,0s 2,0s 2,1e 2,2e");
  EXPECT_EQ(seen("<object x='20' y='0' rotation='90'><polyline points='0,0 10,0'/></object>"),
            "..../..../.... 1,0e");
  EXPECT_EQ(seen("<object x='0' y='20' width='10' height='0'/>"), "..../..../.... 0,1s");
  EXPECT_EQ(seen("<object><polyline points='-50,0 40,0 40,30 0,30 0,0'/></object>"),
            "..../..../.... ");
  EXPECT_EQ(seen("<object><polyline points='0,10 10,10 30,30'/></object>"), "..../.#../..#. 0,0s");
  EXPECT_EQ(seen("<object><polyline points='0,11 20,11'/></object>"), "..../##../.... ");
  const std::string rail =
      tmj("{'type':'objectgroup','name':'walls'},{'type':'objectgroup','name':'rails',"
          "'objects':[{'x':10,'y':0,'polyline':[{'x':0,'y':0},{'x':0,'y':10}]}]}");
  EXPECT_EQ(fences_of(parse_map(rail)), "");
  EXPECT_EQ(fences_of(parse_map(rail, {}, closing("layer:rails"))), "0,0e");
}

TEST(TiledDrawing, ShapesFollowEveryFlip) {
  // A line along the left half of the top side, which each flip takes to another place.
  const std::string tileset = with_shape("<object><polyline points='0,0 10,0'/></object>",
                                         "tilewidth='20' tileheight='20'");
  const std::array<std::string, 8> fences = {"1,0s", "0,1e", "1,2s", "0,2e",
                                             "2,0s", "2,1e", "2,2s", "2,2e"};
  for (unsigned flips = 0; flips < 8; ++flips) {
    const std::string size = "width='4' height='4'";
    const std::string layer = csv_layer("a", "0,0,0,0,0,0,0,0,0," + gid(flips) + ",0,0,0,0,0,0");
    EXPECT_EQ(fences_of(parse_map(tmx(tileset + layer, size))), fences[flips]) << flips;
    const std::string object =
        "<objectgroup><object x='10' y='30' gid='" + gid(flips) + "'/></objectgroup>";
    EXPECT_EQ(fences_of(parse_map(tmx(tileset + object, size))), fences[flips]) << flips;
  }
}

TEST(TiledDrawing, ShapesFollowTheTilesSizeAndOffsets) {
  const auto at_1_2 = [](const std::string& tileset, unsigned flips = 0,
                         const std::string& layer = "") {
    return read(replaced(
        tmx(tileset + csv_layer("a", "0,0,0,0,0,0,0,0,0," + gid(flips) + ",0,0"), four_by_three),
        "<layer ", "<layer " + layer + " "));
  };
  const std::string top = "<object x='2' y='2' width='6' height='6'/>";
  const std::string tall = "tilewidth='10' tileheight='30'";
  EXPECT_EQ(at_1_2(with_shape(top)), "..../..../.#..");
  EXPECT_EQ(at_1_2(with_shape(top, tall)), ".#../..../....");
  EXPECT_EQ(at_1_2(with_shape(top, tall), 0b101), "..../..../...#");
  EXPECT_EQ(at_1_2(with_shape(top, tall + " tilerendersize='grid'")), "..../..../.#..");
  EXPECT_EQ(at_1_2(with_shape(top, "", "<tileoffset x='10' y='-5'/>")), "..../..#./..#.");
  EXPECT_EQ(at_1_2(with_shape(top), 0, "offsetx='-13'"), "..../..../#...");
  EXPECT_EQ(at_1_2(with_shape(top), 0, "offsetx='4'"), "..../..../.##.");
  EXPECT_EQ(at_1_2(with_shape("<object width='20' height='10' rotation='-90'/>")),
            ".#../.#../....");
  EXPECT_EQ(at_1_2(with_shape(top + "<object x='25' y='5'><point/></object>")), "..../..../.#..");
}

TEST(TiledDrawing, ShapesReadAlikeInEveryVersionOfJson) {
  const std::string shape =
      "'objectgroup':{'type':'objectgroup','objects':[{'x':0,'y':0,'width':10,'height':10}]}";
  const std::string layer = "{'type':'tilelayer','name':'a','data':[0,0,0,0,1,2]}";
  for (const std::string& tiles :
       {"'tiles':[{'id':0,'imagewidth':10,'imageheight':20," + shape + "}]",
        "'tileoffset':{'x':0,'y':-10},'tileproperties':{'0':{'cost':2}},'tiles':{'0':{" + shape +
            "}}"})
    EXPECT_EQ(read(tmj(layer, "'tilesets':[{'firstgid':1," + tiles + "}],")), ".#./...");
}

TEST(TiledDrawing, TileObjectsTakeTheirTilesSizeOffsetAndAlignment) {
  const auto drawn = [](const std::string& tileset, const std::string& object) {
    return read(with_objects("<object gid='1' " + object + "/>",
                             "<tileset firstgid='1' " + tileset + "</tileset>"));
  };
  const std::string wide = "tilewidth='20' tileheight='10'";
  EXPECT_EQ(drawn(wide + ">", "x='10' y='20'"), "..../.##./....");
  EXPECT_EQ(drawn(wide + "><tile id='0'><image width='10' height='20'/></tile>", "x='10' y='20'"),
            ".#../.#../....");
  EXPECT_EQ(drawn(wide + " objectalignment='top'>", "x='10' y='20'"), "..../..../##..");
  EXPECT_EQ(drawn(wide + ">", "x='10' y='0' rotation='90'"), ".#../.#../....");
  EXPECT_EQ(drawn(wide + "><tileoffset x='0' y='5'/>", "x='0' y='20' width='40' height='20'"),
            "..../####/####");
  EXPECT_EQ(drawn(wide + " fillmode='preserve-aspect-fit'>", "x='0' y='30' width='20' height='30'"),
            "..../##../....");
  EXPECT_EQ(read(tmx(with_shape("<object x='5' y='0' width='5' height='5'/>") +
                         "<objectgroup offsety='10'><object gid='1' x='10' y='-10' width='20' "
                         "height='20' rotation='90'/></objectgroup>",
                     four_by_three)),
            "..../..#./....");
}

TEST(TiledDrawing, LayersMoveByWholeCells) {
  const auto moved = [](const std::string& attributes) {
    return parse_map(tmx("<group offsetx='-10'><layer name='walls' " + attributes +
                         "><data encoding='csv'>0,1,0,0,0,0</data></layer></group>"));
  };
  EXPECT_EQ(drawing(moved("offsety='10'").grid), ".../#..");
  EXPECT_EQ(warnings_of(moved("offsety='10'")), "");
  EXPECT_HAS(warnings_of(moved("offsety='-10'")), "takes 1 tile off the map");
  EXPECT_EQ(read(tmx("<layer name='walls' offsetx='20'><data encoding='csv'><chunk width='2' "
                     "height='1'>0,1</chunk></data></layer>",
                     "infinite='1'")),
            "...#");
  EXPECT_EQ(drawing(moved("x='2' y='1'").grid), ".../..#");
  EXPECT_EQ(drawing(moved("offsetx='17' offsety='5'").grid), "..#/...");
  EXPECT_HAS(warnings_of(moved("offsetx='17'")), "'walls' is drawn at an offset of part of a cell");
  EXPECT_EQ(
      read(tmj("{'type':'tilelayer','name':'walls','x':1,'y':1,'width':1,'height':1,'data':[1]}")),
      ".../.#.");
}

TEST(TiledDrawing, IsometricMapsTurnAndAlignOnTheScreen) {
  // Turned on the screen, the sides of this cell run to -0.75,-1.25 and 1.25,0.75 from its corner.
  EXPECT_EQ(read(isometric(
                with_objects("<object x='20' y='15' width='10' height='10' rotation='-90'/>"))),
            ".##./.###/..##");
  EXPECT_EQ(read(isometric(
                with_objects("<object x='20' y='20' width='10' height='10' rotation='180'/>"))),
            "..../.#../....");
  const auto standing = [](const std::string& alignment) {
    return markers_of(parse_map(isometric(
        with_objects("<object name='a' gid='1' x='20' y='20'/>",
                     "<tileset firstgid='1' tilewidth='20' tileheight='10' objectalignment='" +
                         alignment + "'/>"))));
  };
  EXPECT_EQ(standing("unspecified"), "a@1,1");
  EXPECT_EQ(standing("top"), "a@2,2");
  EXPECT_EQ(standing("left"), "a@2,1");
  EXPECT_EQ(read(isometric(
                replaced(tmx(csv_layer("walls", "1,0,0,0,0,0")), "<layer", "<layer offsety='10'"))),
            ".../.#.");
}

TEST(TiledDrawing, IsometricTilesHaveTheirShapesOnTheGround) {
  const std::string tall = "tilewidth='20' tileheight='30'";
  const std::string layer = csv_layer("a", "0,0,0,0,1,0");
  EXPECT_EQ(read(isometric(tmx(
                with_shape("<object><polygon points='10,20 20,25 10,30 0,25'/></object>", tall) +
                layer))),
            ".../.#.");
  EXPECT_EQ(
      read(isometric(tmx(with_shape("<object width='20' height='10'/>", tall,
                                    "<grid orientation='isometric' width='20' height='10'/>") +
                         layer))),
      ".../.##");
}

TEST(TiledDrawing, ObliqueMapsSkewTheirLayersOffsets) {
  EXPECT_EQ(read(replaced(tmx("<objectgroup name='walls' offsetx='10' offsety='10'><object "
                              "width='10' height='10'/></objectgroup>"),
                          "'orthogonal'", "'oblique' skewx='10'")),
            ".../#..");
}

}  // namespace
}  // namespace labyrinth::test
