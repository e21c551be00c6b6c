#include <fstream>

#include "images.hpp"
#include "labyrinth/error.hpp"
#include "support/system.hpp"
#include "support/test_maps.hpp"

namespace labyrinth {
namespace {

TEST(Image, ScalesASmallMapUpCellForCell) {
  test::Random random(2);
  const Grid grid = test::noise(random, 10, 10, 40);
  const Decoded image(Picture(grid).png());
  constexpr int cell = 48;
  const int margin = (image.width - 10 * cell) / 2;
  ASSERT_GE(margin, 0);
  for (int y = 0; y < 10; ++y) {
    for (int x = 0; x < 10; ++x) {
      const Colour shown = image.pixels[(margin + y * cell) * image.width + margin + x * cell];
      EXPECT_EQ(shown == style(Ink::wall).colour, !grid.is_free({x, y})) << x << ',' << y;
    }
  }
}

TEST(Image, ShowsAndExplainsEveryKindOfAnswer) {
  const Grid grid = test::drawn("......#...#./..###.#...##/......#.....");
  const MoveOptions moves{.slides = 1, .jump_energy = 1};
  const auto expect_shown = [&](const auto& result, std::initializer_list<Ink> inks) {
    Picture picture(grid);
    picture.draw(result);
    const Decoded image(picture.png());
    const std::set<std::string> texts = texts_in(picture.svg());
    for (const Ink ink : inks) {
      EXPECT_GT(image.count(ink), 100) << style(ink).legend;
      EXPECT_TRUE(texts.contains(std::string(style(ink).legend))) << style(ink).legend;
    }
  };
  expect_shown(route(grid, {0, 0}, {9, 1}, moves),
               {Ink::start, Ink::goal, Ink::walk, Ink::slide, Ink::jump});
  expect_shown(route(grid, {0, 0}, {9, 1}), {Ink::nearest});
  expect_shown(block(grid, {7, 0}, {11, 2}), {Ink::square});
  expect_shown(placements(grid, {7, 0}, {11, 2}, {1, 1}), {Ink::position});
  expect_shown(cut(grid, {0, 0}, {5, 1}), {Ink::cut});
  expect_shown(ClearanceResult{Status::found, 1, {}, LimitedBy::gap, Cell{3, 0}}, {Ink::gap});
  expect_shown(walls(grid, {0, 0}), {Ink::reached_wall, Ink::sealed});
  expect_shown(distance(grid, {0, 0}), {Ink::farthest});
}

TEST(Image, LeavesTheEdgeOpenBesideAnEntrance) {
  const Grid grid = test::drawn("..");
  const auto face_pixels = [&](const Place& entrance) {
    const WallsResult result = walls(grid, {1, 0}, {.entrance = entrance});
    return Decoded(Picture(grid).draw(result, entrance).png()).count(Ink::reached_wall);
  };
  EXPECT_NEAR(1.0 * face_pixels({0, 0}) / face_pixels({}), 3.0 / 6, 0.05);
}

TEST(Image, StaysSmallAndShowsOneCellOnAHugeMap) {
  constexpr int side = 6000;
  test::Random random(3);
  std::vector<std::uint8_t> cells(std::size_t{side} * side);
  for (std::size_t i = 0; i < cells.size(); i += 1 + random() % 64) cells[i] = 1;
  Picture picture(Grid(side, side, cells));
  picture.draw(BlockResult{Status::found, 1, Cell{4000, 100}});
  const std::string png = picture.png();
  EXPECT_LT(png.size(), 400'000U);
  EXPECT_GT(Decoded(png).count(Ink::square), 200);
  EXPECT_LT(picture.svg().size(), 550'000U);
}

TEST(Image, StaysSmallUnderARouteOfManyTurns) {
  constexpr int side = 600;
  RouteResult stairs;
  stairs.from = Cell{0, 0};
  for (int y = 0; y < side; y += 2) {
    for (int step = 0; step < side; ++step) {
      const int x = y % 4 == 0 ? step : side - 1 - step;
      for (const int half : {0, 1})
        stairs.moves.push_back({MoveKind::walk, {x, y + (step + half) % 2}});
    }
    stairs.moves.push_back({MoveKind::walk, {stairs.moves.back().to.x, y + 1}});
  }
  stairs.to = stairs.moves.back().to;
  Picture picture(Grid(side, side, std::vector<std::uint8_t>(std::size_t{side} * side)));
  picture.draw(stairs);
  EXPECT_LT(picture.svg().size(), 100'000U);
  EXPECT_GT(Decoded(picture.png()).count(Ink::walk), side * side);
}

TEST(Image, KeepsTitlesAndNamesAsText) {
  Picture picture(test::drawn("...."));
  picture.title("</text><b>&\"'").marker("]]>\x1b\xff", {{1, 0}, {1, 0}});
  EXPECT_EQ(texts_in(picture.svg()),
            (std::set<std::string>{"</text><b>&\"'", R"(]]>\x1b\xff)", "marker", "wall"}));
}

TEST(Saving, TheNameChoosesTheFormat) {
  const Picture picture(test::drawn(".#/.."));
  const test::Folder folder;
  const auto saved = [&](const std::filesystem::path& path) {
    picture.save(path);
    std::ifstream file(path, std::ios::binary);
    return std::string(std::istreambuf_iterator<char>(file), {});
  };
  EXPECT_EQ(saved(folder.path() / "picture.PNG"), picture.png());
  EXPECT_EQ(saved(folder.path() / "picture.svg"), picture.svg());
  EXPECT_THROW(picture.save(folder.path() / "picture.txt"), Error);
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "picture.txt"));
}

}  // namespace
}  // namespace labyrinth
