// One search finds the cheapest route for each exact spending. An allowance then costs the least
// of the spendings that it covers.

#include "labyrinth/route.hpp"
#include "route/plan.hpp"

namespace labyrinth {

Budgets budgets(const Grid& grid, const Place& from, const Place& to, const MoveOptions& options) {
  detail::Stage stage(grid, options);
  const std::optional<Place> start = stage.end(from, "start");
  const std::optional<Place> goal = stage.end(to, "goal");
  Budgets costs(options.slides + 1, Budgets::value_type(options.jump_energy + 1));
  if (start && goal) detail::fill_budgets(stage, *start, *goal, costs);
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
