#pragma once

// The weighted engine's costs to or from every cell.

#include "labyrinth/distance.hpp"
#include "route/weighted/spread.hpp"

namespace labyrinth::detail {

/// All of a result but its flow: the costs from `source`, or with `backwards` the costs to it.
[[nodiscard]] DistanceResult weighted_field(Stage& stage, const Place& source, bool backwards,
                                            Grain grain = Grain::either);

/// Each cell's first step down a field of costs to a goal, the highest of which shows_the_way().
[[nodiscard]] std::vector<Step> flow_down(Stage& stage, std::span<const double> field);

}  // namespace labyrinth::detail
