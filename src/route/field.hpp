#pragma once

#include "labyrinth/distance.hpp"
#include "route/stage.hpp"

namespace labyrinth::detail {

/// A result while it is filled in, with its share of the memory limit.
struct Field {
  /// No cell is reached. `with_flow` makes room for that too.
  explicit Field(Stage& stage, bool with_flow = false);
  /// The result, with the figures that sum up its field if the engine has not given them.
  [[nodiscard]] DistanceResult finish() &&;

  Size size;
  Reservation held;
  DistanceResult result;
};

}  // namespace labyrinth::detail
