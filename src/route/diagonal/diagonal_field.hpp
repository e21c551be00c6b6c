#pragma once

#include <span>

#include "labyrinth/place.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// Writes the cost of walking, with diagonals, to each cell that can be reached. The field must
/// hold infinity everywhere.
void fill_diagonal_field(const Grid& grid, const Place& from, std::span<double> field,
                         Monitor& monitor);

}  // namespace labyrinth::detail
