#include "fixtures.hpp"
#include "image_writers.hpp"

namespace labyrinth::test {
namespace {

std::string jpeg_of(const Grid& grid, const JpegStyle& style) {
  return jpeg_file(grid.width(), grid.height(), style, [&](int x, int y) {
    std::vector<int> samples(style.channels, grid.is_free({x, y}) ? 255 : 0);
    // Walls in black ink alone, stored as Adobe's programs do.
    if (style.channels == 4) std::fill_n(samples.begin(), 3, 255);
    return samples;
  });
}

std::string orientation(int value, bool big_endian) {
  const auto field = [&](int number, int bytes) {
    std::string text = little_endian(number, bytes);
    if (big_endian) std::ranges::reverse(text);
    return text;
  };
  const auto tag = [&](int id, int number) {
    return field(id, 2) + field(3, 2) + field(1, 4) + field(number, 2) + field(0, 2);
  };
  return "Exif\0\0"s + (big_endian ? "MM" : "II") + field(42, 2) + field(8, 4) + field(2, 2) +
         tag(0x100, 3) + tag(0x112, value);
}

TEST(Jpeg, ReadsEveryKind) {
  Random random(1);
  const Grid grid = noise(random, 67, 21, 40);
  for (const int channels : {1, 3, 4}) {
    for (const bool progressive : {false, true}) {
      const Map map = parse_map(jpeg_of(grid, {channels, progressive}));
      EXPECT_EQ(map.format, "jpeg");
      EXPECT_EQ(drawing(map.grid), drawing(grid)) << channels << progressive;
      EXPECT_EQ(warnings_of(map), "");
    }
  }
}

TEST(Jpeg, IsTurnedUpright) {
  const std::vector<std::string> shown{"##./...",  "##./...",  ".##/...",  ".../.##",  ".../##.",
                                       "#./#./..", ".#/.#/..", "../.#/.#", "../#./#.", "##./..."};
  for (int value = 0; value < std::ssize(shown); ++value) {
    for (const bool big_endian : {false, true}) {
      EXPECT_EQ(read(jpeg_of(drawn("##./..."), {.exif = orientation(value, big_endian)})),
                shown[value])
          << value;
    }
  }
  EXPECT_EQ(read(jpeg_of(drawn("##./..."), {.exif = orientation(6, true).substr(0, 20)})),
            "##./...");
}

TEST(Jpeg, IsWholeOrRefusedWhereverItIsCut) {
  Random random(2);
  const Grid grid = noise(random, 20, 12, 40);
  for (const bool progressive : {false, true}) {
    const std::string file = jpeg_of(grid, {3, progressive});
    for (std::size_t size = 3; size < file.size() - 4; ++size) {
      EXPECT_HAS(read(file.substr(0, size)), "the JPEG is cut off")
          << size << " of " << file.size();
    }
    EXPECT_EQ(read(file.substr(0, file.size() - 2)), drawing(grid));
    EXPECT_EQ(read(file + "a trailer"), drawing(grid));
  }
}

TEST(Jpeg, RefusesDamageAndWhatIsPastItsLimits) {
  Random random(3);
  std::string file = jpeg_of(noise(random, 40, 40, 40), {});
  EXPECT_HAS(read(file, {.max_cells = 100}), "limit: the map is 40 by 40");
  EXPECT_HAS(read(file.replace(file.size() - 200, 2, "\xFF\xD9")),
             "the JPEG cannot be read: Corrupt");
  EXPECT_HAS(read("#.", {.format = "jpg"}), "not a PNG, JPEG");

  const std::string progressive = jpeg_of(drawn("#."), {.progressive = true});
  std::string huge = progressive;
  EXPECT_HAS(read(huge.replace(huge.find("\xFF\xC2") + 5, 4, "\x50\x01\x50\x01")),
             "past the limit of 134217728 pixels");
  // A first scan that leaves no bits for later may be repeated.
  const std::string scan = "\xFF\xDA\0\x08\x01\x01\0\0\0\0\0\0"s;
  std::string endless = progressive.substr(0, progressive.find("\xFF\xDA"));
  for (int i = 0; i < 200; ++i) endless += scan;
  EXPECT_HAS(read(endless), "past the limit of 100 scans");
}

}  // namespace
}  // namespace labyrinth::test
