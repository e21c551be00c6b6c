#include "editor_files.hpp"
#include "formats/levels.hpp"

namespace labyrinth::test {
namespace {

const std::string definitions =
    "'defs':{'layers':[{'uid':1,'intGridValues':[{'value':3,'identifier':'water'},"
    "{'value':1,'identifier':'rock'},{'value':2,'identifier':null}]}],"
    "'entities':[{'uid':5,'width':10,'height':20,'pivotX':0.5,'pivotY':1}],"
    "'tilesets':[{'uid':7,'identifier':'Cave','enumTags':[{'enumValueId':'Ice','tileIds':[0]}]}]}";

/// Later keys replace earlier ones.
std::string layer(const std::string& name, const std::string& type, const std::string& rest) {
  return "{'__identifier':'" + name + "','__type':'" + type +
         "','__cWid':3,'__cHei':2,'__gridSize':10," + rest + "}";
}

std::string int_grid(const std::string& name, const std::string& cells,
                     const std::string& more = "") {
  return layer(name, "IntGrid", more + "'layerDefUid':1,'intGridCsv':[" + cells + "]");
}

std::string entities(const std::string& list, const std::string& more = "") {
  return layer("Things", "Entities", more + "'intGridCsv':[],'entityInstances':[" + list + "]");
}

std::string level(const std::string& name, const std::string& layers) {
  return "{'identifier':'" + name + "','iid':'id-" + name +
         "','pxWid':25,'pxHei':20,'layerInstances':[" + layers + "]}";
}

std::string project_of(const std::string& levels) {
  return json("{'jsonVersion':'1.5.3'," + definitions + ",'levels':[" + levels + "]}");
}

std::string project(const std::string& layers) { return project_of(level("A", layers)); }

const std::string open_floor = int_grid("Walls", "0,0,0,0,0,0");

TEST(Ldtk, ChoosesItsWallLayers) {
  const std::string ground = int_grid("Ground", "1,1,0,0,0,0");
  const std::string zones = layer("Zones", "IntGrid", "'intGridCsv':[0,0,0,1,0,0]");
  const std::string collisions = int_grid("Collisions", "0,0,1,0,0,0");
  const Map only =
      parse_map(project(ground + "," + layer("Walls", "AutoLayer", "'autoLayerTiles':[]")));
  EXPECT_EQ(drawing(only.grid), "##./...");
  EXPECT_EQ(only.format + " " + only.level + warnings_of(only), "ldtk A");
  EXPECT_EQ(read("// notes\n" + project(ground)), "##./...");
  EXPECT_EQ(read(project(ground + "," + collisions)), "..#/...");
  EXPECT_EQ(read(project(ground + "," + zones), {.layers = {"ground", "Zones"}}), "##./#..");
  EXPECT_EQ(read(project(ground + "," + zones), {.wall = "rock"}), "##./...");
  EXPECT_HAS(read(project(ground + "," + zones)), "choose with --layer from 'Zones', 'Ground'");
  EXPECT_HAS(read(project(entities(""))), "the level has no IntGrid layer");
  EXPECT_HAS(warnings_of(parse_map(project(collisions + "," + int_grid("Walls", "1,0,0,0,0,0")))),
             "--close layer:Walls");
}

TEST(Ldtk, KnowsValuesByNumberAndByName) {
  const std::string text = project(int_grid("Walls", "1,2,3,0,0,0"));
  EXPECT_EQ(read(text), "###/...");
  EXPECT_HAS(warnings_of(parse_map(text)),
             "'rock' (1), 2, 'water' (3); name the walls with --wall");
  EXPECT_EQ(read(text, {.wall = "rock,2"}), "##./...");
  EXPECT_EQ(warnings_of(parse_map(text, {}, {.wall = "rock,2"})), "");
  EXPECT_EQ(read(text, {.free = "water"}), "##./...");
  EXPECT_EQ(read(text, {.wall = "0"}), ".../###");
  EXPECT_EQ(read(text, {.named = {"water"}}), "##./...");
  EXPECT_HAS(read(text, {.wall = "rock", .free = "2"}),
             "the value 'water' (3) must be in exactly one");
  EXPECT_HAS(warnings_of(parse_map(text, {}, {.wall = "lava"})), "rock");
  EXPECT_EQ(read(project(open_floor + "," + int_grid("Fluids", "3,0,0,0,0,1")), closing("water")),
            "#../...");
}

TEST(Ldtk, ReadsVersionsBeforeTheDenseGrid) {
  const std::string text = replaced(
      project(layer("Ground", "IntGrid",
                    "'layerDefUid':1,'intGrid':[{'coordId':4,'v':1},{'coordId':0,'v':0}]") +
              "," + entities("{'__identifier':'Player','defUid':5,'px':[25,20]}")),
      "\"value\":", "\"color\":");
  EXPECT_EQ(read(text), "#../.#.");
  EXPECT_EQ(read(text, {.wall = "rock"}), ".../.#.");
  EXPECT_EQ(read(text, {.wall = "0"}), ".##/#.#");
  EXPECT_EQ(markers_of(parse_map(text)), "Player@2,0:2,1");
}

TEST(Ldtk, LaysLayersOfAnyGridAndOffsetOnOne) {
  const std::string fine = int_grid("Fine", "0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0",
                                    "'__gridSize':5,'__cWid':5,'__cHei':4,");
  const std::string both = project(int_grid("Walls", "1,0,0,0,0,0") + "," + fine);
  EXPECT_EQ(read(both, {.layers = {"Walls", "Fine"}}), "##..#/##.../...../#....");
  EXPECT_EQ(read(both, closing("layer:Fine")), "#.#/#..");
  EXPECT_EQ(read(project(
                int_grid("Walls", "1,0,1,0,0,0", "'__pxTotalOffsetX':10,'__pxTotalOffsetY':10,"))),
            ".../.#.");
  const std::string key = "{'__identifier':'Key','px':[12,0],'width':2,'height':2}";
  const Map shifted = parse_map(project(int_grid("Walls", "0,1,0,0,0,0", "'__pxTotalOffsetX':4,") +
                                        "," + entities(key, "'__pxTotalOffsetY':10,")));
  EXPECT_EQ(drawing(shifted.grid) + " " + markers_of(shifted) + warnings_of(shifted),
            ".#./... Key@0,1");
}

TEST(Ldtk, NamesTilesByLayerTilesetAndTag) {
  const std::string text =
      project(open_floor + "," +
              layer("Floor", "Tiles",
                    "'__tilesetDefUid':7,'gridTiles':[{'px':[0,0],'t':0},{'px':[20,10],'t':4}]"));
  const Map map = parse_map(text, {}, {.keep_values = true});
  EXPECT_EQ(selected(map, "layer:Floor"), "#../..#");
  EXPECT_EQ(selected(map, "tileset:Cave:4"), ".../..#");
  EXPECT_EQ(selected(map, "property:Ice"), "#../...");
  EXPECT_EQ(read(text, {.layers = {"Floor"}}), "#../..#");
}

TEST(Ldtk, EntitiesAreMarkersWithTheirFields) {
  const auto field = [](const std::string& name, const std::string& value) {
    return "{'__identifier':'" + name + "','__value':" + value + "}";
  };
  const std::string fields = field("life", "3") + "," + field("awake", "false") + "," +
                             field("bag", "['Key',null,'Map']") + "," + field("none", "null") +
                             "," + field("empty", "[]") + "," +
                             field("patrol", "[{'cx':1,'cy':0},{'cx':2,'cy':1}]") + "," +
                             field("opens", "{'entityIid':'door','levelIid':'id-A'}") + "," +
                             field("next", "{'entityIid':'x','levelIid':'id-B'}");
  const std::string things = entities(
      "{'__identifier':'PlayerStart','px':[5,20],'__pivot':[0.5,1],'width':12,'height':12,'"
      "fieldInstances':[" +
      fields +
      "]},"
      "{'__identifier':'Door','iid':'door','px':[20,0],'__pivot':[0,0],'width':4,'height':20},"
      "{'__identifier':'Lost','px':[90,0]}");
  const std::string text =
      project_of(level("A", open_floor + "," + things) + "," + level("B", open_floor));
  const Map map = parse_map(text, {}, {.level = "A", .keep_values = true});
  EXPECT_EQ(markers_of(map), "PlayerStart@0,1 Door@2,0:2,1");
  EXPECT_EQ(properties_of(map.markers[0]),
            "life=3 awake=false bag='Key,Map' patrol='1,0;2,1' opens='2,0:2,1' next='level:B'");
  EXPECT_EQ(default_from(map).source, "marker PlayerStart");
  EXPECT_EQ(selected(map, "property:bag=Map"), ".../#..");
  EXPECT_EQ(selected(map, "property:awake"), ".../...");
  EXPECT_HAS(warnings_of(map), "left out: 'Lost'");
  EXPECT_EQ(read(text, {.layers = {"Things"}, .level = "A"}), "..#/#.#");
}

TEST(Ldtk, ChoosesALevelOfAnyWorld) {
  const auto one_wall = [](const std::string& name, const std::string& cells) {
    return level(name, int_grid("Walls", cells));
  };
  const Folder folder;
  const std::filesystem::path path = folder.write(
      "game.json",
      json("{'jsonVersion':'1.5.3','levels':[],'worlds':[{'identifier':'Up','levels':[" +
           one_wall("Hall", "1,0,0,0,0,0") + "," + one_wall("Roof", "0,1,0,0,0,0") +
           "]},{'identifier':'Down','levels':[" + one_wall("Hall", "0,0,1,0,0,0") + "]}]}"));
  const auto chosen = [&](const std::string& name) {
    return drawing(load(path, {.level = name}).grid);
  };
  EXPECT_EQ(detail::Levels(path, {}).names(),
            (std::vector<std::string>{"Up/Hall", "Roof", "Down/Hall"}));
  EXPECT_EQ(detail::Levels(folder.write("plain.txt", "#."), {}).names().size(), 0);
  detail::Levels levels(path, {});
  for (const char* name : {"Roof", "Up/Hall", "Down/Hall", "Roof"})
    EXPECT_EQ(drawing(levels.load({.level = name}).grid), chosen(name));
  EXPECT_EQ(chosen("Down/Hall"), "..#/...");
  EXPECT_EQ(chosen("roof"), ".#./...");
  EXPECT_EQ(chosen("id-Roof"), ".#./...");
  EXPECT_HAS(error_of([&] { return chosen(""); }),
             "3 levels; choose with --level from 'Up/Hall', 'Roof', 'Down/Hall'");
  EXPECT_HAS(error_of([&] { return chosen("Hall"); }), "several levels are named 'Hall'");
  EXPECT_HAS(error_of([&] { return chosen("Cellar"); }), "no level is named 'Cellar'");
}

TEST(Ldtk, ReadsLevelsInFilesOfTheirOwn) {
  const Folder folder;
  const std::string own = json(level("A", int_grid("Walls", "1,3,0,0,0,0")));
  const std::filesystem::path alone = folder.write("game/A.ldtkl", own);
  EXPECT_EQ(drawing(load(alone, {.wall = "3"}).grid), ".#./...");
  const std::filesystem::path path = folder.write(
      "game.ldtk",
      project_of("{'identifier':'A','layerInstances':null,'externalRelPath':'game/A.ldtkl'},"
                 "{'identifier':'B','layerInstances':null,'externalRelPath':'game/B.ldtkl'}"));
  for (const std::filesystem::path& file : {path, alone}) {
    const Map map = load(file, {.wall = "rock", .level = "A"});
    EXPECT_EQ(drawing(map.grid), "#../...");
    EXPECT_EQ(map.files.size(), 2);
  }
  EXPECT_HAS(error_of([&] { return load(path, {.level = "B"}); }), "in 'B.ldtkl': cannot read");
}

TEST(Ldtk, RefusesByName) {
  EXPECT_HAS(read(project(int_grid("Walls", "1,0"))),
             "in layer 'Walls': its 'intGridCsv' holds 2 cells, but 3 by 2 needs 6");
  EXPECT_HAS(read(project(int_grid("Walls", "1,0,0,0,0,-1"))),
             "'intGridCsv' must be a list of whole numbers");
  EXPECT_HAS(read(project(layer("Walls", "IntGrid", "'intGrid':[{'coordId':6,'v':0}]"))),
             "names cell 6, but it has 6 cells");
  EXPECT_HAS(read(project(int_grid("Walls", "", "'__gridSize':0,"))),
             "'__gridSize' must be at least 1");
  EXPECT_HAS(read(project(int_grid("Walls", "", "'__cWid':'3',"))), "'__cWid' must be a number");
  EXPECT_HAS(read(project(open_floor + "," + entities("{'px':[1]}"))),
             "'px' must be a list of two numbers");
  EXPECT_HAS(read("{\"defs\": [1],\n }"),
             "line 2, column 2: this is not valid JSON: unexpected '}'");
  EXPECT_HAS(read(project_of("")), "it has no levels");
  EXPECT_HAS(read(project(open_floor).substr(0, 100)), "this is not valid JSON: it is cut off");
}

TEST(Ldtk, KeepsItsLimits) {
  EXPECT_HAS(read("{\"defs\":" + std::string(100000, '[')), "limit: the JSON is nested past");
  EXPECT_HAS(read(replaced(project(open_floor), ":25,", ":1e12,")),
             "limit: the map is 100000000000 by 2");
  EXPECT_HAS(
      read(project(layer("Walls", "IntGrid", "'__cWid':100000,'__cHei':100000,'intGrid':[]"))),
      "the layers together unpack past the limit");
  std::string levels = "{}";
  for (int i = 0; i < 1 << 16; ++i) levels += ",{}";
  EXPECT_HAS(read(project_of(levels)), "limit: the project is past the limit of 65536 levels");
}

}  // namespace
}  // namespace labyrinth::test
