// Mazes as people picture them. Each is judged beside the same maze on a bare page.

#include <cmath>

#include "fixtures.hpp"
#include "grid/access.hpp"
#include "image_writers.hpp"
#include "map/maze/maze.hpp"
#include "map/maze/outline.hpp"
#include "map/maze/pieces.hpp"

namespace labyrinth::test {
namespace {

using Paint = std::vector<int>;
const Paint ink{0, 0, 0};
const Paint green{34, 177, 76};
const Paint red{237, 28, 36};

struct Page {
  Page(int across, int down)
      : width(across),
        height(down),
        pixels(static_cast<std::size_t>(across) * down, Paint{255, 255, 255}) {}

  Page& fill(Rect area, const Paint& paint = ink) {
    for (int y = area.first.y; y <= area.last.y; ++y)
      std::fill_n(&pixels[y * width + area.first.x], area.last.x - area.first.x + 1, paint);
    return *this;
  }
  Page& disc(Cell centre, int radius, const Paint& paint) {
    for (int down = -radius; down <= radius; ++down) {
      const int across = static_cast<int>(std::sqrt(radius * radius + radius - down * down));
      fill({{centre.x - across, centre.y + down}, {centre.x + across, centre.y + down}}, paint);
    }
    return *this;
  }
  [[nodiscard]] Paint at(int x, int y) const { return pixels[y * width + x]; }
  [[nodiscard]] Map read(const LoadOptions& options = {}) const {
    return parse_map(
        png_file(width, height, {PNG_COLOR_TYPE_RGB}, [&](int x, int y) { return at(x, y); }), {},
        options);
  }

  int width;
  int height;
  std::vector<Paint> pixels;
};

constexpr int rooms = 6;
constexpr int pitch = 14;
constexpr int side = rooms * pitch + 2;

/// Walls two pixels thick, with a way in above the second room and out below the fifth.
Page maze_on_page(unsigned seed, int margin, const Paint& paint = ink) {
  Page page(side + 2 * margin, side + 2 * margin);
  page.fill({{margin, margin}, {margin + side - 1, margin + side - 1}}, paint);
  const auto dig = [&](Cell from, Cell to) {
    page.fill({{margin + 2 + pitch * std::min(from.x, to.x),
                std::max(margin + 2 + pitch * std::min(from.y, to.y), 0)},
               {margin + pitch * (std::max(from.x, to.x) + 1) - 1,
                std::min(margin + pitch * (std::max(from.y, to.y) + 1), page.height) - 1}},
              {255, 255, 255});
  };
  Random random(seed);
  std::vector<Cell> dug{{0, 0}};
  while (std::ssize(dug) < rooms * rooms) {
    const Cell from = dug[between(random, 0, static_cast<int>(dug.size()) - 1)];
    Cell to = from;
    (random() % 2 == 0 ? to.x : to.y) += random() % 2 == 0 ? 1 : -1;
    if (std::min(to.x, to.y) < 0 || std::max(to.x, to.y) >= rooms ||
        std::ranges::count(dug, to) > 0)
      continue;
    dig(from, dug.emplace_back(to));
  }
  dig({1, -1}, {1, 0});
  dig({4, rooms - 1}, {4, rooms});
  return page;
}

/// Between the default ends, with the outside closed if they ask for that.
std::optional<double> solved(const Page& page) {
  const Map map = page.read();
  const DefaultEnd from = default_from(map);
  const DefaultEnd to = default_to(map);
  return route(page.read({.inside = from.inside && to.inside}).grid, from.place, to.place).cost;
}

TEST(Mazes, AreSolvedThroughWhateverLiesInTheMargin) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    const std::optional<double> bare = solved(maze_on_page(seed, 0));
    ASSERT_TRUE(bare);
    const Page page = maze_on_page(seed, 30);
    EXPECT_EQ(solved(page), bare) << seed;
    EXPECT_EQ(warnings_of(page.read()), "");

    Page captioned = page;
    for (int x = 20; x < 120; x += 9) captioned.fill({{x, 128}, {x + 4, page.height - 1}});
    captioned.fill({{5, 18}, {140, 19}}).disc({12, 70}, 11, ink).disc({121, 50}, 1, ink);
    EXPECT_EQ(solved(captioned), bare) << seed;

    Page arrowed = page;
    EXPECT_EQ(solved(arrowed.fill({{51, 10}, {52, 33}})), bare) << seed;

    Page framed = page;
    for (const int at : {4, 140})
      framed.fill({{4, at}, {141, at + 1}}).fill({{at, 4}, {at + 1, 141}});
    EXPECT_EQ(solved(framed), bare) << seed;
  }
}

TEST(Mazes, InsideMarksTheGapsThatItSeals) {
  const Map map = maze_on_page(1, 10).read({.inside = true});
  EXPECT_EQ(markers_of(map), "S@26,10:37,10 G@68,95:79,95");
  EXPECT_EQ(map.grid.free_cells(), maze_on_page(1, 0).read().grid.free_cells());
  EXPECT_HAS(read("...\n...", {.inside = true}), "--inside would close every cell");
  EXPECT_HAS(read("#." + std::string(1 << 16, '.'), {.inside = true}), "limit: ");
}

TEST(Mazes, ARoundOneIsEnteredByItsGaps) {
  // Three rings. The outer one is open at two slants, and the way between them is barred within it.
  Page page(121, 121);
  for (int y = 0; y < 121; ++y) {
    for (int x = 0; x < 121; ++x) {
      const double radius = std::hypot(x - 60, y - 60);
      const bool slant = std::abs(x - y) < 8;
      const bool ring =
          radius < 51 && std::fmod(radius, 16) < 3 && radius > 10 && !(radius > 30 && slant);
      if (ring || (radius > 32 && radius < 50 && std::abs(x + y - 120) < 2))
        page.fill({{x, y}, {x, y}});
    }
  }
  const Map map = page.read({.inside = true});
  const RouteResult found = route(map.grid, default_from(map).place, default_to(map).place);
  ASSERT_EQ(found.status, Status::found);
  EXPECT_NEAR(found.from->x, 25, 3);
  EXPECT_NEAR(found.to->y, 95, 3);
  EXPECT_TRUE(std::ranges::any_of(
      found.moves, [](Move move) { return std::hypot(move.to.x - 60, move.to.y - 60) < 30; }));
}

TEST(Mazes, SayWhatIsWrongWithTheirGaps) {
  Page blocked = maze_on_page(2, 10);
  EXPECT_EQ(solved(blocked.fill({{10, 52}, {95, 53}})), std::nullopt);
  Page one_way_in = maze_on_page(2, 10).fill({{10, 94}, {95, 95}});
  EXPECT_EQ(default_from(one_way_in.read()).source, "maze gap 26,10:37,10");
  EXPECT_HAS(error_of([&] { return solved(one_way_in); }),
             "has 1 gap, not two (26,10:37,10); give --to");
  Page three = maze_on_page(2, 10).fill({{10, 40}, {11, 51}}, {255, 255, 255});
  EXPECT_HAS(error_of([&] { return solved(three); }), "has 3 gaps");
}

TEST(Mazes, WarnOfARouteRoundTheOutside) {
  // The gaps are at 26,10 and 68,95, and two long walls make the way through far longer.
  Page page(106, 106);
  page.fill({{10, 10}, {95, 95}}).fill({{12, 12}, {93, 93}}, {255, 255, 255});
  page.fill({{26, 10}, {37, 11}}, {255, 255, 255}).fill({{68, 94}, {79, 95}}, {255, 255, 255});
  page.fill({{10, 30}, {85, 31}}).fill({{20, 60}, {95, 61}});
  const auto doubt = [&](Cell from, const LoadOptions& options) {
    const Map map = page.read(options);
    return detail::doubt_about_route(map, route(map.grid, from, {70, 94})).value_or("");
  };
  EXPECT_HAS(doubt({30, 11}, {}), "leaves the maze at 30,9");
  EXPECT_EQ(doubt({30, 11}, {.inside = true}), "");
  EXPECT_EQ(doubt({30, 5}, {}), "");
  EXPECT_EQ(doubt({30, 80}, {}), "");
}

TEST(Spots, MarkTheEndsAndAreFree) {
  Page page = maze_on_page(3, 0);
  const std::int64_t free_cells = page.read().grid.free_cells();
  page.disc({7, 7}, 4, ink).disc({7, 7}, 3, green).disc({77, 77}, 4, red);
  const Map map = page.read();
  EXPECT_EQ(markers_of(map), "S@5,5:9,9 G@74,74:80,80");
  EXPECT_EQ(map.grid.free_cells(), free_cells);
  EXPECT_EQ(warnings_of(map), "");
  EXPECT_TRUE(page.read({.invert = true}).grid.is_free({77, 77}));
  EXPECT_EQ(markers_of(parse_map("P3 3 1 255 0 255 0 255 255 255 255 0 0")), "S@0,0 G@2,0");
}

TEST(Spots, SurviveJpegWithoutOpeningTheWallsThatTheyTouch) {
  Page page = maze_on_page(3, 0);
  const Grid clean = page.read().grid;
  page.fill({{2, 2}, {13, 13}}, {0, 255, 0}).fill({{72, 72}, {83, 83}}, {255, 0, 0});
  const Map map = parse_map(jpeg_file(side, side, {.channels = 3, .quality = 60},
                                      [&](int x, int y) { return page.at(x, y); }));
  const Place from = default_from(map).place;
  EXPECT_EQ(default_to(map).source, "marker G");
  EXPECT_NEAR(*route(map.grid, from, {77, 77}).cost, *route(clean, from, {77, 77}).cost, 2);
}

TEST(Spots, InTheMarginStandForTheGapsBesideThem) {
  Page page = maze_on_page(4, 30);
  EXPECT_EQ(solved(page.disc({51, 20}, 5, green).disc({93, 125}, 5, red)),
            solved(maze_on_page(4, 0)));
  EXPECT_EQ(default_from(page.read()).source, "maze gap 46,30:57,30, by marker S");
}

TEST(Spots, AreOnlyGreyUnlessThereIsOneOfEach) {
  Page page = maze_on_page(3, 0);
  const Map map = page.disc({7, 7}, 4, green).disc({77, 77}, 4, red).disc({35, 35}, 4, red).read();
  EXPECT_EQ(markers_of(map), "");
  EXPECT_FALSE(map.grid.is_free({77, 77}));
  EXPECT_HAS(warnings_of(map), "1 green spot and 2 red spots");
  EXPECT_EQ(warnings_of(maze_on_page(3, 0, red).read()), "");
}

TEST(PaleWalls, GetAWarningWhoseAdviceWorks) {
  Page page = maze_on_page(5, 0, {150, 150, 150});
  EXPECT_HAS(warnings_of(page.read()),
             "has no wall, since all of it is lighter than mid-grey; --wall 0-202");
  EXPECT_EQ(drawing(page.read({.wall = "0-202"}).grid), drawing(maze_on_page(5, 0).read().grid));
  EXPECT_EQ(warnings_of(page.read({.wall = "0-202"})), "");
  EXPECT_HAS(warnings_of(page.fill({{0, 0}, {1, side - 1}}).read()),
             "lines paler than mid-grey, which were read as free; --wall 0-164");
  EXPECT_EQ(warnings_of(Page(20, 20).read()), "");
}

TEST(Pieces, JoinExactlyTheWallsThatTouch) {
  Random random(1);
  for (const int width : {1, 7, 63, 64, 65, 128}) {
    const Grid grid = noise(random, width, 12, 40);
    const auto pieces =
        detail::Pieces::find(detail::free_rows(grid), detail::Pieces::Of::others, 1 << 20);
    std::vector<Cell> left;
    for (int i = 0; i < width * 12; ++i) {
      if (!grid.is_free({i % width, i / width})) left.push_back({i % width, i / width});
    }
    int number = 0;
    for (; !left.empty(); ++number) {
      std::vector<Cell> piece{left.front()};
      left.erase(left.begin());
      for (std::size_t i = 0; i < piece.size(); ++i) {
        const Cell at = piece[i];
        EXPECT_EQ(pieces->piece_at(at), number);
        const auto apart = [&](Cell cell) {
          return std::abs(cell.x - at.x) > 1 || std::abs(cell.y - at.y) > 1;
        };
        std::ranges::remove_copy_if(left, std::back_inserter(piece), apart);
        std::erase_if(left, std::not_fn(apart));
      }
      EXPECT_EQ(pieces->all().at(number).cells, std::ssize(piece));
    }
    EXPECT_EQ(std::ssize(pieces->all()), number);
  }
}

/// Whether some line through two of the points, or along an axis, has them all on one side and
/// `cell` on the other.
bool is_cut_off(Cell cell, const std::vector<Cell>& points) {
  std::vector<Cell> normals{{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
  for (const Cell from : points) {
    for (const Cell to : points) normals.push_back({to.y - from.y, from.x - to.x});
  }
  return std::ranges::any_of(normals, [&](Cell normal) {
    return std::ranges::all_of(points, [&](Cell point) {
      return (cell.x - point.x) * normal.x + (cell.y - point.y) * normal.y > 0;
    });
  });
}

TEST(Hull, HoldsTheCellsThatNoLineCutsOff) {
  Random random(2);
  for (int trial = 0; trial < rounds(300); ++trial) {
    std::vector<Cell> points;
    std::optional<detail::Hull> hull;
    for (int count = between(random, 1, 6); count > 0; --count) {
      const Cell point = points.emplace_back(Cell{between(random, 0, 11), between(random, 0, 11)});
      const detail::Hull dot(point.y, {{point.x, point.x}});
      hull = hull ? hull->joined(dot) : dot;
    }
    for (int i = 0; i < 144; ++i)
      ASSERT_EQ(hull->contains({i % 12, i / 12}), !is_cut_off({i % 12, i / 12}, points)) << trial;
    for (const Cell cell : hull->rim()) ASSERT_TRUE(hull->contains(cell));
  }
}

TEST(Outline, HasItsGapsOnFreeCellsOfAnyGrid) {
  const auto check = [](const Grid& grid) {
    const auto outline = detail::find_outline(grid);
    for (const Rect gap : outline ? outline->gaps : std::vector<Rect>()) {
      EXPECT_TRUE(grid.is_free(gap.first) && grid.is_free(gap.last)) << drawing(grid);
    }
  };
  for_each_tiny_grid(3, check);
  std::ranges::for_each(hostile_grids(), check);
}

}  // namespace
}  // namespace labyrinth::test
