// A program such as a user of version 1.0 would write. Every later version must run it unchanged.

#include <labyrinth/map.hpp>
#include <labyrinth/picture.hpp>

#include "expect.hpp"

int main() {
  labyrinth::Map map = labyrinth::parse_map("S.#..\n.....\n..#.G\n", "room.txt", {.max_cells = 15});
  EXPECT(map.format == "text" && map.markers.size() == 2 && map.warnings.empty() && !map.frame);
  EXPECT(!labyrinth::format_names().empty());
  const labyrinth::DefaultEnd from = labyrinth::default_from(map);
  const labyrinth::Place to = labyrinth::parse_place(map, "G");
  const auto route = labyrinth::route(map.grid, from.place, labyrinth::default_to(map).place);
  EXPECT(route.cost == 6 && !from.source.empty());

  map.frame = labyrinth::Frame{.resolution = 0.5, .origin = {1, 2}, .yaw = 0};
  EXPECT(labyrinth::parse_length(map, "1m") == 2 && labyrinth::to_world(map, {0, 2}).y == 2.25);

  labyrinth::Picture picture(map.grid);
  picture.title("Room").ends(from.place, to).no_build(labyrinth::Cell{1, 1}).draw(route);
  picture.marker(map.markers[0].name, map.markers[0].area);
  EXPECT(picture.svg().find("Room") != std::string::npos);
  EXPECT(!picture.terminal({.columns = 40, .rows = 20, .colour = false}).empty());
  EXPECT(labyrinth::parse_map(picture.png()).format == "png");
  picture.save("room.png");
  EXPECT(labyrinth::load("room.png").files.size() == 1);
}
