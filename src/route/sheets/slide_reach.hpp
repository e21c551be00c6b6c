#pragma once

#include <span>

#include "route/path.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {

/// The longest runs of free cells along which a slide can go, from one pass over the map.
class SlideReach {
 public:
  struct Run {
    /// 0 for a row and 1 for a column.
    int axis;
    int line;
    int first;
    int last;

    [[nodiscard]] int steps() const { return last - first; }
    [[nodiscard]] Cell cell(int at) const { return axis == 0 ? Cell{at, line} : Cell{line, at}; }
  };

  SlideReach(const Grid& grid, const MoveOptions& options, Monitor& monitor);

  /// There is at most one for every few tiles.
  [[nodiscard]] std::span<const Run> long_runs() const { return runs_; }
  /// No slide along any other run is longer.
  [[nodiscard]] int longest_unlisted() const { return unlisted_; }
  /// No slide saves more steps over walking.
  [[nodiscard]] int gain() const { return longest_ - 1; }

 private:
  /// Runs of up to seven cells are too many to look at.
  static constexpr int shortest_bound = 6;

  void drop_shorter_half();

  List<Run> runs_;
  int unlisted_ = shortest_bound;
  int longest_ = shortest_bound;
};

}  // namespace labyrinth::detail
