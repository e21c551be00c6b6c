// The smallest separating square on a map that fits in one word. A flood there takes a few dozen
// instructions, so trying every square in turn is quicker than preparing to search.

#include "barrier/square.hpp"
#include "grid/one_tile.hpp"

namespace labyrinth::detail {

SquareAnswer try_squares(const Grid& grid, const Place& from, const Place& to,
                         const BuildOptions& options) {
  const Word free = free_tile(grid);
  const Word starts = place_tile(grid, from);
  const Word goals = place_tile(grid, to);
  const auto separates = [&](Word obstacle) {
    return (flood_tile(starts, free & ~obstacle) & goals) == 0;
  };
  if (separates(0)) return {true, {}};

  Word guarded = starts | goals;
  for (int step = 0; step < std::min(options.margin, 64); ++step) {
    guarded |= step_any(guarded) & free;
  }
  // The top-left cells at which a square of the current side can be built.
  Word positions = free & ~guarded & ~place_tile(grid, options.no_build);
  Word square = 1;
  for (int side = 1; positions != 0; ++side) {
    for (int x = 0; x < grid.width(); ++x) {
      for (Word column = positions & west_column << x; column != 0; column &= column - 1) {
        const int at = std::countr_zero(column);
        if (separates(square << at)) return {false, {{side, {x, at / 8}}}};
      }
    }
    positions &= step_west(positions);
    positions &= step_north(positions);
    square |= step_east(square);
    square |= step_south(square);
  }
  return {};
}

}  // namespace labyrinth::detail
