#include "route/sheets/slide_reach.hpp"

#include "route/sheets/runs.hpp"

namespace labyrinth::detail {

SlideReach::SlideReach(const Grid& grid, const MoveOptions& options, Monitor& monitor) {
  if (options.slides == 0) return;
  const TileLayout layout(grid.width(), grid.height());
  by_tile_ = monitor.buffer<std::array<int, 2>>(layout.size());
  for (const int axis : {0, 1}) {
    const Bitmap& lines = axis == 0 ? free_rows(grid) : free_columns(grid);
    for_each_run<shortest_bound + 2>(lines, [&](int line, int first, int last) {
      const int length = last - first;
      monitor.advance(length / 8);
      if (options.edge == Edge::cliff && length == lines.width() - 1) return;
      longest_ = std::max(longest_, length);
      for (int at = first & ~7; at <= last; at += 8) {
        int& longest = by_tile_[layout.tile_of(axis == 0 ? Cell{at, line} : Cell{line, at})][axis];
        longest = std::max(longest, length);
      }
    });
  }
}

}  // namespace labyrinth::detail
