#pragma once

// Rebuilds a route with slides and at most three units of energy, for a search that can answer
// costs(state, cost): whether the cheapest way that it found to that state costs just so much.

#include <stdexcept>

#include "route/abilities.hpp"
#include "route/parts/descent.hpp"
#include "route/sheets/lanes.hpp"

namespace labyrinth::detail {

/// The state that costs `cost` and reaches `landing` by a slide or a jump.
template <class Costs>
SheetPoint take_off(const Abilities& abilities, SheetPoint landing, std::int64_t cost,
                    const Costs& costs) {
  for (const Heading back : straight_headings) {
    if (const int walls = abilities.jump(landing.cell, back, landing.lane); walls > 0) {
      const SheetPoint point{landing.sheet, landing.lane - walls,
                             moved(landing.cell, back, walls + 1)};
      if (costs(point, cost)) return point;
    }
    if (landing.sheet == 0 || !abilities.stops_slide(landing.cell, back.reversed())) continue;
    for (int steps = abilities.free_run(landing.cell, back); steps > 1; --steps) {
      const SheetPoint point{landing.sheet - 1, landing.lane, moved(landing.cell, back, steps)};
      if (costs(point, cost)) return point;
    }
  }
  throw std::logic_error("a landing has no origin");
}

/// The route to `at`, which costs `cost`.
template <class Costs>
Path trace_back(const Abilities& abilities, SheetPoint at, std::int64_t cost, Monitor& monitor,
                const Costs& costs) {
  std::vector<Move> moves = blank_moves(cost, monitor);
  for (;;) {
    at.cell = descend(at.cell, cost, moves, [&](Cell cell, std::int64_t wanted) {
      return costs(SheetPoint{at.sheet, at.lane, cell}, wanted);
    });
    if (cost == 0) return {at.cell, std::move(moves)};
    const SheetPoint origin = take_off(abilities, at, --cost, costs);
    moves[cost] = {origin.sheet == at.sheet ? MoveKind::jump : MoveKind::slide, at.cell};
    at = origin;
  }
}

}  // namespace labyrinth::detail
