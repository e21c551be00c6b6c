#include "labyrinth/distance.hpp"

#include <limits>

#include "route/plan.hpp"

namespace labyrinth {
namespace {

constexpr double out_of_reach = std::numeric_limits<double>::infinity();

std::vector<double> blank_field(std::size_t cells) {
  std::vector<double> field;
  field.reserve(cells);
  detail::prefer_huge_pages(field.data(), cells * sizeof(double));
  field.assign(cells, out_of_reach);
  return field;
}

void summarise(DistanceResult& result, Size size) {
  double highest = -1;
  Cell farthest;
  const double* cost = result.field.data();
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x, ++cost) {
      const double finite = *cost == out_of_reach ? -2 : *cost;
      result.reachable_cells += finite >= 0 ? 1 : 0;
      if (finite < highest || (finite == highest && x >= farthest.x)) continue;
      highest = finite;
      farthest = {x, y};
    }
  }
  result.farthest = farthest;
  result.max_cost = highest;
}

}  // namespace

DistanceResult distance(const Grid& grid, const Place& from, const MoveOptions& options) {
  detail::Stage stage(grid, options);
  const std::optional<Place> start = stage.end(from, "start");
  DistanceResult result;
  const std::int64_t cells = detail::cell_count(grid);
  const detail::Reservation held = stage.monitor().hold(detail::bytes_of<double>(cells));
  result.field = blank_field(static_cast<std::size_t>(cells));
  if (!start) return result;
  detail::fill_field(stage, *start, result);
  if (!result.farthest) summarise(result, {grid.width(), grid.height()});
  return result;
}

}  // namespace labyrinth
