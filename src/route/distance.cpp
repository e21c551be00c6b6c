// Plain walks have a search of their own each. With abilities, the searches that find routes run
// until every cell that can be reached has its cost.

#include "labyrinth/distance.hpp"

#include <limits>

#include "route/diagonal/diagonal_field.hpp"
#include "route/general/label_search.hpp"
#include "route/stage.hpp"
#include "route/walk/straight_field.hpp"
#include "route/wave/wave_search.hpp"

namespace labyrinth {
namespace {

constexpr double out_of_reach = std::numeric_limits<double>::infinity();

std::vector<double> blank_field(std::int64_t cells, detail::Monitor& monitor) {
  monitor.reserve(cells * sizeof(double));
  std::vector<double> field;
  field.reserve(cells);
  detail::prefer_huge_pages(field.data(), cells * sizeof(double));
  field.assign(cells, out_of_reach);
  return field;
}

void fill_field(detail::Stage& stage, const Place& start, std::span<double> field) {
  const Grid& grid = stage.positions();
  const MoveOptions& options = stage.options();
  if (!stage.has_abilities()) {
    detail::fill_diagonal_field(grid, start, field, stage.monitor());
    return;
  }
  const std::vector<detail::Patch> reachable = stage.reachable(start);
  if (detail::WaveSearch::suits(grid, options)) {
    detail::WaveSearch(grid, options, stage.monitor()).fill_field(start, reachable, field);
  } else {
    detail::LabelSearch(grid, options, stage.monitor()).fill_field(start, reachable, field);
  }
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
  result.field = blank_field(detail::cell_count(grid), stage.monitor());
  if (!start) return result;
  if (stage.has_abilities() || options.diagonal) {
    fill_field(stage, *start, result.field);
    summarise(result, {grid.width(), grid.height()});
  } else {
    detail::fill_straight_field(stage.positions(), *start, result, stage.monitor());
  }
  return result;
}

}  // namespace labyrinth
