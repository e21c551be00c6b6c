#pragma once

#include <cstdint>
#include <span>

#include "route/path.hpp"

namespace labyrinth::detail {

/// Walks back from `cell`, which costs `cost`, for as long as a neighbour costs one less, as told
/// by costs(cell, cost). Writes each walk into its place in `moves`, and returns where it stopped.
/// It turns only when it must, so that routes do not zigzag. It sets out by `first`, or else
/// by the longest straight run.
template <class Costs>
Cell descend(Cell cell, std::int64_t& cost, std::span<Move> moves, const Costs& costs,
             std::optional<Heading> first = {}) {
  const auto run_length = [&](Heading heading) {
    int steps = 0;
    while (steps < cost && costs(moved(cell, heading, steps + 1), cost - steps - 1)) ++steps;
    return steps;
  };
  Heading heading = first.value_or(straight_headings[0]);
  if (!first) {
    int longest = 0;
    for (const Heading way : straight_headings) {
      if (const int steps = run_length(way); steps > longest) {
        heading = way;
        longest = steps;
      }
    }
    for (; longest > 0; --longest, cell = moved(cell, heading))
      moves[--cost] = {MoveKind::walk, cell};
  }
  while (cost > 0) {
    if (!costs(moved(cell, heading), cost - 1)) {
      heading = {heading.dy, heading.dx};
      if (!costs(moved(cell, heading), cost - 1)) {
        heading = heading.reversed();
        if (!costs(moved(cell, heading), cost - 1)) break;
      }
    }
    moves[--cost] = {MoveKind::walk, cell};
    cell = moved(cell, heading);
  }
  return cell;
}

/// Room for a route's moves.
inline std::vector<Move> blank_moves(std::int64_t count, Monitor& monitor) {
  // The caller takes the moves away, so they count against the limit only for this moment.
  const Reservation held = monitor.hold(bytes_of<Move>(count));
  std::vector<Move> moves;
  moves.reserve(count);
  prefer_huge_pages(moves.data(), moves.capacity() * sizeof(Move));
  moves.resize(count);
  return moves;
}

}  // namespace labyrinth::detail
