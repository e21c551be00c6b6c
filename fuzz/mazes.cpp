// The search for a maze's outline. An input is a width, then the cells as bits.

#include <vector>

#include "labyrinth/map.hpp"
#include "map/maze/maze.hpp"
#include "targets.hpp"

namespace labyrinth::fuzz {

void maze_target(std::string_view input) {
  if (input.size() < 9) return;
  const int width = 1 + static_cast<unsigned char>(input.front()) % 64;
  input.remove_prefix(1);
  const int height = static_cast<int>(input.size()) * 8 / width;
  std::vector<std::uint8_t> walls(static_cast<std::size_t>(width) * height);
  for (std::size_t i = 0; i < walls.size(); ++i) walls[i] = input[i / 8] >> i % 8 & 1;
  const Map map{Grid(width, height, walls), "png"};

  const auto from = unless_refused([&] { return default_from(map); });
  const auto to = unless_refused([&] { return default_to(map); });
  if (!from || !to) return;
  const RouteResult open = route(map.grid, from->place, to->place);
  static_cast<void>(detail::doubt_about_route(map, open));
  if (!from->inside || !to->inside) return;

  Map closed = map;
  detail::close_outside(closed);
  const RouteResult within = route(closed.grid, from->place, to->place);
  require(!within.cost || (open.cost && *open.cost <= *within.cost),
          "closing the outside opens no way");
}

}  // namespace labyrinth::fuzz
