#include "route/robot/keep_away.hpp"

#include <algorithm>
#include <utility>

#include "clearance/disc.hpp"
#include "clearance/room.hpp"
#include "route/costs/tariff.hpp"

namespace labyrinth::detail {

Costs costs_kept_away(const Grid& grid, const MoveOptions& options, Monitor& monitor) {
  if (options.keep_away == 0) return options.costs;
  const Tariff given(options.costs, options.cost_rule);
  const double radius = options.radius.value_or(0);
  const Buffer<std::uint32_t> room = measure_room(grid, monitor);
  Buffer<double> costs = monitor.buffer<double>(room.size());
  const Reservation their_copy = monitor.hold(bytes_of<double>(room.size()));
  std::size_t index = 0;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x, ++index) {
      const double spare = std::max(radius_of(room[index]) - radius, 0.0);
      const double nearness = std::max(1 - spare / options.keep_away, 0.0);
      // Only a wall has no room, and nothing reads its cost.
      costs[index] =
          room[index] == 0 ? given.cheapest() : given.at({x, y}) * (1 + 4 * nearness * nearness);
    }
    monitor.advance(grid.width() / 8);
  }
  return {grid.width(), grid.height(), std::as_const(costs).span()};
}

}  // namespace labyrinth::detail
