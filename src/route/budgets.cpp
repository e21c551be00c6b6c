// One search finds the cheapest route for each exact spending. An allowance then costs the least
// of the spendings that it covers.

#include "labyrinth/route.hpp"
#include "route/general/label_search.hpp"
#include "route/stage.hpp"
#include "route/wave/wave_search.hpp"

namespace labyrinth {

Budgets budgets(const Grid& grid, const Place& from, const Place& to, const MoveOptions& options) {
  if (options.slides == 0 && options.jump_energy == 0) {
    return {{Router(grid, options).cost(from, to)}};
  }
  detail::Stage stage(grid, options);
  detail::check_end(grid, from, "start");
  detail::check_end(grid, to, "goal");
  Budgets costs(options.slides + 1, Budgets::value_type(options.jump_energy + 1));
  if (detail::WaveSearch::suits(grid, options)) {
    detail::WaveSearch(grid, options, stage.monitor()).fill_budgets(from, to, costs);
  } else {
    detail::LabelSearch(grid, options, stage.monitor()).fill_budgets(from, to, costs);
  }
  for (int slides = 0; slides <= options.slides; ++slides) {
    for (int energy = 0; energy <= options.jump_energy; ++energy) {
      std::optional<double>& cost = costs[slides][energy];
      const auto lower_to = [&](std::optional<double> other) {
        if (other && (!cost || *other < *cost)) cost = other;
      };
      if (slides > 0) lower_to(costs[slides - 1][energy]);
      if (energy > 0) lower_to(costs[slides][energy - 1]);
    }
  }
  return costs;
}

}  // namespace labyrinth
