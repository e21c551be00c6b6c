#pragma once

// The weighted engine's costs to or from every cell.

#include "route/field.hpp"
#include "route/weighted/spread.hpp"

namespace labyrinth::detail {

/// The costs from `source`, or with `backwards` the costs to it.
void fill_weighted_field(Stage& stage, const Place& source, bool backwards, Field& field,
                         Grain grain = Grain::either);

/// Each cell's first step down a field of costs to a goal, the highest of which shows_the_way().
void flow_down(Stage& stage, std::span<const double> field, std::span<Step> flow);

}  // namespace labyrinth::detail
