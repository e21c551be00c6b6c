#include "fixtures.hpp"
#include "image_writers.hpp"

namespace labyrinth::test {
namespace {

std::vector<Grid> image_grids() {
  Random random(11);
  std::vector<Grid> grids;
  for (const int width : {1, 3, 9, 64, 67})
    grids.push_back(noise(random, width, width % 10 + 1, 50));
  return grids;
}

TEST(Png, ReadsEveryDepthAndColourType) {
  struct Kind {
    int type;
    int colours;
    bool alpha;
    std::vector<int> depths;
  };
  for (const Kind& kind :
       {Kind{PNG_COLOR_TYPE_GRAY, 1, false, {1, 2, 4, 8, 16}},
        Kind{PNG_COLOR_TYPE_GA, 1, true, {8, 16}}, Kind{PNG_COLOR_TYPE_RGB, 3, false, {8, 16}},
        Kind{PNG_COLOR_TYPE_RGBA, 3, true, {8, 16}},
        Kind{PNG_COLOR_TYPE_PALETTE, 1, false, {1, 2, 4, 8}}}) {
    for (const int depth : kind.depths) {
      for (const Grid& grid : image_grids()) {
        for (const bool interlaced : {false, true}) {
          PngStyle style{kind.type, depth, interlaced};
          const bool indexed = kind.type == PNG_COLOR_TYPE_PALETTE;
          if (indexed) style.palette = {{250, 250, 200}, {0, 0, 255}};
          const std::string file = png_file(grid.width(), grid.height(), style, [&](int x, int y) {
            const int wall = grid.is_free({x, y}) ? 0 : 1;
            std::vector<int> samples(kind.colours, indexed ? wall : (1 << (depth - 1)) - wall);
            if (kind.alpha) samples.push_back((1 << depth) - 1);
            return samples;
          });
          ASSERT_EQ(read(file), drawing(grid)) << kind.type << ' ' << depth << ' ' << interlaced;
        }
      }
    }
  }
}

TEST(Png, LaysTheImageOnWhite) {
  const auto index = [](int x, int) { return std::vector{x}; };
  EXPECT_EQ(
      read(png_file(4, 1, {PNG_COLOR_TYPE_GA},
                    [](int x, int) { return std::vector{0, std::vector{0, 127, 128, 255}[x]}; })),
      "..##");
  EXPECT_EQ(read(png_file(2, 1, {PNG_COLOR_TYPE_PALETTE, 1, false, {{}, {}}, {0}}, index)), ".#");
  EXPECT_EQ(read(png_file(2, 1, {.clear = 1}, index)), "#.");
  EXPECT_EQ(read(png_file(2, 1, {.depth = 16, .clear = 1}, index)), "#.");
  EXPECT_EQ(read(png_file(2, 1, {.type = PNG_COLOR_TYPE_RGB, .clear = 0},
                          [](int x, int) { return std::vector{x, x, x}; })),
            ".#");
}

TEST(Png, RefusesDamage) {
  const std::string file = png_file(9, 9, {}, [](int x, int y) { return std::vector{x * y * 3}; });
  for (std::size_t size = 8; size < file.size() - 12; ++size)
    EXPECT_EQ(read(file.substr(0, size)), "the PNG is cut off");
  std::string flipped = file;
  flipped[50] ^= 1;
  EXPECT_HAS(read(flipped), "the PNG is damaged");
  EXPECT_HAS(read(file, {.max_cells = 80}), "limit: the map is 9 by 9, past the limit of 80 cells");
}

TEST(Netpbm, ReadsAllSixKinds) {
  for (const Grid& grid : image_grids()) {
    const std::string size = "\n# a comment\n" + std::to_string(grid.width()) + " " +
                             std::to_string(grid.height()) + "\n";
    const std::string rows = drawing(grid);
    const auto pixels = [&](const std::string& wall, const std::string& free) {
      return replaced(replaced(replaced(rows, "/", ""), "#", wall), ".", free);
    };
    EXPECT_EQ(read("P1" + size + pixels("1", "0")), rows);
    EXPECT_EQ(read("P2" + size + "15\n" + pixels("7 ", "8\n")), rows);
    EXPECT_EQ(read("P3" + size + "255\n" + pixels("255 0 0 ", "0 255 0 ")), rows);
    EXPECT_EQ(read("P5" + size + "255\n" + pixels("\n", "\x80")), rows);
    EXPECT_EQ(read("P5" + size + "1000\n" + pixels("\x01\xF3", "\x01\xF5")), rows);
    EXPECT_EQ(read("P6" + size + "255#c\n" + pixels("   ", "\xFF\xFF\x01")), rows);
    std::string packed;
    for (int y = 0; y < grid.height(); ++y) {
      for (int x = 0; x < grid.width(); x += 8) {
        int byte = 0;
        for (int bit = 0; bit < 8; ++bit) byte = byte << 1 | (grid.is_free({x + bit, y}) ? 0 : 1);
        packed += static_cast<char>(byte);
      }
    }
    const std::string file = std::string("P4").append(size).append(packed);
    EXPECT_EQ(read(file), rows);
    EXPECT_EQ(parse_map(file, {}, {.invert = true}).grid.free_cells(), grid.walls().count());
  }
  EXPECT_EQ(read("P5\r\n2 1\r\n255\r\n\xFF\x01"), ".#");
  EXPECT_EQ(read("P5\r2 1\r255\r\n\xFF"), "#.");
}

TEST(Netpbm, AFileCutOffAfterItsSignatureIsNoTextGrid) {
  for (const char* content : {"P1", "P1\n", "P1\r\n", "P5 ", "\xEF\xBB\xBFP1\n"}) {
    EXPECT_THROW(static_cast<void>(parse_map(content, "map.txt")), Error) << content;
  }
}

TEST(Netpbm, RefusesDamage) {
  EXPECT_HAS(read("P2 2 1 9\n3 10"), "line 2: the value 10 is past the maximum of 9");
  EXPECT_HAS(read("P2 2 1 9\n3 1.5"), "expected a pixel, not '1.5'");
  EXPECT_HAS(read("P2 2 1 9\n3"), "cut off");
  EXPECT_HAS(read("P2 2 1 9\n3 3 3"), "more pixels than its 2 by 1");
  EXPECT_HAS(read("P5 2 2 9\n\1\1\1"), "cut off after 1 of its 2 rows");
  EXPECT_HAS(read("P5 2 1 9\n\1\x10"), "pixel 1,0 holds a value past");
  EXPECT_HAS(read("P5 2 1 0\n\1\1"), "from 1 to 65535");
  EXPECT_HAS(read("P4 0 1\n"), "at least one cell");
  EXPECT_HAS(read("P4 99999 99999\n"), "limit: ");
  EXPECT_HAS(read("P4 99999999 1\n"), "cells a side");
}

TEST(Image, OptionsListGreyLevels) {
  const std::string greys = "P2 4 1 255 0 100 200 255";
  EXPECT_EQ(read(greys, {.wall = "0-200"}), "###.");
  EXPECT_EQ(read(greys, {.free = "100,255"}), "#.#.");
  EXPECT_HAS(read(greys, {.wall = "0", .free = "200-255"}), "pixel 1,0 must be in exactly one");
  EXPECT_HAS(read(greys, {.wall = "#"}), "take grey levels");
}

TEST(Bmp, ReadsEveryDepthInBothDirections) {
  const std::string palette = little_endian(0xFFFFFF) + little_endian(0x202020);
  for (const Grid& grid : image_grids()) {
    for (const int depth : {1, 4, 8, 16, 24, 32}) {
      std::string top_down;
      std::string bottom_up;
      for (int y = 0; y < grid.height(); ++y) {
        std::string row((grid.width() * depth + 31) / 32 * std::size_t{4}, '\0');
        for (int x = 0; x < grid.width(); ++x) {
          const int bit = x * depth;
          if (depth > 8 && grid.is_free({x, y})) row.replace(bit / 8, depth / 8, depth / 8, '\xFF');
          if (depth <= 8 && !grid.is_free({x, y})) row[bit / 8] |= 1 << (8 - depth - bit % 8);
        }
        top_down += row;
        bottom_up.insert(0, row);
      }
      EXPECT_EQ(read(bmp_file(grid.width(), grid.height(), depth, 0, palette, bottom_up)),
                drawing(grid));
      EXPECT_EQ(read(bmp_file(grid.width(), -grid.height(), depth, 0, palette, top_down)),
                drawing(grid));
    }
  }
}

TEST(Bmp, ReadsMasksAndRuns) {
  const std::string palette = little_endian(0xFFFFFF) + little_endian(0);
  const std::string rgb565 = little_endian(0xF800) + little_endian(0x7E0) + little_endian(0x1F);
  const std::string argb = little_endian(0xFF0000) + little_endian(0xFF00) + little_endian(0xFF) +
                           little_endian(0xFF000000);
  EXPECT_EQ(read(bmp_file(2, 1, 16, 3, rgb565, little_endian(0x07E0F81F))), "#.");
  EXPECT_EQ(read(bmp_file(2, 1, 32, 6, argb, little_endian(0) + little_endian(0xFF000000))), ".#");
  EXPECT_EQ(read(bmp_file(4, 3, 8, 1, palette, "\1\1\0\3\0\1\1\0\0\0\0\2\1\1\2\1\0\1"s)),
            ".##./..../#.##");
  EXPECT_EQ(read(bmp_file(7, 1, 4, 2, palette, "\4\x10\0\3\x11\0\0\1"s)), "#.#.##.");
  EXPECT_HAS(read(bmp_file(2, 2, 24, 0, "", "abcdef")), "cut off");
  EXPECT_HAS(read(bmp_file(1, 1, 8, 0, palette, "\7")), "past the image's palette");
  EXPECT_HAS(read(bmp_file(1, 1, 24, 4, "", "abc")), "save it as PNG");
}

TEST(Images, KeepTheirGreysAsValues) {
  for (const int depth : {1, 2, 8}) {
    for (const bool interlaced : {false, true}) {
      const int most = (1 << depth) - 1;
      const auto sample = [&](int x, int y) {
        return (x * 7 + y * y) % 3 == 0 ? most : (x + y) % most;
      };
      const std::string file = png_file(13, 9, {.depth = depth, .interlaced = interlaced},
                                        [&](int x, int y) { return std::vector{sample(x, y)}; });
      for (const bool invert : {false, true}) {
        const Mask white =
            select_cells(parse_map(file, {}, {.invert = invert, .keep_values = true}), "255");
        for (int i = 0; i < 13 * 9; ++i) {
          ASSERT_EQ(white.contains({i % 13, i / 13}), sample(i % 13, i / 13) == most)
              << depth << interlaced << invert;
        }
      }
    }
  }
  EXPECT_EQ(read("P2 3 1 255 0 9 200", {.wall = "0", .weighted = true}), "#..");
  EXPECT_EQ(read("P2 3 1 255 0 9 200", {.named = {"9"}}), "#..");
}

}  // namespace
}  // namespace labyrinth::test
