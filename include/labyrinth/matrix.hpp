#pragma once

#include <optional>
#include <span>
#include <vector>

#include "labyrinth/route.hpp"

namespace labyrinth {

/// Indexed [from][to]; empty where there is no route.
using CostMatrix = std::vector<std::vector<std::optional<double>>>;

/// The cost of the cheapest route from each place of `from` to each place of `to`.
/// Time: at most one distance() for each of `from`, shared among Control::threads.
[[nodiscard]] CostMatrix matrix(const Grid& grid, std::span<const Place> from,
                                std::span<const Place> to, const MoveOptions& options = {});

}  // namespace labyrinth
