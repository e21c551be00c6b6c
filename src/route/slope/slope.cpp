#include "route/slope/slope.hpp"

namespace labyrinth::detail {

Slope::Slope(const Grid& grid, const Place& goal, Monitor& monitor)
    : monitor_(&monitor),
      stride_(grid.width() + 1),
      flags_(open_cell_flags(grid, monitor)),
      by_rank_(monitor.buffer<Entry>(grid.free_cells() + 1)),
      ranks_(monitor.buffer<Rank>(flags_.size())) {
  for_each_cell(grid, goal, [&](Cell cell) {
    const Spot spot = spot_of(cell);
    if (std::exchange(flags_[spot], CellFlag::closed) == CellFlag::closed) return;
    ranks_[spot] = end_;
    by_rank_[end_++] = {spot, 0};
  });
}

// In corridors the same ways are open from cell to cell, so branching on the map is quickest.
bool Slope::climb(int heights) {
  CellFlag* const flags = flags_.data();
  Entry* const by_rank = by_rank_.data();
  Rank* const ranks = ranks_.data();
  const Spot stride = stride_;
  Rank top = top_;
  Rank end = end_;
  Rank widest = widest_;
  for (const int last_height = height_ + heights; height_ < last_height && top != end;) {
    const std::int64_t width = end - top;
    widest = std::max(widest, end - top);
    const int height = ++height_;
    const auto step_to = [&](Spot spot) {
      if (flags[spot] == CellFlag::closed) return;
      flags[spot] = CellFlag::closed;
      ranks[spot] = end;
      by_rank[end++] = {spot, height};
    };
    for (const Rank last = end; top != last; ++top) {
      const Spot spot = by_rank[top].spot;
      step_to(spot - stride);
      step_to(spot - 1);
      step_to(spot + 1);
      step_to(spot + stride);
    }
    roughness_ += std::abs(end - top - width);
  }
  monitor_->advance(top - top_);
  top_ = top;
  end_ = end;
  widest_ = widest;
  return top != end;
}

}  // namespace labyrinth::detail
