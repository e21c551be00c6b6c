#include "fixtures.hpp"

namespace labyrinth::test {
namespace {

const std::string sheet = "1,0,7\n0,0,1\n1,1,0\n";
const std::string sheet_rows = "#.#/..#/##.";

std::string said_of(std::string_view text, const LoadOptions& options = {}) {
  return warnings_of(parse_map(text, {}, options));
}

TEST(Table, ReadsAsSpreadsheetsSaveIt) {
  const auto decimal = [](const std::string& point) {
    return replaced(replaced(replaced(sheet, ",", ";"), "0", "0" + point + "0"), "1",
                    "1" + point + "00");
  };
  for (const std::string& text : {sheet,
                                  replaced(sheet, ",", ";"),
                                  replaced(sheet, ",", "\t"),
                                  replaced(sheet, ",", ", "),
                                  replaced(sheet, "\n", "\r\n"),
                                  replaced(sheet, "\n", ",\n"),
                                  replaced(sheet, "\n", "\n\n"),
                                  replaced(sheet, "\n", "\n,,\n"),
                                  "\xEF\xBB\xBF" + sheet,
                                  replaced(replaced(sheet, "0", "\"0\""), "1", "\"1\""),
                                  decimal("."),
                                  decimal(","),
                                  replaced(decimal("."), ";", " "),
                                  replaced(sheet, "1", "1.000000e+00"),
                                  replaced(sheet, "0", ""),
                                  replaced(sheet, "0", "-1"),
                                  replaced(sheet, "0", "FALSE"),
                                  "sep=;\n" + replaced(sheet, ",", ";"),
                                  "Level one\n" + sheet,
                                  "```csv\n" + sheet + "```\n",
                                  "Level one,,\n,,\n" + sheet,
                                  "A,B,C\n" + sheet,
                                  "3,3\n" + sheet,
                                  "3 3\n" + sheet,
                                  "3,3,\n" + sheet,
                                  ",0,1,2\n0,1,0,7\n1,0,0,1\n2,1,1,0\n"s,
                                  "1,0,7,\n0,0,1,\n1,1,0\n"s,
                                  ",1,0,7\n,0,0,1\n,1,1,0\n"s,
                                  " 1  0 17\n 0  0  1\n 1  1  0\n"s,
                                  "x,,x\n,,x\nx,x\n"s,
                                  "#,.,#\n.,.,#\n#,#,.\n"s}) {
    EXPECT_EQ(read(text), sheet_rows) << text;
  }
}

TEST(Table, EmptyFieldsAreFreeCells) {
  EXPECT_EQ(read(",,\n,1,\n,,\n"), ".../.#./...");
  EXPECT_EQ(read("\t\t\n\t1\t\n\t\t\n", {}, "map.tsv"), ".../.#./...");
  EXPECT_EQ(read("0,,1\n,,\n1,0,0\n"), "..#/.../#..");
}

TEST(Table, AFirstRowOfNumbersIsARow) {
  EXPECT_EQ(read("2,3\n0,1\n"), "##/.#");
  EXPECT_EQ(read("x,x,x\n0,0,0\n"), "###/...");
  EXPECT_EQ(read("0\n5\n0\n", {}, "column.csv"), "./#/.");
  EXPECT_HAS(read("4 4\n" + sheet), "the size line says 4 by 4");
  EXPECT_HAS(warnings_of(parse_map("0,1,2,3\n0,0,0,1\n")), "not as column headings");
}

TEST(Table, AsksWhereValuesAreAmbiguous) {
  const std::string both = "-1,0\n5,-1\n";
  EXPECT_HAS(read(both), "both 0 (line 1) and -1 (line 1) occur; say which is free with --free");
  EXPECT_EQ(read(both, {.free = "-1"}), ".#/#.");
  EXPECT_EQ(read(both, {.free = "-1-0"}), "../#.");
  EXPECT_EQ(read(both, {.wall = "1,4-9", .invert = true}), "##/.#");
  EXPECT_HAS(read(both, {.wall = "5", .free = "0"}), "line 1: '-1' must be in exactly one");
  EXPECT_HAS(read("rock,grass\ngrass,rock\n"), "holds words such as 'rock'");
  EXPECT_EQ(read("rock,grass\ngrass,rock\n", {.free = "grass"}), "#./.#");
  EXPECT_EQ(read("1,0,1\n0,0\n"), "line 2: this row has 2 cells, but the row on line 1 has 3");
  EXPECT_HAS(warnings_of(parse_map("0,1\n0,NaN\n")), "'NaN' on line 2 is not a number");
}

TEST(Table, SkipsTheHeadingsOfRAndPandas) {
  for (const char* text : {
           ",1,2,3\n1,1,0,7\n2,0,0,1\n3,1,1,0\n",
           "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,0,7\n\"2\",0,0,1\n\"3\",1,1,0\n",
           "\"\";\"X.1\";\"X.2\";\"X.3\"\n\"1\";1;0;7,5\n\"2\";0;0;1\n\"3\";1;1;0\n",
           "\"V1\" \"V2\" \"V3\"\n\"1\" 1 0 7\n\"2\" 0 0 1\n\"3\" 1 1 0\n",
           "V1\tV2\tV3\n1\t1\t0\t7\n2\t0\t0\t1\n3\t1\t1\t0\n",
           "     [,1] [,2] [,3]\n[1,]    1    0    7\n[2,]    0    0    1\n[3,]    1    1    0\n",
           "   0  1  2\n0  1  0  7\n1  0  0  1\n2  1  1  0\n",
           ",V1,V2,V3\n1.0,1,0,7\n2.0,0,0,1\n3.0,1,1,0\n",
           "y,0,1,2\n0,1,0,7\n1,0,0,1\n2,1,1,0\n",
           ",A,B,C\n4,1,0,7\n6,0,0,1\n7,1,1,0\n",
           ",A,B,C\nnorth,1,0,7\nmiddle,0,0,1\nsouth,1,1,0\n",
           ",0,1,2\n0,True,False,True\n1,False,False,True\n2,True,True,False\n",
           "id,a,b,c\n1,1,0,1\n2,0,0,1\n3,1,1,0\n",
           "The cellar\n,1,2,3\n1,1,0,7\n2,0,0,1\n3,1,1,0\n",
       }) {
    EXPECT_EQ(read(text), sheet_rows) << text;
    EXPECT_HAS(said_of(text), "the first column were skipped as headings") << text;
  }
  EXPECT_EQ(read("S,,G\n0,1,0\n", {.wall = "1"}), ".../.#.");
  EXPECT_EQ(read("True,False\nFalse,True\n"), "#./.#");
  EXPECT_EQ(read("A,B,C,D\n0,0,1,x\n"), "..##");
  EXPECT_EQ(read("rock,mud\n0,rock\n0,0\n"), "##/.#/..");
  EXPECT_EQ(read("rock,0,1\n0,0,1\n"), "#.#/..#");
}

TEST(Table, BareNumbersAreLabelsOnlyIfThereAreMany) {
  const std::string rows = "0,0,0,0,0,0,0,1\n0,0,0,0,0,0,1,0\n0,0,0,0,0,1,0,0\n";
  EXPECT_EQ(read("0,1,2,3,4,5,6,7\n" + rows), read(rows));
  EXPECT_HAS(said_of("0,1,2,3,4,5,6,7\n" + replaced(rows, "1", "9")), "read as cells");
  EXPECT_EQ(read("0,1,2\n0,0,1\n"), ".##/..#");
  EXPECT_HAS(said_of("0,1,2\n0,0,1\n"), "header=False");
  const std::string column = "0,0,1\n1,0,1\n2,0,1\n3,0,1\n";
  EXPECT_HAS(said_of(column), "index=False");
  EXPECT_EQ(read(column + "4,0,1\n5,0,1\n6,0,1\n7,1,0\n"), ".#/.#/.#/.#/.#/.#/.#/#.");
  EXPECT_EQ(said_of("1,2,3,4\n5,6,7,8\n9,0,1,2\n"), "");
}

TEST(Table, ReadsNumbersOfAnyWidthBetweenBlanks) {
  for (const char* wall :
       {"100", "10", "255", "-7", "inf", "-Inf", "nan", "1e3", "0,5", "NA", "TRUE"}) {
    const std::string text = replaced("W 0 W\n0 0 W\nW W 0\n", "W", wall);
    EXPECT_EQ(read(text), sheet_rows) << text;
    EXPECT_EQ(read("# made by a script, today\n" + text + "# the end\n"), sheet_rows) << text;
  }
  EXPECT_EQ(read("inf inf 1\n1 nan 2\n", {.wall = "inf,nan"}), "##./.#.");
  EXPECT_EQ(read("1.0e+00\n0.0e+00\n"), "#/.");
  EXPECT_EQ(read("# x y\n1 0\n0 0\n# end\n"), "#./..");
  EXPECT_HAS(said_of("0 1\n0 0\n", {.wall = "100"}), "add --format csv");
  EXPECT_EQ(read("0 1\n0 0\n", {.format = "csv", .wall = "100"}), "../..");
  EXPECT_EQ(read("10 20\n0 1\n"), "##/.#");
  EXPECT_HAS(read("0 100 0\n0 100\n"), "line 2: this row has 2 cells");
  EXPECT_EQ(read("11 11\n1   1\n11111\n", {.wall = "1"}), "##.##/#...#/#####");
  EXPECT_HAS(said_of("1 inf\n2 1\n"), "so all are walls; name the walls with --wall");
  EXPECT_HAS(said_of("1 inf\n2 1\n", {.wall = "2"}), "'inf' is free, since --wall");
}

TEST(Table, AWideNumberMayComeLate) {
  for (const int width : {4, 3000}) {
    const std::string row = replaced(std::string(width - 1, '.'), ".", "0 ");
    const int height = width == 4 ? 2000 : 1;
    const std::string zeros = replaced(std::string(height - 1, '.'), ".", row + "0\n");
    const Map map = parse_map(zeros + row + "100\n");
    EXPECT_EQ(map.format, "csv");
    EXPECT_EQ(map.grid.width(), width);
    EXPECT_EQ(map.grid.free_cells(), width * height - 1);
    EXPECT_EQ(parse_map(zeros + row + "1\n").format, "text");
  }
}

TEST(Table, AFlippedTileIsThatTile) {
  const std::string flips = "-2147483647,1073741825,536870913,-536870911,2147483649,2\n";
  EXPECT_EQ(read(flips, {.wall = "1"}), "#####.");
  EXPECT_EQ(read(flips, {.wall = "-2147483647"}), "#.....");
  EXPECT_EQ(read("-1,-2147483648\n"), ".#");
  EXPECT_EQ(said_of("-1,-2147483648,0\n", {.free = "-1,0"}), "");
  EXPECT_EQ(read("0,-2147483648,1000000000\n"), "..#");
  EXPECT_HAS(said_of("0,-2147483648\n"), "name it with --wall=-2147483648");
}

TEST(Table, ACommaMayCarryEachRowOn) {
  EXPECT_EQ(read("1,0,\n0,1,\n1,1"), "#./.#/##");
  EXPECT_EQ(said_of("1,0,\n0,1,\n1,1"), "");
  EXPECT_EQ(read("1,1,1,\n1,1,1"), "###/###");
  EXPECT_EQ(read("1,2,3,\n2,2,1,\n", {.wall = "1"}), "#../..#");
  EXPECT_EQ(read(",,,\n,1,2,\n", {.wall = "1"}), "..../.#..");
}

TEST(Table, KeepsItsValues) {
  const Map map = parse_map("0,2.5,rock\n,inf,TRUE\n", {}, {.keep_values = true});
  for (const auto& [values, x, y] :
       {std::tuple{"2-3", 1, 0}, {"rock", 2, 0}, {"inf", 1, 1}, {"1", 2, 1}}) {
    const Mask cells = select_cells(map, values);
    EXPECT_TRUE(cells.count() == 1 && cells.contains({x, y})) << values;
  }
  EXPECT_EQ(read("3,-1,0\ninf,1,2\n", {.wall = "0", .weighted = true}), ".##/#..");
  EXPECT_EQ(read("-1,0,5\n", {.named = {"0"}}), "..#");
  EXPECT_EQ(read("0,mud\n", {.named = {"mud"}}), "..");
  EXPECT_EQ(said_of("0,mud\n", {.named = {"mud"}}), "");
  EXPECT_HAS(said_of("0,1\n", {.wall = "7"}), "--wall 7 matches no cell");
}

}  // namespace
}  // namespace labyrinth::test
