#include <labyrinth/map.hpp>
#include <labyrinth/picture.hpp>

int main() {
  const labyrinth::Map map = labyrinth::parse_map("S.#..\n.....\n..#.G\n");
  const auto route = labyrinth::route(map.grid, labyrinth::default_from(map).place,
                                      labyrinth::default_to(map).place);
  const std::string png = labyrinth::Picture(map.grid).draw(route).png();
  return route.cost == 6 && labyrinth::parse_map(png).format == "png" ? 0 : 1;
}
