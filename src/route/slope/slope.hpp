#pragma once

// The map as a slope down to the goal: a cell's height is its walking distance from there, and its
// rank is its place in order of height. Neighbours' heights differ by at most 1.

#include <cstdint>

#include "route/parts/cell_flags.hpp"

namespace labyrinth::detail {

class Slope {
 public:
  /// A cell's index in tables that have a guard round the map.
  using Spot = std::uint32_t;
  /// From 1. Walls, guards and cells that the climb has not reached have 0.
  using Rank = std::uint32_t;

  /// Starts with only the goal's cells.
  Slope(const Grid& grid, const Place& goal, Monitor& monitor);

  /// Adds up to so many more heights. False once there are no more.
  bool climb(int heights);

  [[nodiscard]] Rank last_rank() const { return end_ - 1; }
  /// The most cells of one height.
  [[nodiscard]] Rank widest() const { return widest_; }
  /// The sum of the changes in that number from height to height. A plain corridor has few.
  [[nodiscard]] std::int64_t roughness() const { return roughness_; }
  [[nodiscard]] Spot stride() const { return stride_; }
  [[nodiscard]] std::size_t spots() const { return flags_.size(); }

  /// For cells inside, or one step outside.
  [[nodiscard]] Spot spot_of(Cell cell) const { return (cell.y + 1) * stride_ + cell.x; }
  [[nodiscard]] Cell cell_of(Spot spot) const {
    return {static_cast<int>(spot % stride_), static_cast<int>(spot / stride_) - 1};
  }
  [[nodiscard]] Rank rank_at(Spot spot) const { return ranks_[spot]; }
  [[nodiscard]] Rank rank_at(Cell cell) const { return ranks_[spot_of(cell)]; }
  [[nodiscard]] Spot spot(Rank rank) const { return by_rank_[rank].spot; }
  [[nodiscard]] int height(Rank rank) const { return by_rank_[rank].height; }
  [[nodiscard]] int height_at(Spot spot) const { return height(rank_at(spot)); }

 private:
  struct Entry {
    Spot spot;
    int height;
  };

  Monitor* monitor_;
  Spot stride_;
  Buffer<CellFlag> flags_;
  Buffer<Entry> by_rank_;
  Buffer<Rank> ranks_;
  /// The greatest height so far, and its ranks.
  int height_ = 0;
  Rank top_ = 1;
  Rank end_ = 1;
  Rank widest_ = 0;
  std::int64_t roughness_ = 0;
};

}  // namespace labyrinth::detail
