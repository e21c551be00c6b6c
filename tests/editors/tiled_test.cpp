#include <zlib.h>
#include <zstd.h>

#include "editor_files.hpp"
#include "formats/image_writers.hpp"

namespace labyrinth::test {
namespace {

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 3) {
    unsigned bits = 0;
    for (std::size_t j = i; j < i + 3; ++j)
      bits = bits << 8 | (j < bytes.size() ? bytes[j] & 255 : 0);
    for (std::size_t j = 0; j < 4; ++j)
      text += i + j <= bytes.size() ? digits[bits >> (18 - 6 * j) & 63] : '=';
  }
  return text;
}

std::string compressed(std::string bytes, std::string_view method) {
  if (method.empty()) return bytes;
  std::string packed(bytes.size() + 100, '\0');
  if (method == "zstd") {
    packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
    return packed;
  }
  z_stream stream{};
  deflateInit2(&stream, 1, Z_DEFLATED, method == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = bytes.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

const std::string no_walls = "<objectgroup name='collision'/>";

TEST(Tiled, ReadsEveryEncoding) {
  const std::string rows = "#../.##";
  const std::string csv = "1,0,2147483648,\n0,3758096386,7";
  EXPECT_EQ(read(tmx(csv_layer("walls", csv))), rows);
  EXPECT_EQ(read(tmj("{'type':'tilelayer','name':'walls','data':[" + csv + "]}")), rows);
  EXPECT_EQ(read(tmx("<layer name='walls'><data><tile gid='1'/><tile/><tile/><tile gid='0'/><tile "
                     "gid='2'/><tile gid='7'/></data></layer>")),
            rows);
  std::string bytes;
  for (const std::int64_t gid : {1U, 0U, 0x10000000U, 0U, 0xE0000002U, 7U})
    bytes += little_endian(gid);
  for (const std::string method : {"", "zlib", "gzip", "zstd"}) {
    const auto xml = [&](const std::string& packed) {
      return read(tmx("<layer name='walls'><data encoding='base64' compression='" + method +
                      "'>\n " + base64(packed) + "\n</data></layer>"));
    };
    const std::string packed = compressed(bytes, method);
    EXPECT_EQ(xml(packed), rows);
    EXPECT_EQ(read(tmj("{'data':'" + base64(packed) + "','compression':'" + method +
                       "','encoding':'base64','type':'tilelayer','name':'walls'}")),
              rows);
    EXPECT_HAS(xml(packed.substr(0, packed.size() - 3)), "in layer 'walls': its ");
    EXPECT_HAS(xml(compressed(std::string(100000, '\0'), method)),
               "more than the limit that its size sets, 6 tiles");
  }
}

TEST(Tiled, ChoosesLayers) {
  const std::string ground = csv_layer("Ground", "1,1,1,2,2,0");
  const std::string walls =
      csv_layer("Walls", "1,0,0,0,0,0") + csv_layer("obstacle", "0,1,0,0,0,0");
  const std::string all =
      ground + walls + "<group name='logic'>" + csv_layer("COLLISIONS", "0,0,0,0,0,1") + "</group>";
  EXPECT_EQ(read(tmx(all)), ".../..#");
  EXPECT_EQ(read("// notes\n" + tmj("{'type':'tilelayer','name':'wall','data':[0,0,0,0,0,1]}"), {},
                 "a.tmj"),
            ".../..#");
  EXPECT_EQ(read(tmx(ground + walls)), "##./...");
  EXPECT_EQ(read(tmx(all), {.layers = {"walls", "logic"}}), "#../..#");
  EXPECT_EQ(read(tmx(all), {.layers = {"logic/COLLISIONS"}}), ".../..#");
  EXPECT_EQ(read(tmx(ground), {.wall = "2-5"}), ".../##.");
  EXPECT_EQ(read(tmx(ground), {.free = "2"}), "###/...");
  EXPECT_EQ(read(tmx(ground), {.invert = true, .layers = {"Ground"}}), ".../..#");
  EXPECT_HAS(read(tmx(ground)), "choose with --layer from 'Ground'");
  EXPECT_HAS(read(tmx(all), {.layers = {"roof"}}), "no layer is named 'roof'");
}

TEST(Tiled, FindsCollidingTilesInAnyTileset) {
  const Folder folder;
  folder.write("sets/a.tsx",
               "<tileset><tile id='1'><properties><property name='collides' type='bool' "
               "value='true'/></properties></tile>"
               "<tile id='0'><properties><property name='collides' "
               "value='false'/></properties></tile></tileset>");
  folder.write("sets/b.json",
               R"({"tiles":[{"id":2,"properties":[{"name":"collides","value":true}]}]})");
  folder.write("sets/old.json", R"({"tileproperties":{"0":{"collides":true}}})");
  const std::string text =
      tmx("<tileset firstgid='10' source='sets/b.json'/><tileset firstgid='1' source='sets/a.tsx'/>"
          "<tileset firstgid='20' source='sets\\old.json'/>" +
          csv_layer("ground", "1,2147483650,11,12,20,21"));
  const Map map = load(folder.write("level.tmx", text));
  EXPECT_EQ(drawing(map.grid), ".#./##.");
  EXPECT_EQ(map.files.size(), 4);
  EXPECT_HAS(read(text), "a tileset is missing");
  EXPECT_HAS(warnings_of(parse_map(replaced(text, "ground", "walls"))),
             "'sets/b.json': cannot read");
}

TEST(Tiled, ReadsInfiniteMaps) {
  const Map xml =
      parse_map(tmx("<layer name='walls'><data encoding='csv'><chunk x='-2' y='-1' width='2' "
                    "height='1'>1,0</chunk>"
                    "<chunk x='0' y='0' width='1' height='2'>0,1</chunk></data></layer><layer "
                    "name='bare'><data encoding='csv'/></layer>"
                    "<objectgroup><object name='start' x='-5' y='5'/></objectgroup>",
                    "width='30' height='20' infinite='1'"));
  EXPECT_EQ(drawing(xml.grid), "#../.../..#");
  EXPECT_EQ(markers_of(xml), "start@1,1");
  EXPECT_HAS(warnings_of(xml), "cell 0,0 is tile -2,-1");
  EXPECT_EQ(read(tmj("{'type':'tilelayer','name':'walls','startx':-2,'chunks':[{'x':-2,'y':-1,'"
                     "width':2,'height':1,'data':[1,0]},"
                     "{'x':0,'y':0,'width':1,'height':2,'data':[0,1]}]}",
                     "'infinite':true,")),
            "#../.../..#");
}

TEST(Tiled, ObjectsAreMarkers) {
  const Folder folder;
  folder.write("parts/chest.tx",
               "<template><tileset firstgid='5' source='things.tsx'/><object name='gold' gid='6' "
               "width='10' height='10'/></template>");
  folder.write("parts/things.tsx", "<tileset><tile id='1' type='chest'/></tileset>");
  const Map map = load(folder.write(
      "level.tmx",
      tmx(no_walls +
          "<tileset firstgid='1' objectalignment='topleft'/><group offsetx='10'><objectgroup>"
          "<object name='a' x='0' y='0' width='20' height='10'/><object class='b' x='-10' "
          "y='10'><point/></object>"
          "<object name='c' x='20' y='0' width='20' height='10' rotation='90'/><object name='d' "
          "gid='1' x='0' y='10' width='10' height='10'/>"
          "<object template='parts/chest.tx' x='0' y='10'/><object name='e' x='0' y='0'><polygon "
          "points='0,0 -10,0 0,20'/></object>"
          "<object name='far' x='99' y='0'/><object x='0' y='0'/></objectgroup></group>")));
  EXPECT_EQ(markers_of(map), "a@1,0:2,0 /b@0,1 c@2,0:2,1 d@1,1 gold/chest@1,0 e@0,0:0,1");
  EXPECT_HAS(warnings_of(map), "left out: 'far'");
  const std::string json =
      tmj("{'type':'objectgroup','name':'walls'},{'type':'group','layers':[{'type':'objectgroup','"
          "objects':["
          "{'name':'a','type':'door','x':12.5,'y':19,'point':true},{'name':'b','x':0,'y':0,'"
          "polyline':[{'x':0,'y':2},{'x':20,'y':2}]}]}]}");
  EXPECT_EQ(markers_of(parse_map(json)), "a/door@1,1 b@0,0:1,0");
  const std::string isometric =
      replaced(replaced(tmx(no_walls + "<objectgroup><object name='a' x='25' y='5'/><object "
                                       "name='b' gid='1' x='10' y='20'/></objectgroup>"),
                        "orthogonal", "isometric"),
               "tilewidth='10'", "tilewidth='20'");
  EXPECT_EQ(markers_of(parse_map(isometric)), "a@2,0 b@0,1");
}

TEST(Tiled, ShapesOnAWallLayerBlockTheCellsThatTheyOverlap) {
  const auto painted = [](const std::string& object) {
    return read(
        tmx("<objectgroup name='Collision'>" + object + "</objectgroup>", "width='4' height='3'"));
  };
  EXPECT_EQ(painted("<object x='10' y='10' width='20' height='10'/>"), "..../.##./....");
  EXPECT_EQ(painted("<object x='-99' y='8' width='111' height='1'/>"), "##../..../....");
  EXPECT_EQ(painted("<object x='0' y='0'><polygon points='0,0 30,0 0,30'/></object>"),
            "###./##../#...");
  EXPECT_EQ(painted("<object x='5' y='5'><polyline points='0,0 30,0 30,20'/></object>"),
            "####/...#/...#");
  EXPECT_EQ(painted("<object x='3' y='3' width='24' height='24'><ellipse/></object>"),
            "###./###./###.");
  EXPECT_EQ(painted("<object x='10' y='10'><point/></object>"), "..../.#../....");
}

TEST(Tiled, RefusesByName) {
  for (const char* kind : {"hexagonal", "staggered"})
    EXPECT_HAS(read(replaced(tmx(no_walls), "orthogonal", kind)), kind);
  EXPECT_HAS(read(tmj("{'type':'TileLayer','name':'walls'}")), "unknown type 'TileLayer'");
  EXPECT_HAS(read("<tileset/>"), "a Tiled tileset, not a map");
  EXPECT_HAS(read(R"({"type": "template"})"), "a Tiled template, not a map");
  EXPECT_HAS(read(tmx("\n<layer>")), "line 3, column 10: this is not valid XML");
  EXPECT_HAS(read("{\"a\":\n [1,,]}"), "line 2, column 5: this is not valid JSON");
  EXPECT_HAS(read(tmx(csv_layer("walls", "1,2,3"))), "holds 3 tiles, but its size needs 6");
  EXPECT_HAS(read(tmx(csv_layer("walls", "1,2,x"))), "'x' is not a tile number");
  EXPECT_HAS(read(tmx(no_walls, "width='3.5' height='2'")),
             "the map's width must be a whole number");
}

TEST(Tiled, KeepsItsLimits) {
  const std::string deep(1000, '.');
  EXPECT_HAS(read(tmx(replaced(deep, ".", "<group>") + replaced(deep, ".", "</group>"))),
             "limit: groups are nested past the limit of 64");
  EXPECT_HAS(read("{\"a\":" + std::string(100000, '[')), "limit: the JSON is nested past");
  EXPECT_HAS(read(tmx(no_walls, "width='100000' height='100000'")),
             "limit: the map is 100000 by 100000");
  EXPECT_HAS(
      read(tmx(csv_layer("walls", "") + csv_layer("walls", ""), "width='30000' height='30000'")),
      "limit: the layers together unpack");
  const Folder folder;
  folder.write("loop.tsx", "<tileset source='./loop.tsx'/>");
  const auto with_tileset = [&](const std::string& name) {
    return error_of([&] {
      return load(folder.write("level.tmx", tmx("<tileset source='" + name + "'/>" + no_walls)));
    });
  };
  EXPECT_HAS(with_tileset("loop.tsx"), "'loop.tsx' refers to itself");
  EXPECT_HAS(with_tileset("level.tmx"), "expected a Tiled tileset, not 'map'");
}

}  // namespace
}  // namespace labyrinth::test
