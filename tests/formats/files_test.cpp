#include <thread>

#include "fixtures.hpp"
#include "formats/source.hpp"

namespace labyrinth::test {
namespace {

TEST(Files, ContentOutranksTheExtension) {
  EXPECT_EQ(parse_map("#.\n.#\n", "maze.png").format, "text");
  EXPECT_EQ(parse_map("P1 1 1 0", "maze.txt").format, "pnm");
  EXPECT_EQ(parse_map("1,0\n", "maze.map").format, "csv");
  EXPECT_EQ(read("10\n10\n", {.format = "CSV"}), "#/#");
  EXPECT_HAS(read("nothing here", {}, "maze.PNG"), "not a PNG");
  EXPECT_HAS(read("#.", {.format = "gif"}), "choose from 'png'");
}

TEST(Files, NamesKindsThatAreNotRead) {
  EXPECT_HAS(read("GIF89a\1"), "a GIF image, which is not read as a map; convert it to PNG");
  EXPECT_HAS(read("PK\3\4"), "save the sheet as CSV");
  EXPECT_HAS(read("\177ELF\0\0\0"s), "binary data");
  EXPECT_HAS(read(R"({"name": "package"})"), "not a Tiled map");
}

TEST(Files, FoldersAndMissingFilesAreErrors) {
  const Folder folder;
  EXPECT_HAS(error_of([&] { return load(folder.path()); }), "this is a folder");
  EXPECT_HAS(error_of([&] { return load(folder.path() / "gone.txt"); }),
             "gone.txt: cannot read the file: No such file");
  EXPECT_HAS(error_of([&] { return load(folder.write("empty.txt", "")); }), "the file is empty");
}

TEST(Files, ReadsPipesAndStandardInput) {
  Random random(5);
  const std::string rows = drawing(noise(random, 500, 300, 40));
  Pipe pipe;
  EXPECT_HAS(
      error_of([&] { return detail::Source(pipe.path(), detail::Source::Accept::regular_file); }),
      "a pipe or a device");
  const std::jthread writer([&] {
    pipe.send("500 300\n" + replaced(rows, "/", "\n"));
    pipe.finish();
  });
  EXPECT_EQ(drawing(load(pipe.path()).grid), rows);

  Pipe typed;
  const StandardInputFrom redirection(typed.path());
  typed.send("#.\n?.");
  typed.finish();
  EXPECT_HAS(error_of([] { return load("-"); }), "standard input:2:1: '?'");
}

TEST(Files, OneThatShrinksEndsCleanly) {
  const Folder folder;
  const std::filesystem::path path =
      folder.write("map.txt", replaced(std::string(100000, '.'), ".", "#.\n"));
  detail::Source source(path);
  EXPECT_EQ(source.line(), "#.");
  std::filesystem::resize_file(path, 10);
  EXPECT_HAS(error_of([&] { return source.rest(); }), "the file shrank while it was read");
}

TEST(Files, AHugeOneIsRefusedFromItsStart) {
  const Folder folder;
  for (const char* cell : {"#", "1,"}) {
    const std::string row = replaced(std::string(50000, '.'), ".", cell) + "\n";
    const std::filesystem::path path =
        folder.write("huge", replaced(std::string(40, '.'), ".", row));
    std::filesystem::resize_file(path, std::uintmax_t{3} << 30);
    EXPECT_HAS(error_of([&] { return load(path); }),
               "going by the file's length the map is about 50000 by");
  }
}

TEST(Files, EveryFormatKeepsTheCellLimit) {
  for (const char* content : {"...\n...\n", ". . .\n. . .\n", "0,0,0\n0,0,0\n", "P1 3 2 000000",
                              "type octile\nheight 2\nwidth 3\nmap\n...\n...\n",
                              R"(<map width="3" height="2"><objectgroup name="walls"/></map>)"}) {
    EXPECT_EQ(read(content, {.max_cells = 6}), ".../...");
    EXPECT_HAS(read(content, {.max_cells = 5}), "3 by 2, past the limit of 5 cells (--max-cells)");
  }
}

}  // namespace
}  // namespace labyrinth::test
