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

/// The square of twice the distance, along one axis, from a centre to a cell this many away.
constexpr std::int64_t squared_span(std::int64_t cells) {
  return cells == 0 ? 0 : (2 * cells - 1) * (2 * cells - 1);
}

/// Where discs of any size stand on one grid. Both references must outlive it.
class Discs {
 public:
  Discs(const Grid& grid, Monitor& monitor) : grid_(&grid), monitor_(&monitor) {}

  /// As disc_positions().
  [[nodiscard]] Grid centres(std::int64_t squared_diameter);

 private:
  const Grid* grid_;
  Monitor* monitor_;
  /// From measure_room(), once a large disc has been asked for.
  Buffer<std::uint32_t> room_;
};

}  // namespace labyrinth::detail
