#pragma once

// The most that some number of slides could save, from each tile on, over the Manhattan distance to
// the goal.
//
// Let a mover walk through walls, but slide only along the map's real runs. Its cost with one more
// slide is then a distance transform, whose sources are those runs, and which is exact on the
// tiles' corners alone. A step changes that cost by at most 1, so savings only grow away from the
// goal, and a tile's greatest is at a corner.

#include <array>

#include "route/sheets/slide_reach.hpp"

namespace labyrinth::detail {

class SlideSavings {
 public:
  SlideSavings(const TileLayout& layout, const SlideReach& reach, const MoveOptions& options,
               Cell goal, int gain, Monitor& monitor);

  /// By how much the slides that are left to a site must fall short of saving `gain` each.
  [[nodiscard]] int shortfall(std::uint32_t slot) const { return by_slot_[slot]; }
  /// No slide from this tile is longer, across (axis 0) or down (1).
  [[nodiscard]] int longest_slide(TileIndex tile, int axis) const {
    return std::max(longest_[tile][axis], longest_unlisted_);
  }

 private:
  Buffer<int> by_slot_;
  Buffer<std::array<int, 2>> longest_;
  int longest_unlisted_;
};

}  // namespace labyrinth::detail
