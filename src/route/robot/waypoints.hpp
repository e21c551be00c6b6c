#pragma once

#include "route/stage.hpp"

namespace labyrinth::detail {

/// Fills in the waypoints of a route that was found on `stage`.
void add_waypoints(Stage& stage, RouteResult& route);

}  // namespace labyrinth::detail
