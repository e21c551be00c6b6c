// Rows in brackets, NumPy's files and ESRI's grids.

#include <algorithm>
#include <cmath>
#include <cstring>

#include "fixtures.hpp"

namespace labyrinth::test {
namespace {

const std::string array_rows = ".#./##.";

TEST(Brackets, ReadsAsLanguagesPrintThem) {
  for (const char* text : {
           "[[0,1,0],[1,1,0]]",
           "[\n  [\n    0,\n    1,\n    0\n  ],\n  [\n    1,\n    1,\n    0\n  ]\n]\n",
           "[[false, true, false], [true, true, false]]",
           "[0, 1, 0]\n[1, 1, 0]\n",
           "[0, 1, 0],\r\n[1, 1, 0],\r\n",
           "[[0. 1. 0.]\n [1. 1. 0.]]",
           "[[ 0 100\n    0]\n [100 inf\n    0]]",
           "[[False  True False]\n [ True  True False]]",
           "array([[0, 1, 0],\n       [1, 1, 0]], shape=(2, 3), dtype=uint8)",
           "import numpy as np\nmaze = np.array([(0, np.inf, 0), (float('inf'), 1, 0)], float)",
           "[array([0, 1, 0]), array([1, 1, 0])]",
           "[[np.int64(0), np.int64(1), np.int64(0)], [1, 1, 0]]",
           "# the cellar\nmaze = [\n  [0, 1, 0,],  # top\n  [1, 1, 0,],\n]\n",
           "```json\n[[0, 1, 0], [1, 1, 0]]\n```\n",
           "((0, 1, 0), (1, 1, 0))",
           "const int maze[2][3] = {{0, 1, 0}, // top\n{1, 1, 0}};",
           "[0 1 0; 1 1 0]",
           "[['.', '#', '.'], [\"#\", \"#\", \".\"]]",
           "[[-1, 4, -1], [9, 2, -1]]",
       }) {
    EXPECT_EQ(read(text, {}, "map.json"), array_rows) << text;
    EXPECT_EQ(warnings_of(parse_map(text)), "") << text;
  }
  const std::string titled = "The cellar, as found:\n[0, 1, 0]\n[1, 1, 0]\n";
  EXPECT_EQ(read(titled, {.wall = "1"}), array_rows);
  EXPECT_HAS(warnings_of(parse_map(titled)), "was skipped as a title");
  EXPECT_HAS(read("[0, 1]\n[1, 0]\n", {.format = "csv", .wall = "1"}),
             "line 1: '[0' starts a row in brackets");
  EXPECT_EQ(read("[[0], [1]]"), "./#");
  EXPECT_EQ(read("[2, 1, 2]\n[1, 1, 2]\n", {.wall = "1"}), array_rows);
  EXPECT_HAS(warnings_of(parse_map("[0, 1, 0]")), "read as one row");
}

TEST(Brackets, NamesWhatIsNoGrid) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"[[0, 1],\n [1]]", "line 2, column 4: row 2 has 1 cell, but the first has 2"},
           {"[[0, 1],\n [1, 0]", "line 2: the file ends before its closing ']'"},
           {"[[0, 1), [1, 0]]", "column 7: ')' closes no bracket"},
           {"[[0,, 1]]", "a cell is missing"},
           {"[[0, 1], []]", "hold no cell"},
           {"[[0, 1], 1]", "'1' is outside a row"},
           {"[[0, [1]]]", "'1' is in a list within a row"},
           {"[[[0, 1]]]", "3 dimensions"},
           {"[[0 1 ... 0]\n [1 1 ... 0]]", "numpy.save"},
           {"[[0, 1]]\n[[1, 0]]", "line 2, column 1: a second grid"},
           {"[0][1]\n[1][0]", "brackets of its own"},
           {R"(["#.#", "..."])", "list of strings"},
           {"[[0, -1]]", "both 0"},
           {std::string(17, '[') + "0", "limit: "}}) {
    EXPECT_HAS(read(text), cause);
  }
  EXPECT_HAS(read("[[0, 1], [1, 0]]", {.max_cells = 3}), "limit: ");
}

std::string npy_file(const std::string& type, const std::string& shape, const std::string& items,
                     bool fortran = false, char version = 1) {
  const std::string dict = "{'descr': " + type +
                           ", 'fortran_order': " + (fortran ? "True" : "False") +
                           ", 'shape': " + shape + ", }  \n";
  return "\x93NUMPY"s + version + '\0' + static_cast<char>(dict.size()) +
         std::string(version == 1 ? 1 : 3, '\0') + dict + items;
}

template <class T>
std::string items_of(const std::vector<T>& numbers, bool big_endian = false) {
  std::string items;
  for (const T number : numbers) {
    std::string bytes(sizeof(T), '\0');
    std::memcpy(bytes.data(), &number, sizeof(T));
    if (big_endian != (std::endian::native == std::endian::big)) std::ranges::reverse(bytes);
    items += bytes;
  }
  return items;
}

/// `wall` is how an item of this type holds the number that `text` names.
template <class T>
void expect_type(const std::string& type, T wall, const std::string& text, T free = 0) {
  for (const bool big : {false, true}) {
    const std::string name = (big ? "'>" : "'<") + type + "'";
    const std::string by_rows = items_of<T>({free, wall, free, wall, wall, free}, big);
    const std::string by_columns = items_of<T>({free, wall, wall, wall, free, free}, big);
    for (const std::string& file :
         {npy_file(name, "(2, 3)", by_rows), npy_file(name, "(2, 3)", by_columns, true, 2)}) {
      EXPECT_EQ(read(file), array_rows) << name;
      EXPECT_EQ(read(file, {.wall = text}), array_rows) << name;
      EXPECT_EQ(read(file, {.edits = {{Edit::Action::open, text}}}), ".../...") << name;
    }
  }
}

TEST(Npy, ReadsEachTypeInEachOrder) {
  expect_type<std::uint8_t>("b1", 1, "1");
  expect_type<std::uint8_t>("u1", 255, "255");
  expect_type<std::int8_t>("i1", -128, "-128");
  expect_type<std::uint16_t>("u2", 65000, "65000");
  expect_type<std::int16_t>("i2", -300, "-300");
  expect_type<std::uint32_t>("u4", 4000000000, "4000000000");
  expect_type<std::int32_t>("i4", -70000, "-70000");
  expect_type<std::uint64_t>("u8", 1ULL << 63, "9223372036854775808");
  expect_type<std::int64_t>("i8", -5000000000, "-5000000000");
  expect_type<std::uint16_t>("f2", 0xC100, "-2.5");
  expect_type<std::uint16_t>("f2", 0x0200, "0.000030517578125");
  expect_type<std::uint16_t>("f2", 0x7C00, "inf");
  expect_type<float>("f4", NAN, "nan");
  expect_type<double>("f8", 0.1, "0.1", -0.0);
  expect_type<char>("S1", '#', "#", '.');
  expect_type<char32_t>("U1", U'█', "█", U'.');
}

TEST(Npy, ReadsWideArraysInEachOrder) {
  Random random(11);
  const Grid grid = noise(random, 129, 65, 40);
  std::string by_rows;
  std::string by_columns;
  for (int i = 0; i < 129 * 65; ++i) {
    by_rows += grid.is_free({i % 129, i / 129}) ? '\0' : '\1';
    by_columns += grid.is_free({i / 65, i % 65}) ? '\0' : '\1';
  }
  for (const bool keep : {false, true}) {
    EXPECT_EQ(read(npy_file("'|b1'", "(65, 129)", by_rows), {.keep_values = keep}), drawing(grid));
    EXPECT_EQ(read(npy_file("'|b1'", "(65, 129)", by_columns, true), {.keep_values = keep}),
              drawing(grid));
  }
}

TEST(Npy, NamesWhatIsNoGrid) {
  const std::string six = "\0\1\0\1\1\0"s;
  EXPECT_EQ(read(npy_file("'|u1'", "(2, 3, 1)", six)), array_rows);
  EXPECT_EQ(read(npy_file("'|u1'", "(6,)", six)), ".#.##.");
  EXPECT_HAS(warnings_of(parse_map(npy_file("'|u1'", "(1, 3)", six))), "follows the first array");
  EXPECT_HAS(read(npy_file("'|u1'", "(2, 2, 3)", six)), "'(2, 2, 3)', but a map has 2");
  EXPECT_HAS(read(npy_file("'|u1'", "(0, 3)", "")), "at least one cell");
  EXPECT_HAS(read(npy_file("'|u1'", "(3, 3)", six)), "ends before its 3 by 3 cells");
  EXPECT_HAS(read(npy_file("'|u1'", "(99999, 99999)", six)), "limit: ");
  EXPECT_HAS(read(npy_file("'|O'", "(2, 3)", six)), "Python objects");
  EXPECT_HAS(read(npy_file("'<c16'", "(2, 3)", six)), "type '<c16'");
  EXPECT_HAS(read(npy_file("[('a', '<i4')]", "(2, 3)", six)), "records");
  EXPECT_HAS(read(npy_file("'|u1'", "(2, 3)", six).substr(0, 20)), "ends within its header");
  EXPECT_HAS(read(npy_file("'|i1'", "(2, 1)", "\0\xFF"s, true)), "-1 (cell 0,1)");
  EXPECT_HAS(read("\x93NUMPY\2\0\0\0\0\1"s), "limit: ");
}

const std::string esri_header = "ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 50\n";
const std::string esri_cells = "0 -9999 2.5\n-9999 -9999 -1\n";

TEST(EsriGrid, NoDataIsAWall) {
  const auto marked = [](const std::string& stated, const std::string& written) {
    return esri_header + "NODATA_value " + stated + "\n" + replaced(esri_cells, "-9999", written);
  };
  for (const std::string& text :
       {esri_header + esri_cells, marked("-99999.", "-99999.00"), marked("nan", "nan"),
        marked("255", "255"), marked("-3.4028234663852886e+38", "-3.402823e+38"),
        replaced(marked("-9999", "-9999"), "\n", "\r\n"),
        replaced(esri_header + esri_cells, "\n", " "),
        replaced(esri_header, "cellsize 50", "DX\t50\nDY\t50") + replaced(esri_cells, " ", "\n"),
        replaced(replaced(esri_header, "corner 100", "center 125"), "corner 200", "center 225") +
            esri_cells}) {
    const Map map = parse_map(text);
    EXPECT_EQ(drawing(map.grid), array_rows) << text;
    EXPECT_EQ(warnings_of(map), "");
    EXPECT_EQ(to_world(map, {0, 1}).x, 125);
    EXPECT_EQ(to_world(map, {0, 0}).y, 275);
  }
  EXPECT_EQ(read(esri_header + "nan 1 1 1 1 1"), "#../...");
  EXPECT_EQ(read(esri_header + esri_cells, {.wall = "2-3"}), ".##/##.");
  EXPECT_EQ(read(esri_header + esri_cells, {.free = "-9999"}), "#.#/..#");
  EXPECT_EQ(read(esri_header + esri_cells, {.edits = {{Edit::Action::open, "nan"}}}), ".../...");
}

TEST(EsriGrid, NamesWhatIsWrong) {
  const auto with = [](const std::string& old, const std::string& line) {
    return replaced(esri_header, old, line) + esri_cells;
  };
  EXPECT_HAS(read(esri_header + "1 2 3\n4 5"), "line 7: the file ends after 5 of its 3 by 2");
  EXPECT_HAS(read(esri_header + esri_cells + "7"), "line 8, column 1: more cells follow");
  EXPECT_HAS(read(esri_header + "1 2 x"), "line 6, column 5: 'x' is not a number");
  EXPECT_HAS(read(with("cellsize 50\n", "")), "gives no cellsize");
  EXPECT_HAS(read(with("cellsize 50", "cellsize 0")), "above 0");
  EXPECT_HAS(read(with("cellsize 50", "size 50")), "'size' is neither a key nor a number");
  EXPECT_HAS(read(with("ncols 3", "ncols 2.5")), "a whole number");
  EXPECT_HAS(read(with("ncols 3", "ncols 1e12")), "limit: ");
  const Map oblong = parse_map(with("cellsize 50", "dx 50 dy 20"));
  EXPECT_FALSE(oblong.frame);
  EXPECT_HAS(warnings_of(oblong), "not square");
  EXPECT_HAS(warnings_of(parse_map(with("200\ncellsize 50", "45\ncellsize 0.0008"))), "degrees");
}

}  // namespace
}  // namespace labyrinth::test
