#pragma once

// The one place that chooses an engine. Every end here is a result of Stage::end().

#include <memory>

#include "route/engine.hpp"
#include "route/field.hpp"
#include "route/stage.hpp"

namespace labyrinth::detail {

struct Plan {
  Engine engine{};
  std::unique_ptr<Search> search;
};

/// For the routes on a stage, which must outlive the plan.
[[nodiscard]] Plan plan_routes(Stage& stage);

/// For the rows of a matrix with so many goals. Empty where field_from() does better.
[[nodiscard]] Plan plan_matrix(Stage& stage, std::span<const std::optional<Place>> starts,
                               std::span<const std::optional<Place>> goals);

/// The costs from a place to every cell.
void field_from(Stage& stage, const Place& from, Field& field);
/// The costs from every cell to a place, and the flow. Only for a stage without abilities.
void field_to(Stage& stage, const Place& to, Field& field);

/// Writes into budgets[slides][energy] the cost of the cheapest route that uses just so much. It
/// may leave out a route that a smaller allowance matches.
void fill_budgets(Stage& stage, const Place& from, const Place& to, Budgets& budgets);

/// Every position that can be reached.
[[nodiscard]] Patches reachable(Stage& stage, const Place& from);

}  // namespace labyrinth::detail
