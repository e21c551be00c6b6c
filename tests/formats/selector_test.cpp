// CELLS and the legend, on contents made by hand.

#include "error/mention.hpp"
#include "fixtures.hpp"
#include "formats/load.hpp"
#include "map/amend.hpp"
#include "map/archive.hpp"

namespace labyrinth::test {
namespace {

using namespace detail;  // NOLINT(google-build-using-namespace)

Values row_of(const std::vector<double>& numbers) {
  ValuesBuilder builder({static_cast<int>(numbers.size()), 1}, Keep::cells);
  builder.put_row(0, numbers);
  return std::move(builder).finish();
}

Mask mask_of(const std::string& row) { return Grid::from_rows({row}).walls(); }

std::string picked(const Map& map, const Cells& cells) {
  const Mask mask = select_cells(map, cells);
  return drawing(Grid(mask.width(), mask.height(), mask.bytes()));
}

std::string warned(const Map& map, const Cells& cells) {
  Selector selector(map, load_marked);
  static_cast<void>(selector.mask(cells, "ice"));
  return selector.warnings().empty() ? "" : spelled(selector.warnings().front());
}

/// Six cells: grass and water below, two walls above, and a gate across the last two.
Reading editor_map() {
  const Rect gate{{4, 0}, {5, 0}};
  Reading reading{
      {.grid = Grid::from_rows({".##..."}),
       .markers = {{"north gate", "Door", gate, {{"locked", true}}}, {"chest", "", {}}}}};
  reading.contents = {
      .notation = Notation::tiles,
      .layers = {{.name = "Land/Ground", .values = row_of({1, 2, 1, 2, 1, 1}), .holds_tiles = true},
                 {.name = "Walls",
                  .values = row_of({0, 9, 2, 0, 0, 0}),
                  .holds_tiles = true,
                  .walls = mask_of(".##...")},
                 {.name = "Things",
                  .objects = {{{gate},
                               {{"locked", true}, {"cost", 7.0}, {"sides", "up,left"}},
                               0,
                               {{{3, 0}, false}}}}}},
      .tiles = {{1, {"land", 0, {{"locked", false}}}},
                {2, {"land", 1, {{"cost", 2.5}}}},
                {9, {"stone", 0}}},
      .shapes = mask_of("#.....")};
  return reading;
}

Map kept(Reading reading, LoadOptions options = {}) {
  options.keep_values = true;
  return finished(std::move(reading), options, load_marked);
}

Reading number_map() {
  const double nan = std::numeric_limits<double>::quiet_NaN();
  const Values values = row_of({0, 3, -1, HUGE_VAL, nan, word_value(0), 0.5});
  return {{Grid::from_rows({".######"})},
          plain_contents(Notation::numbers, values, {{word_value(0), "rock"}})};
}

Edit closing(Cells cells) { return {Edit::Action::close, std::move(cells)}; }
Edit opening(Cells cells) { return {Edit::Action::open, std::move(cells)}; }

TEST(Cells, EveryFormPicksItsCellsBeforeAndAfterSaving) {
  const Map original = kept(editor_map());
  Map restored{.grid = original.grid,
               .markers = {{"north gate", "Door", {{4, 0}, {5, 0}}}, {"chest", "", {}}}};
  restore(restored, archive_of(original));
  EXPECT_EQ(restored.markers[0].properties.at(0).value, Property::Value(true));
  for (const Map& map : {original, restored}) {
    for (const auto& [text, expected] :
         std::vector<std::pair<std::string, std::string>>{{"2", ".###.."},
                                                          {"5-9", ".#...."},
                                                          {"0", "#..###"},
                                                          {"at:1,0", ".#...."},
                                                          {"at:3,0:1,0", ".###.."},
                                                          {"at:Door", "....##"},
                                                          {"at:n*g?te", "....##"},
                                                          {"at:*E*", "#...##"},
                                                          {"layer:Walls", ".##..."},
                                                          {"layer:land", "######"},
                                                          {"layer:Land/Ground", "######"},
                                                          {"layer:Things", "....##"},
                                                          {"layer:Wall", "......"},
                                                          {"property:locked", "....##"},
                                                          {"property:locked=false", "#.#.##"},
                                                          {"property:cost=2.50", ".###.."},
                                                          {"property:sides=left", "....##"},
                                                          {"property:sides=", "......"},
                                                          {"tileset:stone:0", ".#...."},
                                                          {"tileset:land:1-4", ".###.."},
                                                          {"tileset:stone", ".#...."},
                                                          {"shapes:all", "#....."}}) {
      EXPECT_EQ(picked(map, text), expected) << text;
    }
  }
}

TEST(Cells, ADamagedArchiveIsRefused) {
  const Map map = kept(editor_map());
  const std::string archive = archive_of(map);
  for (std::size_t length = 1; length < archive.size(); length += 7) {
    Map bare{.grid = map.grid, .markers = {{}, {}}};
    EXPECT_HAS(error_of([&] { restore(bare, archive.substr(0, length)); }), "damaged");
  }
}

TEST(Cells, NumbersAndWordsAreValues) {
  const Map map = kept(number_map());
  EXPECT_EQ(picked(map, "-1,inf"), "..##...");
  EXPECT_EQ(picked(map, "nan"), "....#..");
  EXPECT_EQ(picked(map, "rock,1e-1-3"), ".#...##");
  EXPECT_EQ(picked(map, "1-inf"), ".#.#...");
}

TEST(Cells, NoMatchListsWhatTheMapHolds) {
  EXPECT_EQ(warned(kept(number_map()), "7"),
            "--ice 7 matches no cell; the map holds -1, 0, 0.5, 3, inf, nan, 'rock'");
  const Map map = kept(editor_map());
  EXPECT_EQ(warned(map, "2"), "");
  EXPECT_HAS(warned(map, "chest"), "the map holds 0-2, 9; its marker is at:chest");
  EXPECT_HAS(warned(map, "at:key*"),
             "--ice 'at:key*' matches no cell; the map's markers are 'north gate'");
  EXPECT_HAS(warned(map, "walls"), "its layer is layer:walls");
  EXPECT_HAS(warned(map, "layers:Walls"), "the other forms begin at:, layer:");
  EXPECT_HAS(warned(map, "property:lockd"), "did you mean 'locked'?");
  EXPECT_HAS(warned(map, "layer:Ice"), "layers are 'Land/Ground', 'Walls', 'Things'");
  EXPECT_HAS(warned(map, "property:ice"), "properties are 'locked', 'cost', 'sides'");
  EXPECT_HAS(warned(map, "property:cost=1"), "values of 'cost' are '2.5', '7'");
  EXPECT_HAS(warned(map, "tileset:sea:1"), "tilesets are 'land', 'stone'");
  EXPECT_HAS(warned(map, "tileset:land:5"), "holds 0, 1");
  EXPECT_HAS(warnings_of(kept(number_map(), {.wall = "7"})), "matches no cell; the map holds -1");
}

TEST(Cells, BadTextIsRefusedByName) {
  const Map map = kept(editor_map());
  const auto refusal = [&](const Cells& cells) {
    return error_of([&] { return warned(map, cells); });
  };
  EXPECT_EQ(refusal("layer:"), "--ice layer:: write it as layer:NAME");
  EXPECT_HAS(refusal("tileset:land:x"), "tileset:NAME:IDS");
  EXPECT_HAS(refusal(""), "give values");
  EXPECT_HAS(refusal("at:6,0"), "6,0 is outside the map");
  EXPECT_HAS(refusal("at:1.5,0"), "is not a place");
  EXPECT_HAS(refusal(mask_of("#")), "the mask is 1 wide");
  EXPECT_HAS(refusal(std::string(max_cells_text + 1, '1')), "limit: ");
  EXPECT_HAS(error_of([] { return select_cells({Grid::from_rows({"."})}, "1"); }), "walls alone");
}

TEST(Cells, AnObjectIsOneThing) {
  const Map map = kept(editor_map());
  Selector selector(map, load_marked);
  using Groups = std::vector<std::vector<Cell>>;
  EXPECT_EQ(selector.groups("property:cost", "lock"),
            (Groups{{{4, 0}, {5, 0}}, {{1, 0}}, {{2, 0}}, {{3, 0}}}));
  EXPECT_EQ(selector.groups("at:Door", "lock"), (Groups{{{4, 0}, {5, 0}}}));
  EXPECT_EQ(selector.groups("at:4,0:5,0", "lock"), (Groups{{{4, 0}}, {{5, 0}}}));
  std::vector<double> costs(6);
  selector.each_own("property:cost", "cost", [&](Rect rect, const Property::Value& value) {
    std::fill(costs.begin() + rect.first.x, costs.begin() + rect.last.x + 1,
              std::get<double>(value));
  });
  EXPECT_EQ(costs, (std::vector<double>{0, 2.5, 2.5, 2.5, 7, 7}));
}

TEST(Legend, EditsAreMadeInOrder) {
  EXPECT_EQ(read("....", {.edits = {closing("at:0,0:2,0"), opening("at:1,0")}}), "#.#.");
  EXPECT_EQ(read("....", {.edits = {opening("at:1,0"), closing("at:0,0:2,0")}}), "###.");
  EXPECT_EQ(read("#...", {.invert = true, .edits = {opening(mask_of("...#"))}}), ".##.");
  const Map fenced = kept(editor_map(), {.edits = {closing("layer:Things")}});
  EXPECT_TRUE(fenced.fences.east.contains({3, 0}));
  EXPECT_EQ(amended(fenced, {.edits = {opening("layer:Things")}}, load_marked).fences.east.width(),
            0);
}

TEST(Legend, NamedValuesAreFreeUnlessSomethingElseClosesThem) {
  const auto both_ways = [](const Reading& reading, LoadOptions options, const LoadOptions& later) {
    const std::string late = drawing(amended(kept(reading, options), later, load_marked).grid);
    options.named = later.named;
    options.weighted = later.weighted;
    EXPECT_EQ(drawing(kept(reading, options).grid), late);
    return late;
  };
  EXPECT_EQ(both_ways(number_map(), {}, {.named = {"3", "rock", "at:2,0"}}), "..###.#");
  EXPECT_EQ(both_ways(number_map(), {.wall = "3"}, {.named = {"0-5"}}), ".#####.");
  EXPECT_EQ(both_ways(number_map(), {.edits = {closing("at:1,0")}}, {.named = {"0-5"}}), ".#####.");
  EXPECT_EQ(both_ways(number_map(), {}, {.weighted = true}), "..####.");
  EXPECT_EQ(both_ways(number_map(), {.free = "0-1"}, {.weighted = true}), ".#####.");
  // Water under a wall stays a wall, and water on the layer of walls does not.
  EXPECT_EQ(both_ways(editor_map(), {}, {.named = {"2"}}), ".#....");
  EXPECT_HAS(error_of([] { return kept(editor_map(), {.weighted = true}); }), "--cost");
}

TEST(Legend, APassedOverSourceIsToldUntilItIsDealtWith) {
  Reading reading = editor_map();
  reading.passed_over = {{"collision shapes", "shapes:all", mask_of("#.....")}};
  EXPECT_EQ(spelled(warnings_of(kept(reading))),
            "collision shapes were not read as walls; add them with --close shapes:all\n");
  EXPECT_EQ(warnings_of(kept(reading, {.edits = {closing("at:0,0")}})), "");
  EXPECT_EQ(warnings_of(kept(reading, {.edits = {opening("shapes:all")}})), "");
}

TEST(Legend, AFormatSaysWhichOptionsItIgnores) {
  EXPECT_EQ(warnings_of(parse_map("#.", "", {.unknown = Unknown::free, .level = "One"})),
            "--level was ignored, since this is not an LDtk project\n--unknown was ignored, since "
            "this is not a ROS map\n");
}

TEST(Cells, AnotherFileIsLaidByFramesOrBySize) {
  const Folder folder;
  const auto file = [&](const std::string& name, std::string_view content) {
    return "file:" + folder.write(name, content).string();
  };
  const auto framed = [&](const std::string& frame) {
    return file("mask.yaml",
                "image: mask.pgm\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n" + frame);
  };
  folder.write("mask.pgm", "P2 3 1 255 0 205 0\n");
  Map map{Grid::from_rows({"......", "......", "......"})};
  EXPECT_EQ(picked(map, file("same.txt", "#.....\n......\n....##")), "#...../....../....##");
  EXPECT_HAS(error_of([&] { return picked(map, framed("resolution: 1\norigin: [0, 0, 0]")); }),
             "is 3 by 1 and this one is 6 by 3");
  map.frame = Frame{0.5, {10, 20}};
  EXPECT_EQ(picked(map, framed("resolution: 1\norigin: [10.5, 20, 0]")), "....../.##..#/.##..#");
  EXPECT_EQ(picked(map, framed("resolution: 0.5\norigin: [11, 20, 1.5707963268]")),
            ".#..../....../.#....");
  EXPECT_HAS(warned(map, framed("resolution: 1\norigin: [0, 0, 0]")),
             "nothing in that file lies over the map");
  EXPECT_HAS(error_of([&] { return warned(map, "file:absent.png"); }),
             "--ice file:absent.png: absent.png");
}

}  // namespace
}  // namespace labyrinth::test
