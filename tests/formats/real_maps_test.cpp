// Other people's maps, from the folder that LABYRINTH_MAPS names.

#include <sstream>
#include <utility>

#include "formats/scenarios.hpp"
#include "real_maps.hpp"

namespace labyrinth::test {
namespace {

std::string content_of(const std::filesystem::path& path) {
  return (std::ostringstream() << std::ifstream(path).rdbuf()).str();
}

TEST_F(RealMaps, GiveTheExpectedAnswers) {
  std::istringstream table(content_of(root / "EXPECTED.tsv"));
  std::string line;
  std::getline(table, line);
  int rows = 0;
  for (; std::getline(table, line); ++rows) {
    std::string name;
    std::string start;
    std::string goal;
    std::string ignored;
    std::istringstream(line) >> name >> ignored >> ignored >> ignored >> start >> goal;
    const Map map = load(root / name);
    const Grid& grid = map.grid;
    const Place from = parse_place(map, start);
    const Place to = parse_place(map, goal);
    const WallsResult seen = walls(grid, from);
    std::ostringstream found;
    found << name << ' ' << grid.width() << ' ' << grid.height() << ' ' << grid.free_cells() << ' '
          << start << ' ' << goal << ' ' << route(grid, from, to).cost.value_or(-1) << ' '
          << seen.reachable_cells << ' ' << seen.faces << ' '
          << cut(grid, from, to, {.margin = 4}).size.value_or(-1) << ' '
          << clearance(grid, from, to).side.value_or(-1);
    EXPECT_EQ(found.str(), replaced(line, "\t", " "));
  }
  EXPECT_GT(rows, 0);
}

/// The drawing of the occupancy values that follow `key`, which start at the bottom left.
std::string expected_drawing(const std::string& json, std::string_view key, int width) {
  std::istringstream values(json.substr(json.find('[', json.find(key))));
  std::string rows;
  std::string row;
  char separator = 0;
  for (int value = 0; values >> separator && separator != ']' && values >> value;) {
    row += value == 0 ? '.' : '#';
    if (std::ssize(row) == width)
      rows.insert(0, std::exchange(row, "") + (rows.empty() ? "" : "/"));
  }
  return rows;
}

TEST_F(RealMaps, GiveTheGridsThatRosExpects) {
  const std::string json = content_of(root / "ros/EXPECTED.json");
  for (const std::string server : {"ros1_map_server", "nav2_map_server"}) {
    const std::filesystem::path yaml = root / "ros" / server / "testmap.yaml";
    for (const std::string image : {"testmap.png", "testmap.bmp", "testmap.pgm"}) {
      if (!exists(yaml.parent_path() / image)) continue;
      EXPECT_EQ(read(replaced(content_of(yaml), "testmap.png", image), {}, yaml.string()),
                expected_drawing(json, "testmap (", 10));
    }
  }
  EXPECT_EQ(drawing(load(root / "ros/ros1_map_server/testmap2.yaml").grid),
            expected_drawing(json, "testmap2", 12));

  const auto spectrum = [&](const std::string& mode, Unknown unknown) {
    const std::string yaml =
        "image: spectrum.png\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: "
        "0.65\nfree_thresh: 0.1\nmode: " +
        mode;
    return parse_map(yaml, root / "ros/ros1_map_server/spectrum.yaml", {.unknown = unknown})
        .grid.free_cells();
  };
  EXPECT_EQ(spectrum("trinary", Unknown::wall), 26);
  EXPECT_EQ(spectrum("trinary", Unknown::free), 26 + 140);
  // ROS 1 starts the scale at 1. Nav2, whose rule this is, rounds the first grey of it to 0.
  EXPECT_EQ(spectrum("scale", Unknown::free), 26 + 1);
  EXPECT_EQ(spectrum("raw", Unknown::wall), 1);
  EXPECT_EQ(spectrum("raw", Unknown::free), 256 - 100);
  EXPECT_HAS(warnings_of(load(root / "ros/nav2_bringup/depot.yaml")), "grey 205");
  EXPECT_HAS(error_of([&] { return load(root / "ros/nav2_system_tests/empty_room.yaml"); }),
             "'empty.pgm'");
}

TEST_F(RealMaps, MatchASampleOfEachScenarioFile) {
  for (const std::filesystem::path& path : files(".scen")) {
    std::string map_name;
    std::istringstream(content_of(path)) >> map_name >> map_name >> map_name >> map_name;
    const Map map = load(path.parent_path() / std::filesystem::path(map_name).filename());
    const std::vector<detail::Scenario> all = detail::load_scenarios(map, path);
    std::vector<detail::Scenario> sample;
    for (std::size_t i = 0; i < all.size(); i += all.size() / 12 + 1) sample.push_back(all[i]);
    const detail::ScenarioReport report = detail::run_scenarios(map.grid, sample);
    EXPECT_GE(report.scenarios, 10) << path;
    EXPECT_TRUE(report.mismatches.empty()) << path;
  }
}

TEST_F(RealMaps, MazesAreSolvedFromGapToGap) {
  for (const auto& [name, cost] :
       {std::pair{"tiny", 15}, {"normal", 308}, {"perfect2k", 24668}, {"combo6k", 19194}}) {
    const Map map = load(root / "mazes/mikepound" / (name + ".png"s));
    EXPECT_EQ(route(map.grid, default_from(map).place, default_to(map).place).cost, cost) << name;
  }
}

}  // namespace
}  // namespace labyrinth::test
