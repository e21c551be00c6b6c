#include "fixtures.hpp"

namespace labyrinth::test {
namespace {

const std::string sheet = "1,0,7\n0,0,1\n1,1,0\n";
const std::string sheet_rows = "#.#/..#/##.";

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

}  // namespace
}  // namespace labyrinth::test
