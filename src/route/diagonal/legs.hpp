#pragma once

#include "route/parts/descent.hpp"

namespace labyrinth::detail {

/// The route through `turns`, each reached from the one before by diagonals, then straight on.
inline Path path_through(std::span<const Cell> turns, Monitor& monitor) {
  const auto steps_of_leg = [&](std::size_t leg) {
    return std::minmax(
        {std::abs(turns[leg].x - turns[leg - 1].x), std::abs(turns[leg].y - turns[leg - 1].y)});
  };
  std::int64_t count = 0;
  for (std::size_t leg = 1; leg < turns.size(); ++leg) count += steps_of_leg(leg).second;
  Path path{turns.front(), blank_moves(count, monitor)};
  Move* move = path.moves.data();
  Cell at = turns.front();
  for (std::size_t leg = 1; leg < turns.size(); ++leg) {
    const auto [diagonals, all] = steps_of_leg(leg);
    for (const int steps : {diagonals, all - diagonals}) {
      const Heading heading = heading_between(at, turns[leg]);
      for (int step = 0; step < steps; ++step) (move++)->to = at = moved(at, heading);
    }
  }
  return path;
}

}  // namespace labyrinth::detail
