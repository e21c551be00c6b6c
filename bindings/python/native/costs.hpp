#pragma once

// A map's costs, to and from arrays.

#include "convert.hpp"

namespace labyrinth::python {

/// Whether `cost` is a number for each cell, and not cells paired with their costs.
[[nodiscard]] bool is_cost_array(nb::handle cost);

/// The map with these costs in place of its own, and with the walls that they add.
[[nodiscard]] Map with_costs(const Map& map, nb::handle array);

/// float64, or None for a map that has none.
[[nodiscard]] nb::object costs_of(const Map& map);

}  // namespace labyrinth::python
