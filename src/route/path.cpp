#include "route/path.hpp"

#include <cmath>
#include <numbers>

namespace labyrinth::detail {

RouteResult result_along(Path path, double cost) {
  int slides = 0;
  int energy = 0;
  std::int64_t steps = 0;
  std::int64_t diagonals = 0;
  double longer_moves = 0;
  Cell at = path.from;
  for (const Move& move : path.moves) {
    if (move.kind == MoveKind::walk) {
      ++steps;
      diagonals += manhattan(at, move.to) - 1;
    } else {
      longer_moves += std::hypot(move.to.x - at.x, move.to.y - at.y);
      if (move.kind == MoveKind::slide) ++slides;
      if (move.kind == MoveKind::jump) energy += manhattan(at, move.to) - 1;
    }
    at = move.to;
  }
  RouteResult result{Status::found, cost, path.from, at, std::move(path.moves), slides, energy, {}};
  result.length = static_cast<double>(steps - diagonals) +
                  static_cast<double>(diagonals) * std::numbers::sqrt2 + longer_moves;
  result.keys_taken = std::move(path.keys_taken);
  result.locks_opened = std::move(path.locks_opened);
  return result;
}

}  // namespace labyrinth::detail
