#pragma once

// The few cells at which a cheapest four-way route needs to turn, or to use an ability.
//
// Cut a route into legs, each along one line. A leg with no end of the route on it, and whose line
// looks like both its neighbours from stop to stop, can move sideways at no cost. So some cheapest
// route has an *anchor* on every leg: an end, or a cell unlike one beside it. A *track* is what a
// leg could cover from an anchor, and a *junction* is a cell that has a track along both axes.

#include "route/path.hpp"

namespace labyrinth::detail {

/// For at most three units of energy.
[[nodiscard]] Bitmap find_junctions(const Grid& grid, const Place& from, const Place& to,
                                    int energy, Monitor& monitor);

}  // namespace labyrinth::detail
