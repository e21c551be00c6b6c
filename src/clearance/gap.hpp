#pragma once

// Finds the passage that lets a narrow mover through and stops the next wider one.

#include <cstdint>

#include "labyrinth/place.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// A question as one mover sees it: where it can stand, and where it may start and end.
struct Course {
  Grid positions;
  Place from;
  Place to;
};

/// `side` is that of the narrow square, and the wide one's is one more.
[[nodiscard]] Cell square_gap(const Grid& grid, int side, const Course& narrow, const Course& wide,
                              Monitor& monitor);

/// `radius` is that of the narrow disc, and no position has room for one between the two.
[[nodiscard]] Cell disc_gap(const Grid& grid, double radius, const Course& narrow,
                            const Course& wide, Monitor& monitor);

}  // namespace labyrinth::detail
