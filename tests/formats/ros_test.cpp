#include "fixtures.hpp"
#include "image_writers.hpp"

namespace labyrinth::test {
namespace {

const std::string floor_plan =
    "image: images/floor.pgm\nresolution: 0.05\norigin: [-1.0, 2.0, 0]\nnegate: 0\n"
    "occupied_thresh: 0.65\nfree_thresh: 0.196\n";

Map ros_map(const std::string& yaml, const LoadOptions& options = {},
            const std::string& image = "P2 6 1 255 0 89 90 205 206 254") {
  const Folder folder;
  folder.write("images/floor.pgm", image);
  return load(folder.write("floor.yaml", yaml), options);
}

TEST(Ros, FollowsThresholdsAndModes) {
  const LoadOptions open{.unknown = Unknown::free};
  EXPECT_EQ(drawing(ros_map(floor_plan).grid), "####..");
  EXPECT_EQ(drawing(ros_map(floor_plan, open).grid), "##....");
  EXPECT_EQ(drawing(ros_map(replaced(floor_plan, "negate: 0", "negate: true")).grid), ".#####");
  EXPECT_EQ(drawing(ros_map(floor_plan + "mode: Scale\n", open).grid), "###...");
  EXPECT_EQ(drawing(ros_map(floor_plan + "mode: raw\n").grid), ".#####");
  EXPECT_EQ(drawing(ros_map(floor_plan + "mode: raw\n", open).grid), ".##...");
  EXPECT_EQ(drawing(ros_map(replaced(floor_plan, "0.196", "0"), {}, "P2 2 1 255 254 255").grid),
            "#.");
  const std::string translucent =
      png_file(2, 1, {PNG_COLOR_TYPE_GA}, [](int x, int) { return std::vector{255, 254 + x}; });
  EXPECT_EQ(drawing(ros_map(floor_plan, {}, translucent).grid), "#.");
  EXPECT_EQ(drawing(ros_map(floor_plan, open, translucent).grid), "..");
}

TEST(Ros, WarnsWhenUnknownGreyIsFree) {
  const Map map = ros_map(replaced(floor_plan, "0.196", "0.25"));
  EXPECT_EQ(drawing(map.grid), "###...");
  EXPECT_HAS(warnings_of(map), "makes grey 205 free");
  EXPECT_EQ(warnings_of(ros_map(floor_plan)), "");
}

TEST(Ros, WarnsOfAYawAndOfAnImageReadAlone) {
  EXPECT_HAS(warnings_of(ros_map(replaced(floor_plan, "2.0, 0]", "2.0, 0.2]"))), "yaw of 0.2");
  const Folder folder;
  const auto image = folder.write("floor.pgm", "P2 3 1 255 0 205 254");
  EXPECT_HAS(warnings_of(load(image)), "give the map's YAML file instead, or --wall 0-205");
  folder.write("floor.yaml", "not: [a map");
  EXPECT_HAS(warnings_of(load(image)), "or --wall 0-205");
  folder.write("floor.yaml", replaced(floor_plan, "images/", ""));
  EXPECT_HAS(warnings_of(load(image)), "give 'floor.yaml' instead");
  EXPECT_EQ(warnings_of(load(image, {.wall = "0-205"})), "");
}

TEST(Ros, KeepsItsGreysAsValues) {
  const Map map = ros_map(floor_plan, {.keep_values = true});
  EXPECT_EQ(select_cells(map, "90-205").bytes(), (std::vector<std::uint8_t>{0, 0, 1, 1, 0, 0}));
}

TEST(Ros, KeepsItsFrameAndFiles) {
  const Map map = ros_map(replaced(replaced(floor_plan, "\n", " # note\r\n"), ": ", ":\u00A0"));
  EXPECT_EQ(map.format, "ros");
  EXPECT_DOUBLE_EQ(to_world(map, {2, 0}).x, -0.875);
  EXPECT_DOUBLE_EQ(to_world(map, {2, 0}).y, 2.025);
  ASSERT_EQ(map.files.size(), 2);
  EXPECT_EQ(map.files[1].filename(), "floor.pgm");
}

TEST(Ros, NamesWhatIsWrong) {
  const auto error = [](std::string_view from, std::string_view to) {
    return error_of([&] { return ros_map(replaced(floor_plan, from, to)); });
  };
  EXPECT_HAS(error("negate: 0\n", ""), "needs the key 'negate'");
  EXPECT_HAS(error("0.05", "0,05"), "floor.yaml:2:13: resolution must be a number, not '0,05'");
  EXPECT_HAS(error("0.05", "0"), "resolution must be above 0");
  EXPECT_HAS(error(", 0]", "]"), "origin must be [x, y, yaw]");
  EXPECT_HAS(error("negate: 0", "negate: 0\nmode: fuzzy"), "trinary, scale or raw, not 'fuzzy'");
  EXPECT_HAS(error("floor.pgm", "gone.pgm"), "'images/gone.pgm': cannot read the file");
  EXPECT_HAS(error("images/floor.pgm", "floor.yaml"), "not a PNG, JPEG");
  EXPECT_HAS(error("images/floor.pgm", "images"), "a folder");
  EXPECT_HAS(error("0]", "0"), "not valid YAML");
  EXPECT_HAS(error("0]", std::string(1000, '[')), "limit of 64 levels");
}

}  // namespace
}  // namespace labyrinth::test
