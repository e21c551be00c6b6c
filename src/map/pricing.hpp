#pragma once

// Turns a map's numbers, and the cells that options name, into its costs.

#include "map/selector.hpp"

namespace labyrinth::detail {

/// The options' `named`, and the cells of their `costs`.
[[nodiscard]] std::vector<Cells> named_cells(const LoadOptions& options);

/// Applies `weighted` and `costs` to the map's costs, and closes the cells that they make walls.
void set_costs(Map& map, const LoadOptions& options, Opener open);

}  // namespace labyrinth::detail
