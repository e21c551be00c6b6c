// What a Tiled map says beside its walls, and the sources of walls that it holds.

#include "editor_files.hpp"

namespace labyrinth::test {
namespace {

std::string property(const std::string& name, const std::string& value,
                     const std::string& type = "string") {
  return "<property name='" + name + "' type='" + type + "' value='" + value + "'/>";
}

std::string properties(const std::string& list) { return "<properties>" + list + "</properties>"; }

/// Tile 1 is plain, 2 collides, 3 has a shape, and 4 costs 5.
const std::string tileset = "<tileset firstgid='1' name='land'><tile id='1'>" +
                            properties(property("Collides", "true", "bool")) +
                            "</tile><tile id='2'><objectgroup><object width='10' "
                            "height='10'/></objectgroup></tile><tile id='3'>" +
                            properties(property("cost", "5", "int") + property("enter_from", "")) +
                            "</tile></tileset>";

TEST(TiledProperties, ComeFromObjectTemplateTileAndClassInThatOrder) {
  const Folder folder;
  folder.write(
      "game.tiled-project",
      json("{'folders':['maps'],'propertyTypes':[{'name':'Door','type':'class','members':["
           "{'name':'a','type':'int','value':1},{'name':'b','type':'int','value':1},"
           "{'name':'c','type':'int','value':1},{'name':'d','type':'int','value':1},"
           "{'name':'lock','type':'class','propertyType':'Lock','value':{'pins':5}}]},"
           "{'name':'Lock','type':'class','members':[{'name':'pins','type':'int','value':3},"
           "{'name':'rusty','type':'bool','value':false}]}]}"));
  const auto three = [](const char* value) {
    return property("c", value, "int") + property("d", value, "int");
  };
  folder.write("things.tsx", "<tileset name='things'><tile id='2' class='Door'>" +
                                 properties(property("b", "2", "int") + three("2")) +
                                 "</tile></tileset>");
  folder.write("door.tx", "<template><tileset firstgid='1' source='things.tsx'/><object gid='3'>" +
                              properties(three("3")) + "</object></template>");
  const std::string text =
      tmx("<objectgroup name='walls'/><objectgroup><object template='../door.tx' x='10' y='10'>" +
          properties(property("d", "4", "int")) + "</object></objectgroup>");
  const Map map = load(folder.write("maps/level.tmx", text), {.keep_values = true});
  EXPECT_EQ(properties_of(map.markers.at(0)), "a=1 b=2 c=3 d=4 lock.pins=5 lock.rusty=false");
  EXPECT_EQ(selected(map, "property:lock.pins=5"), ".#./...");
  EXPECT_EQ(selected(map, "tileset:things:2"), ".#./...");
  EXPECT_EQ(warnings_of(map), "");
  EXPECT_EQ(properties_of(load(folder.write("elsewhere/level.tmx", text)).markers.at(0)),
            "b=2 c=3 d=4");
  folder.write("game.tiled-project", "{\"folders\":");
  EXPECT_HAS(warnings_of(load(folder.path() / "maps/level.tmx")), "'game.tiled-project', line 1");
}

TEST(TiledProperties, ReadAlikeInXmlAndJson) {
  const std::string expected =
      "exits='2,1;0,0' layer.data='x' layer.deep.on=true note='two\nlines' "
      "sides='up,3' speed=1.5 to='2,1'";
  const Map xml = parse_map(
      tmx("<objectgroup name='walls'/><objectgroup><object id='1' name='a'>" +
          properties(property("speed", "1.5", "float") + property("to", "2", "object") +
                     property("nowhere", "0", "object") +
                     "<property name='note'>two\nlines</property>"
                     "<property name='sides' type='list'><item value='up'/><item type='int' "
                     "value='3'/></property>"
                     "<property name='exits' type='list'><item type='object' value='2'/><item "
                     "type='object' value='1'/></property>"
                     "<property name='layer' type='class'>" +
                     properties(property("data", "x") + "<property name='deep' type='class'>" +
                                properties(property("on", "true", "bool")) + "</property>") +
                     "</property>") +
          "</object><object id='2' x='25' y='15'/></objectgroup>"));
  EXPECT_EQ(properties_of(xml.markers.at(0)), expected);
  const Map twin = parse_map(
      tmj("{'type':'objectgroup','name':'walls'},{'type':'objectgroup','objects':[{'id':1,'name':'"
          "a','properties':["
          "{'name':'speed','type':'float','value':1.5},{'name':'to','type':'object','value':2},"
          "{'name':'nowhere','type':'object','value':0},{'name':'note','type':'string','value':'"
          "two\\nlines'},"
          "{'name':'sides','type':'list','value':[{'type':'string','value':'up'},{'type':'int','"
          "value':3}]},"
          "{'name':'exits','type':'list','value':[{'type':'object','value':2},{'type':'object','"
          "value':1}]},"
          "{'name':'layer','type':'class','value':{'data':'x','deep':{'on':true}}}]},{'id':2,'x':"
          "25,'y':15}]}"));
  EXPECT_EQ(properties_of(twin.markers.at(0)), expected);
}

TEST(TiledProperties, NameCells) {
  const Map map = parse_map(
      tmx(tileset + "<tileset firstgid='9' name='sea'/>" + csv_layer("walls", "0,0,0,0,0,1") +
          "<group name='ground'>" + csv_layer("low", "4,2147483652,9,10,0,0") +
          "</group><objectgroup name='things'><object gid='4' x='10' y='20'>" +
          properties(property("cost", "7", "int")) + "</object></objectgroup>"),
      {}, {.keep_values = true});
  EXPECT_EQ(selected(map, "layer:ground"), "###/#..");
  EXPECT_EQ(selected(map, "layer:things"), ".../.#.");
  EXPECT_EQ(selected(map, "property:cost"), "##./.#.");
  EXPECT_EQ(selected(map, "property:cost=7"), ".../.#.");
  EXPECT_EQ(selected(map, "property:enter_from="), "##./.#.");
  EXPECT_EQ(selected(map, "tileset:sea:1"), ".../#..");
  EXPECT_EQ(selected(map, "9-10"), "..#/#..");
  EXPECT_EQ(read(tmx(tileset + csv_layer("walls", "1,4,0,0,0,0")), {.named = {"4"}}), "#../...");
}

TEST(TiledProperties, MakeTileObjectsCollide) {
  const std::string objects =
      "<objectgroup><object gid='2' x='0' y='10'/><object gid='2' x='10' y='10'>" +
      properties(property("Collides", "false", "bool")) +
      "</object><object x='20' y='10' width='10' height='10'>" +
      properties(property("collides", "true", "bool")) + "</object></objectgroup>";
  EXPECT_EQ(read(tmx(tileset + objects)), "#../..#");
}

TEST(TiledWallSources, ThatArePassedOverEachGetAWarningThatSaysHowToAddThem) {
  const std::string ground = tileset + csv_layer("ground", "1,2,3,1,1,1");
  const std::string all =
      tmx(ground + csv_layer("Collision", "1,0,0,0,0,0") + "<group name='Walls'>" +
          csv_layer("north", "0,0,0,1,0,0") + "</group>");
  EXPECT_EQ(read(all), "#../...");
  LoadOptions options;
  for (const std::string cells : {"layer:Walls", "property:collides", "shapes:all"}) {
    const Map map = parse_map(all, {}, options);
    EXPECT_EQ(map.warnings.size(), 3 - options.edits.size());
    EXPECT_HAS(warnings_of(map), "--close " + cells);
    options.edits.push_back({.cells = cells});
  }
  EXPECT_EQ(read(all, options), "###/#..");
  EXPECT_EQ(warnings_of(parse_map(all, {}, options)), "");

  EXPECT_EQ(read(tmx(ground)), ".#./...");
  EXPECT_HAS(warnings_of(parse_map(tmx(ground))), "--close shapes:all");
  EXPECT_HAS(warnings_of(parse_map(tmx(ground), {}, {.wall = "3"})), "--close property:collides");
  EXPECT_EQ(warnings_of(parse_map(tmx(ground + csv_layer("walls", "0,1,1,0,0,0")))), "");
}

TEST(TiledWallSources, ALegendForALayerOfObjectsGetsAWarning) {
  const std::string map = tmx(csv_layer("ground", "1,2,1,1,1,1") + "<objectgroup name='walls'/>");
  EXPECT_HAS(warnings_of(parse_map(map, {}, {.wall = "2"})), "--close 2");
}

TEST(TiledTemplates, ThatAreMissingAreAWarningUnlessTheyAreWalls) {
  const std::string objects = "<object template='gone.tx' name='a' x='15' y='5'/></objectgroup>";
  const Map map = parse_map(tmx("<objectgroup name='walls'/><objectgroup>" + objects));
  EXPECT_EQ(markers_of(map), "a@1,0");
  EXPECT_HAS(warnings_of(map), "'gone.tx'");
  EXPECT_HAS(read(tmx("<objectgroup name='walls'>" + objects)),
             "in layer 'walls': in the template 'gone.tx'");
}

TEST(TiledProperties, KeepTheirLimits) {
  const auto times = [](std::size_t count, const std::string& text) {
    return replaced(std::string(count, '.'), ".", text);
  };
  const std::string walls = "<objectgroup name='walls'/>";
  EXPECT_HAS(
      read(tmx(walls + "<objectgroup><object>" + times(100, "<properties><property type='class'>") +
               times(100, "</property></properties>") + "</object></objectgroup>")),
      "properties are nested past the limit of 64");
  EXPECT_HAS(read(tmx("<tileset firstgid='1'><tile id='0'>" +
                      properties(property("a", std::string(1 << 20, 'x'))) +
                      "</tile></tileset><objectgroup name='walls'>" +
                      times(200, "<object gid='1'/>") + "</objectgroup>")),
             "past the limit of 268435456 bytes");
  std::string layers;
  for (int i = 0; i <= 1 << 16; ++i) layers += "<group/>";
  EXPECT_HAS(read(tmx(layers)), "limit: the map is past the limit of 65536 layers");
}

}  // namespace
}  // namespace labyrinth::test
