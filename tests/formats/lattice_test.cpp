#include "fixtures.hpp"

namespace labyrinth::test {
namespace {

const std::string mouse_maze =
    "o---o---o---o\n"
    "| S     |   |\n"
    "o---o   o   o\n"
    "|         G\n"
    "o---o---o---o\n";
const std::string mouse_rows = "#######/#...#.#/###.#.#/#....../#######";

TEST(Lattice, EachPostAndJoinIsOneCell) {
  const Map map = parse_map(mouse_maze);
  EXPECT_EQ(map.format, "lattice");
  EXPECT_EQ(markers_of(map), "S@1,1 G@5,3");
  EXPECT_EQ(warnings_of(map), "");
  for (const std::string& text :
       {mouse_maze, replaced(mouse_maze, "\n", "\r\n"), replaced(mouse_maze, "\n", "  \n"),
        replaced("\n" + mouse_maze, "\n", "\n   "), replaced(mouse_maze, "\n", "\n\n"),
        "The final round\n" + mouse_maze + "drawn from memory\n",
        "o-o-o-o\n|S  | |\no-o o o\n|    G\no-o-o-o\n"s}) {
    EXPECT_EQ(read(text), mouse_rows) << text;
  }
  EXPECT_HAS(warnings_of(parse_map(mouse_maze + "the end\n")), "from line 6 on, was skipped");
}

TEST(Lattice, PlusPostsAreCharactersUnlessAsked) {
  const std::string plus = replaced(mouse_maze, "o", "+");
  EXPECT_EQ(parse_map(plus).grid.width(), 13);
  EXPECT_HAS(warnings_of(parse_map(plus)), "--format lattice");
  EXPECT_EQ(warnings_of(parse_map(plus, {}, {.format = "text"})), "");
  EXPECT_EQ(warnings_of(parse_map("+-+-+\n|   |\n+-+-+\n")), "");
  EXPECT_EQ(warnings_of(parse_map("+-----+\n|     |\n+-----+\n")), "");
  EXPECT_EQ(read(plus, {.format = "lattice"}), mouse_rows);
  EXPECT_EQ(read("+--+--+\n|  |  |\n|  |  |\n+  +--+\n", {.format = "lattice"}),
            "#####/#.#.#/#.###");
  EXPECT_EQ(parse_map(mouse_maze, {}, {.wall = "o-|"}).grid.width(), 13);
}

TEST(Lattice, NamesWhatIsOutOfPlace) {
  EXPECT_HAS(read(replaced(mouse_maze, "S     |", "S    | ")), "line 2, column 8: '|' is out of");
  EXPECT_HAS(read(replaced(mouse_maze, " S ", "ST ")), "line 2, column 3: 'T' shares its cell");
  const std::string starred = replaced(mouse_maze, "G", "*");
  EXPECT_HAS(read(starred), "line 4, column 11: '*' is not in the legend");
  EXPECT_EQ(read(starred, {.free = "*"}), mouse_rows);
  EXPECT_HAS(read(mouse_maze.substr(0, 54)), "line 4: the maze ends without its last line");
  EXPECT_HAS(read("#.#\n", {.format = "lattice"}), "starts with a line of posts");
  EXPECT_HAS(read(mouse_maze, {.max_cells = 34}), "limit: ");
}

}  // namespace
}  // namespace labyrinth::test
