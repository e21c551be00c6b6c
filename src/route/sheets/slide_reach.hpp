#pragma once

#include <array>

#include "route/path.hpp"

namespace labyrinth::detail {

/// Upper bounds on the lengths of slides, from one pass over the map's long runs.
class SlideReach {
 public:
  SlideReach(const Grid& grid, const MoveOptions& options, Monitor& monitor);

  /// For the slides from one tile, across (axis 0) or down (1).
  [[nodiscard]] int longest_from(TileIndex tile, int axis) const {
    return std::max(by_tile_[tile][axis], shortest_bound);
  }
  /// No slide saves more steps over walking.
  [[nodiscard]] int gain() const { return longest_ - 1; }

 private:
  /// Runs of up to seven cells are too many to look at.
  static constexpr int shortest_bound = 6;

  Buffer<std::array<int, 2>> by_tile_;
  int longest_ = shortest_bound;
};

}  // namespace labyrinth::detail
