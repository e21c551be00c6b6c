#include "route/path.hpp"

namespace labyrinth::detail {

RouteResult result_along(Path path, double cost) {
  int slides = 0;
  int energy = 0;
  Cell at = path.from;
  for (const Move& move : path.moves) {
    if (move.kind == MoveKind::slide) ++slides;
    if (move.kind == MoveKind::jump) energy += manhattan(at, move.to) - 1;
    at = move.to;
  }
  RouteResult result{Status::found, cost, path.from, at, std::move(path.moves), slides, energy, {}};
  result.keys_taken = std::move(path.keys_taken);
  result.locks_opened = std::move(path.locks_opened);
  return result;
}

}  // namespace labyrinth::detail
