#include "fixtures.hpp"

namespace labyrinth::test {
namespace {

const std::string room = "#.###\n#...#\n###.#\n";
const std::string room_rows = "#.###/#...#/###.#";

std::string widened(std::string_view ascii, int unit, bool big_endian) {
  std::string wide;
  for (const char c : ascii) {
    const std::string zeros(unit - 1, '\0');
    wide += big_endian ? zeros + c : c + zeros;
  }
  return wide;
}

TEST(TextGrid, ReadsEveryLegend) {
  for (const auto& [wall, free] :
       std::vector<std::pair<std::string, std::string>>{{"#", "."},
                                                        {"#", " "},
                                                        {"█", "."},
                                                        {"█", " "},
                                                        {"\xDB", " "},
                                                        {"1", "0"},
                                                        {"X", "."},
                                                        {"X", " "},
                                                        {"#", "\u00A0"}}) {
    EXPECT_EQ(read(replaced(replaced(room, "#", wall), ".", free)), room_rows) << wall << free;
  }
  EXPECT_EQ(read("+ +-+\n|   |\n+-+ +\n"), room_rows);
}

TEST(TextGrid, ReadsAsEditorsSaveIt) {
  for (const std::string& clean :
       {room, replaced(room, ".", " "), replaced(replaced(room, "#", "1"), ".", "0")}) {
    for (const std::string& text : {replaced(clean, "\n", "\r\n"),
                                    replaced(clean, "\n", "\r"),
                                    replaced(clean, "\n", "\r\r\n"),
                                    replaced(clean, "\n", "  \n"),
                                    replaced(clean, "\n", "\t\n"),
                                    replaced(clean, "\n", "\n\n"),
                                    "\xEF\xBB\xBF" + clean,
                                    "\n\n" + clean + "\n \n",
                                    clean + "\x1A",
                                    clean.substr(0, 17),
                                    "\xFF\xFE" + widened(clean, 2, false),
                                    "\xFE\xFF" + widened(clean, 2, true),
                                    widened(clean, 2, false),
                                    widened(clean, 2, true),
                                    "\xFF\xFE\0\0"s + widened(clean, 4, false),
                                    "5 3\n" + clean,
                                    "3 5\n" + clean,
                                    "5x3\n" + clean,
                                    "5,3\n" + clean,
                                    "5 3\n" + clean + "0 0\n",
                                    "The cellar\n\n" + clean,
                                    "# Level one\n5 3\n" + clean,
                                    "Level 1, the cellar\n" + clean,
                                    "Level\n" + clean,
                                    "```text\n" + clean + "```\n",
                                    "Level 10 - 2024.01.01\n" + clean,
                                    "; 1\n" + clean}) {
      EXPECT_EQ(read(text), room_rows) << text;
    }
  }
  EXPECT_EQ(read("  #.#\n  ...\n"), "#.#/...");
  EXPECT_HAS(warnings_of(parse_map("The cellar\n" + room)), "'The cellar', was skipped as a title");
}

TEST(TextGrid, SaysWhetherAnEmptyLineWasARow) {
  EXPECT_HAS(warnings_of(parse_map("## ##\n    #\n\n## ##\n")), "inside the grid were skipped");
  EXPECT_HAS(warnings_of(parse_map("S  #\n\n   #G\n")), "inside the grid were read as free rows");
  EXPECT_EQ(warnings_of(parse_map("\n## ##\n     \n## ##\n\n")), "");
  EXPECT_EQ(warnings_of(parse_map("##.##\n\n##.##\n")), "");
}

TEST(TextGrid, SpacesSeparateCellsOnlyBesideAnotherFreeSymbol) {
  EXPECT_EQ(read("# . #\n. . #\n"), "#.#/..#");
  EXPECT_EQ(read("1 0 1 \n0 0 1 \n"), "#.#/..#");
  EXPECT_EQ(read("# # #\n# # #\n"), "#.#.#/#.#.#");
  EXPECT_EQ(read("#. #\n#..#\n"), "#..#/#..#");
  EXPECT_EQ(read("1 2\nc p\n"), "..");
  EXPECT_EQ(markers_of(parse_map("S . #\n. . G\n")), "S@0,0 G@2,1");
}

TEST(TextGrid, RestoresTrimmedSpaces) {
  EXPECT_EQ(read("####\n#\n####\n"), "####/#.../####");
  EXPECT_EQ(read(" ##\n\n#\n"), ".##/.../#..");
  EXPECT_EQ(read("   \n # \n   \n"), ".../.#./...");
  EXPECT_EQ(read("4 2\n #\n#\n"), ".#../#...");
}

TEST(TextGrid, TakesNumbersForASizeOnlyIfTheyMatch) {
  EXPECT_EQ(read("10\n01\n"), "#./.#");
  EXPECT_EQ(read("1 1\n0 1\n"), "##/.#");
  EXPECT_EQ(read("2\n01\n10\n"), ".#/#.");
  EXPECT_EQ(read("1 1\n0 1\n0 0\n"), "##/.#/..");
  EXPECT_EQ(read("11\n00\n0\n"), "line 3: this row has 1 cell, but the row on line 1 has 2");
  EXPECT_EQ(read("101\n0x1\n"), "#.#/..#");
  EXPECT_EQ(read("101\n0?1\n").substr(0, 21), "line 2, column 2: '?'");
  EXPECT_EQ(read("5 4\n" + room),
            "line 1: the size line says 5 by 4, but the grid below it is 5 wide and 3 high");
}

TEST(TextGrid, OpensAJudgesCase) {
  EXPECT_EQ(read("3 2\n...\n.#.\n"), ".../.#.");
  EXPECT_EQ(read("3\n.##\n###\n##.\n"), ".##/###/##.");
  EXPECT_EQ(read("1 5\nc111p\n"), ".###.");
  EXPECT_EQ(read("2 6\nc10010\n01111p\n0 0\n"), ".#..#./.####.");
  EXPECT_EQ(read("3 2....#."), ".../.#.");
  EXPECT_EQ(read("3.#######.\n"), ".##/###/##.");
  EXPECT_EQ(read("2 3 c10 01p"), ".#./.#.");
  EXPECT_HAS(read("2 2\n..\n..\n2 2\n..\n..\n"), "line 4: a second case");
}

TEST(TextGrid, LettersAreMarkersOnFreeCells) {
  const Map map = parse_map("#S#X\n@..G\n#.G#\n");
  EXPECT_EQ(drawing(map.grid), "#.#./..../#..#");
  EXPECT_EQ(markers_of(map), "S@1,0 X@3,0 @@0,1 G@3,1 G@2,2");
  EXPECT_EQ(markers_of(parse_map("█S█\n█ E\n")), "S@1,0 E@2,1");
  EXPECT_EQ(markers_of(parse_map("#abc#\n#...#\n")), "a@1,0 b@2,0 c@3,0");
}

TEST(TextGrid, NamesWhatIsAmbiguous) {
  EXPECT_HAS(read("#..#\n#.1#\n"), "line 2, column 3: '1' and '#' belong to different legends");
  EXPECT_HAS(read("#..#\n#.~#\n"),
             "line 2, column 3: '~' is not in the legend; name it with --wall");
  EXPECT_HAS(read("####\n#  #\n\nmade by a script\n"), "line 4: 'made by a script' reads as words");
  EXPECT_HAS(read("99999 99999\n#.\n"), "limit: ");
  EXPECT_HAS(read("#TTT\n.TT.\n"), "'T' occurs 5 times, so it may be terrain");
  EXPECT_HAS(read("#.\x1B#\n"), "'\\x1b' is not in the legend");
  EXPECT_EQ(read("#..\n#.\n"), "line 2: this row has 2 cells, but the row on line 1 has 3");
  EXPECT_EQ(read("\n \n"), "the file holds no grid");
  EXPECT_EQ(read(""), "the file is empty");
}

TEST(TextGrid, OptionsChangeTheLegend) {
  EXPECT_EQ(read("#T.~", {.wall = "#T"}), "##..");
  EXPECT_EQ(read("#T.", {.wall = "T"}), "##.");
  EXPECT_EQ(read("#~.", {.free = "~"}), "#..");
  EXPECT_EQ(read("#~.", {.free = "."}), "##.");
  EXPECT_EQ(read("#..", {.wall = "."}), ".##");
  EXPECT_EQ(read("oo*\n*oo", {.free = "o"}), "..#/#..");
  EXPECT_EQ(read("🌲..\n.🌲.", {.wall = "🌲"}), "#../.#.");
  EXPECT_EQ(read("0123\n4569", {.wall = "1,5-9"}), ".#../.###");
  EXPECT_EQ(read("2 3 4\n4 3 2", {.wall = "3"}), ".#./.#.");
  EXPECT_EQ(read("#.S", {.invert = true}), ".#.");
  EXPECT_EQ(markers_of(parse_map("S~.G", {}, {.free = "."})), "S@0,0 G@3,0");
  EXPECT_HAS(read("#~.", {.wall = "#", .free = "."}), "'~' is not in the legend");
  EXPECT_HAS(read("#.", {.wall = "#", .free = "#"}), "exactly one of --wall and --free");
  EXPECT_EQ(read("wgtr\nggtw", {.wall = "w", .free = "gtr"}), "#.../...#");
}

TEST(TextGrid, WideRowsReadLikeNarrowOnes) {
  Random random(3);
  for (const int width : {63, 64, 65, 127, 128, 129, 5000, 40000}) {
    const std::string rows = drawing(noise(random, width, 7, 40));
    std::string text = replaced(rows, "/", "\r\n");
    const std::size_t last_free = text.rfind('.');
    text[last_free] = 'G';
    const Folder folder;
    const Map map = load(folder.write("wide.txt", text));
    EXPECT_EQ(drawing(map.grid), rows);
    EXPECT_EQ(markers_of(map), "G@" + std::to_string(last_free % (width + 2)) + ",6");
    EXPECT_EQ(read(replaced(replaced(text, ".", "0"), "#", "1")), rows);
    EXPECT_EQ(read(replaced(text, ".", " ")), rows);
    EXPECT_EQ(read(replaced(text, "\r\n", "\n\n")), rows);
    EXPECT_EQ(read(replaced(replaced(text, ".", "~"), "#", "."), {.wall = "."}), rows);
    text[last_free] = '?';
    EXPECT_HAS(read(text), "line 7, column " + std::to_string(last_free % (width + 2) + 1));
  }
}

TEST(TextGrid, ReadsADungeonAmidBlanks) {
  const std::string dump = "  ###\n###.#  ###\n#S..####G#\n#........#\n##########\n";
  EXPECT_EQ(read(dump), "..###...../###.#..###/#...####.#/#........#/##########");
  EXPECT_EQ(warnings_of(parse_map(dump)), "");
  EXPECT_EQ(markers_of(parse_map(dump)), "S@1,2 G@8,2");
  const std::string closed = "##########/###.######/#...####.#/#........#/##########";
  EXPECT_EQ(read(dump, {.wall = "# "}), closed);
  EXPECT_EQ(read(dump, {.wall = " "}), closed);
  EXPECT_EQ(read(dump, {.free = "."}), closed);
  EXPECT_HAS(warnings_of(parse_map(replaced(dump, "###.#", "###.."))), "rows differ in length");
  EXPECT_EQ(read("###\n#.#\n#.###\n#...#\n#####\n"), "###../#.#../#.###/#...#/#####");
}

TEST(TextGrid, OneOddRowIsASlip) {
  for (const char* row : {"#..#", "#....#", "#.. .#", " #....#"}) {
    EXPECT_HAS(read("#####\n#...#\n"s + row + "\n#...#\n#####\n"), "line 3: this row has") << row;
  }
}

TEST(TextGrid, ANamedBlankIsACellAnywhere) {
  EXPECT_EQ(read("##  \n#..#\n", {.wall = "# "}), "####/#..#");
  EXPECT_EQ(read(" ..\n.. \n", {.wall = " "}), "#../..#");
  EXPECT_EQ(read("#.\n#..\n", {.free = ". "}), "#../#..");
  EXPECT_EQ(read("## #\n", {.wall = " "}), "..#.");
  EXPECT_HAS(warnings_of(parse_map(" ..\n.. \n")), "indented unevenly");
}

TEST(TextGrid, KeepsItsSymbols) {
  const auto cells_of = [](const char* text, const char* symbols, LoadOptions options) {
    options.keep_values = true;
    const Map map = parse_map(text, {}, options);
    const Mask cells = select_cells(map, symbols);
    std::string bits;
    for (const auto byte : cells.bytes()) bits += byte != 0 ? '1' : '0';
    return bits;
  };
  EXPECT_EQ(cells_of("#S.\n..G", ".", {}), "001110");
  EXPECT_EQ(cells_of("#S.\n..G", "#G", {.invert = true}), "100001");
  EXPECT_EQ(cells_of("# . >\n. $ .", ">", {.free = "$>"}), "001000");
  EXPECT_EQ(cells_of("█≈.\n≈.█", "≈", {.named = {"≈"}}), "010100");
  EXPECT_EQ(cells_of("###\n#\n", " ", {}), "000011");
}

TEST(TextGrid, WhatACostOrARuleNamesIsFree) {
  EXPECT_EQ(read("#TTT\n.TT~\n", {.named = {"T~"}}), "#.../....");
  EXPECT_EQ(read("#1.-\n", {.named = {"1", "-"}}), "#...");
  EXPECT_EQ(read("#T.\n", {.wall = "T", .named = {"T"}}), "##.");
  EXPECT_EQ(markers_of(parse_map("S.k.D", {}, {.named = {"D", "k"}})), "S@0,0 k@2,0 D@4,0");
  for (const char* digits : {"1191\n1111\n", "1 1 6 3\n1 3 8 1\n", "2345\n6789\n"}) {
    EXPECT_EQ(read(digits, {.weighted = true}), "..../....") << digits;
  }
  EXPECT_EQ(read("91637517\n1381#736\n", {.weighted = true}), "......../....#...");
  EXPECT_EQ(read("3 2\n12#\n345\n", {.weighted = true}), "..#/...");
  EXPECT_HAS(read("91637517\n13813736\n"), "read digits as costs with --weighted");
}

TEST(MovingAi, AStationIsFree) {
  EXPECT_EQ(read("type octile\nheight 1\nwidth 4\nmap\n.ES@\n"), "...#");
}

TEST(TextGrid, DotsStayFreeOnAMapWithNoWalls) {
  const std::string marsh = "S~~G\n....\n";
  EXPECT_EQ(read(marsh, {.free = "~"}), "..../....");
  EXPECT_HAS(warnings_of(parse_map(marsh, {}, {.free = "~"})), "--wall '.'");
  EXPECT_EQ(read(marsh, {.wall = ".", .free = "~"}), "..../####");
}

TEST(MovingAi, ReadsTerrain) {
  const std::string map = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
  EXPECT_EQ(read(map), "...#/###.");
  EXPECT_EQ(read(replaced(map, "\n", "\r\n")), "...#/###.");
  EXPECT_EQ(markers_of(parse_map(map)), "");
  EXPECT_EQ(read(map, {.free = "W"}), "...#/##..");
  EXPECT_EQ(read(map, {.wall = "@O"}), "...#/#...");
  EXPECT_HAS(warnings_of(parse_map(map, {}, {.wall = "@O"})), "'T' is free, since --wall");
  EXPECT_EQ(read(map, {.invert = true}), "###./...#");
  EXPECT_HAS(read(replaced(map, "W", "#")), "line 6, column 3: '#' is not in the legend");
  EXPECT_HAS(read(replaced(map, "height 2", "height 3")), "the header says 4 wide and 3 high");
  EXPECT_HAS(read(replaced(map, "octile", "octile-corner")), "'octile-corner' are not read");
  EXPECT_HAS(read(replaced(map, "width 4", "width 9999999999")), "limit: ");
}

}  // namespace
}  // namespace labyrinth::test
