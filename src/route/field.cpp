#include "route/field.hpp"

#include <limits>

namespace labyrinth::detail {
namespace {

constexpr double out_of_reach = std::numeric_limits<double>::infinity();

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
  if (result.reachable_cells == 0) return;
  result.farthest = farthest;
  result.max_cost = highest;
}

}  // namespace

Field::Field(Stage& stage, bool with_flow)
    : size{stage.positions().width(), stage.positions().height()},
      held(stage.monitor().hold(bytes_of<double>(cell_count(stage.positions())))) {
  const auto cells = static_cast<std::size_t>(cell_count(stage.positions()));
  result.field.reserve(cells);
  prefer_huge_pages(result.field.data(), cells * sizeof(double));
  result.field.assign(cells, out_of_reach);
  if (!with_flow) return;
  held.add(bytes_of<Step>(cells));
  result.flow.resize(cells);
}

DistanceResult Field::finish() && {
  if (!result.farthest) summarise(result, size);
  return std::move(result);
}

}  // namespace labyrinth::detail
