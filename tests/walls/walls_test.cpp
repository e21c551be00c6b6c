#include "labyrinth/walls.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "labyrinth/error.hpp"
#include "labyrinth/regions.hpp"
#include "support/naive_regions.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

/// From one corner point to the next, with the reached cell on the right.
using Face = std::pair<Cell, Cell>;

struct Survey {
  std::vector<Face> faces;
  std::int64_t open_faces = 0;
  std::vector<std::uint8_t> reachable;
  std::vector<Pocket> pockets;
};

Survey naive_survey(const Grid& grid, const NaiveRegions& regions, Cell start, Cell entrance) {
  Survey survey;
  survey.reachable.resize(regions.labels().size());
  survey.pockets.resize(regions.count(), {.at = {grid.width(), 0}});
  for (const Cell cell : free_cells_of(grid)) {
    const int region = regions.at(cell);
    if (region != regions.at(start) && region != regions.at(entrance)) {
      Pocket& pocket = survey.pockets[region - 1];
      pocket = {std::min(pocket.at, cell), pocket.size + 1};
      continue;
    }
    const auto [x, y] = cell;
    survey.reachable[y * grid.width() + x] = 1;
    const std::array<Cell, 4> beside{{{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}}};
    const std::array<Cell, 4> corner{{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
    for (std::size_t i = 0; i < 4; ++i) {
      if (!grid.is_free(beside[i])) survey.faces.emplace_back(corner[i], corner[(i + 1) % 4]);
    }
    if (cell == entrance) {
      survey.open_faces = (x == 0) + (y == 0) + (x == grid.width() - 1) + (y == grid.height() - 1);
    }
  }
  std::ranges::sort(survey.faces);
  std::erase_if(survey.pockets, [](const Pocket& pocket) { return pocket.size == 0; });
  std::ranges::sort(survey.pockets, {}, [](const Pocket& p) { return std::pair(-p.size, p.at); });
  return survey;
}

std::vector<Face> faces_along(const std::vector<std::vector<Cell>>& loops) {
  std::vector<Face> faces;
  for (const std::vector<Cell>& loop : loops) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const Cell end = loop[(i + 1) % loop.size()];
      // Level and upright sides alternate, so every point is a turn.
      if (i % 2 == 0 ? loop[i].y != end.y : loop[i].x != end.x) return {};
      for (Cell point = loop[i]; point != end; point = faces.back().second) {
        faces.emplace_back(point, Cell{std::clamp(end.x, point.x - 1, point.x + 1),
                                       std::clamp(end.y, point.y - 1, point.y + 1)});
      }
    }
  }
  std::ranges::sort(faces);
  return faces;
}

void expect_walls_like_twin(const Grid& grid, Random& random) {
  const NaiveRegions regions(grid);
  ASSERT_EQ(count_regions(grid), regions.count()) << drawing(grid);
  ASSERT_EQ(label_regions(grid), regions.labels()) << drawing(grid);
  const std::vector<Cell> cells = free_cells_of(grid);
  if (cells.empty()) return;
  const Cell start = cells[random() % cells.size()];
  const Cell entrance = random() % 2 == 0 ? cells.back() : cells[random() % cells.size()];
  const WallsResult result =
      walls(grid, start, {.entrance = entrance, .outline = true, .pockets = true});
  const Survey twin = naive_survey(grid, regions, start, entrance);
  ASSERT_EQ(result.faces, std::ssize(twin.faces) - twin.open_faces) << drawing(grid);
  ASSERT_EQ(result.reachable.bytes(), twin.reachable) << drawing(grid);
  ASSERT_EQ(result.reachable_cells, std::ranges::count(twin.reachable, 1)) << drawing(grid);
  ASSERT_EQ(result.sealed_cells, std::ssize(cells) - result.reachable_cells) << drawing(grid);
  ASSERT_EQ(result.pockets, twin.pockets) << drawing(grid);
  ASSERT_EQ(faces_along(result.outlines), twin.faces) << drawing(grid);
}

TEST(Walls, MatchesItsTwinOnEveryTinyGrid) {
  Random random(2);
  for_each_tiny_grid(4, [&](const Grid& grid) { expect_walls_like_twin(grid, random); });
}

TEST(Walls, MatchesItsTwinOnHostileAndRandomGrids) {
  Random random(3);
  for (const Grid& grid : hostile_grids()) expect_walls_like_twin(grid, random);
  for (int i = 0; i < rounds(40); ++i) {
    const int width = between(random, 1, 150);
    const int height = between(random, 1, 150);
    expect_walls_like_twin(noise(random, width, height, between(random, 0, 60)), random);
  }
}

TEST(Walls, MatchesItsTwinOnRowsOfManyWords) {
  Random random(7);
  for (const int width : {255, 256, 257, 320, 512, 600}) {
    for (const int share : {0, 10, 30, 39}) {
      expect_walls_like_twin(noise(random, width, between(random, 1, 60), share), random);
    }
  }
}

TEST(Walls, IsUnchangedByMirroringAndTransposing) {
  for (const Grid& grid : hostile_grids()) {
    const auto [x, y] = free_cells_of(grid).back();
    const auto faces = walls(grid, {x, y}).faces;
    EXPECT_EQ(walls(mirrored(grid), {grid.width() - 1 - x, y}).faces, faces);
    EXPECT_EQ(walls(transposed(grid), {y, x}).faces, faces);
  }
}

TEST(Walls, ScalesFacesToLengthAndArea) {
  const WallsOptions options{.entrance = Place(0, 0).add({2, 2}), .cell_size = 3, .height = 3};
  EXPECT_EQ(walls(drawn(".../.../..."), {}, options).length, 24);
  EXPECT_EQ(walls(drawn(".../.../..."), {}, options).area, 72);
  EXPECT_EQ(walls(drawn(".##/###/##."), {}, options).area, 36);
}

TEST(Walls, OpensTheEdgeOnceBesideOverlappingEntrances) {
  const Place entrance = Place(Rect{{0, 0}, {2, 0}}).add({0, 0});
  EXPECT_EQ(walls(drawn(".#./..."), {}, {.entrance = entrance}).faces, 8);
}

TEST(Walls, OutlinesKeepWallsJoinedAtACorner) {
  const std::vector<std::vector<Cell>> apart{{{0, 0}, {1, 0}, {1, 1}, {0, 1}},
                                             {{1, 1}, {2, 1}, {2, 2}, {1, 2}}};
  EXPECT_EQ(walls(drawn(".#/#."), Rect{{0, 0}, {1, 1}}, {.outline = true}).outlines, apart);
  EXPECT_EQ(walls(drawn("..../.#../..#./...."), {0, 0}, {.outline = true}).outlines.size(), 2U);
}

TEST(Walls, RefusesBadInput) {
  const Grid grid = drawn(".#");
  EXPECT_THROW((void)walls(grid, {}), Error);
  EXPECT_THROW((void)walls(grid, {1, 0}), Error);
  EXPECT_THROW((void)walls(grid, {0, 0}, {.entrance = {2, 0}}), Error);
  EXPECT_THROW((void)walls(grid, {0, 0}, {.cell_size = 0}), Error);
  EXPECT_THROW((void)walls(grid, {0, 0}, {.height = std::nan("")}), Error);
  EXPECT_THROW((void)walls(grid, {0, 0}, {.cell_size = 1e200, .height = 1e200}), Error);
}

TEST(Walls, CountsItsListsAgainstTheMemoryLimit) {
  const Grid grid = grid_where(200, 200, [](int x, int y) { return (x + y) % 2 == 1; });
  const Control control{.max_memory = 60'000};
  const Rect all{{0, 0}, {199, 199}};
  EXPECT_EQ(walls(grid, all, {.control = control}).faces, 80'000);
  EXPECT_THROW((void)walls(grid, all, {.outline = true, .control = control}), Error);
  EXPECT_THROW((void)walls(grid, {0, 0}, {.pockets = true, .control = control}), Error);
  EXPECT_THROW((void)label_regions(grid, control), Error);
}

}  // namespace
}  // namespace labyrinth::test
