#pragma once

#include <span>

#include "route/path.hpp"

namespace labyrinth::detail {

/// The cell of `reached` nearest a free cell of `goal` in a straight line, with ties to the
/// smallest x, then y. Of a large goal, a sample of cells counts. Neither may be empty.
[[nodiscard]] Cell nearest_reached(const Grid& grid, std::span<const Patch> reached,
                                   const Place& goal, Monitor& monitor);

}  // namespace labyrinth::detail
