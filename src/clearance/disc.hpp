#pragma once

// Radii are held as whole numbers. A wall's square lies an odd number of half cells from a cell's
// centre along each axis, or none, so a disc that touches one has a whole squared diameter.

#include <cmath>
#include <cstdint>

#include "labyrinth/grid.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// The one conversion to a radius. Both directions go through it, so they cannot disagree.
inline double radius_of(std::int64_t squared_diameter) {
  return std::sqrt(static_cast<double>(squared_diameter)) / 2;
}

/// As disc_positions().
[[nodiscard]] Grid disc_centres(const Grid& grid, std::int64_t squared_diameter, Monitor& monitor);

}  // namespace labyrinth::detail
