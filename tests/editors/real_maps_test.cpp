// Other people's Tiled and LDtk maps, from the folder that LABYRINTH_MAPS names.

#include "formats/real_maps.hpp"

#include <map>

#include "editor_files.hpp"
#include "formats/levels.hpp"

namespace labyrinth::test {
namespace {

/// The grid and markers with every tile layer as walls, or the cause of the refusal.
std::string tiled_summary(const std::filesystem::path& path) {
  try {
    const Map map = load(path, {.free = "0", .keep_values = true});
    return "grid " + drawing(map.grid) + " " + selected(map, "shapes:all") + " " + markers_of(map);
  } catch (const Error& error) {
    return error.cause();
  }
}

TEST_F(RealMaps, TiledFilesOpenOrAreRefusedForAReason) {
  for (const char* extension : {".tmx", ".tmj", ".json", ".tsx", ".tx"}) {
    for (const std::filesystem::path& path : files(extension)) {
      if (path.filename() == "EXPECTED.json") continue;
      const std::string summary = tiled_summary(path);
      const auto says = [&](std::string_view part) {
        return summary.find(part) != std::string::npos;
      };
      EXPECT_TRUE(summary.starts_with("grid ") || says("'hexagonal'") ||
                  says("not a map; open a map"))
          << path << summary;
      const std::filesystem::path twin = std::filesystem::path(path).replace_extension(".json");
      if (path.extension() == ".tmx" && exists(twin)) {
        EXPECT_EQ(summary, tiled_summary(twin)) << path;
      }
    }
  }
}

TEST_F(RealMaps, EveryLdtkLevelOpens) {
  std::map<std::string, std::int64_t> walls;
  for (const std::filesystem::path& path : files(".ldtk")) {
    LoadOptions options{.keep_values = true};
    if (path.stem().string().starts_with("Test_file")) options.layers = {"IntGrid_with_rules"};
    detail::Levels levels(path, options);
    for (const std::string& level : levels.names()) {
      options.level = level;
      walls[level] = levels.load(options).grid.walls().count();
    }
  }
  EXPECT_EQ(walls.size(), 25);
  // The old format lists its walls one by one.
  EXPECT_EQ(walls["LDtk_is_fun"], 172);
  EXPECT_EQ(walls["Level2"], 248);
  for (const std::filesystem::path& path : files(".ldtkl")) {
    EXPECT_EQ(load(path, {.wall = "walls"}).grid.walls().count(), walls[path.stem().string()]);
  }
}

TEST_F(RealMaps, LdtkEntitiesStandWhereTheEditorSays) {
  const Map map = load(root / "ldtk/Entities.ldtk", {.keep_values = true});
  EXPECT_EQ(warnings_of(map), "");
  EXPECT_HAS(markers_of(map), "PlayerStart@4,22 ");
  EXPECT_HAS(markers_of(map), "Door@27,14:27,16 ");
  EXPECT_EQ(select_cells(map, "property:locked").count(), 2 + 3 + 3);
  EXPECT_TRUE(select_cells(map, "property:destination=8,6").contains({5, 15}));
}

TEST_F(RealMaps, TuxemonsRailingsAreFences) {
  const Map map = load(root / "tiled/games/tuxemon/maps/spyder_dojo3.tmx");
  EXPECT_EQ(fences_of(map), "9,8s 14,8s 8,9e 9,9s 14,9e 14,9s");
  EXPECT_TRUE(map.grid.is_free({14, 9}));
  EXPECT_EQ(warnings_of(map), "");
}

}  // namespace
}  // namespace labyrinth::test
