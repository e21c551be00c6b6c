#pragma once

// What lies above a line of a coloured shore's map: for each column of cells the nearest that
// cannot be built on, and for each column of points the nearest mark of either colour. "Above" is
// towards line 0. A patch's worth of columns is brought up to date only when asked for, and the
// line only moves down, so a whole sweep reads each word at most once.

#include <array>
#include <vector>

#include "barrier/coloured_shore.hpp"

namespace labyrinth::detail {

class Skyline {
 public:
  /// With no `buildable`, every free cell but the two ends is. All must outlive it.
  Skyline(ColouredShore& shore, Patches<Plot>* buildable, Monitor& monitor);

  /// Begins a sweep of the lines along `axis`.
  void restart(Axis axis);

  /// Moves to a point. Distances past `reach` may be given as any such distance, so `reach` must
  /// not grow during a sweep.
  void stand_at(int line, int offset, int reach) {
    line_ = line;
    reach_ = reach;
    known_first_ = known_end_ = offset - offset % patch_side;
  }

  /// The buildable cells above the line, in one column. Ask in order, outwards from the point.
  [[nodiscard]] int headroom(int column) {
    return column < 0 ? 0 : line_ - nearest(column)[obstacle];
  }
  [[nodiscard]] int distance_to_mark(int offset, std::size_t colour) {
    return line_ - nearest(offset)[colour];
  }

  /// As those two, for the nearest among all the columns of the patch that holds `offset`.
  [[nodiscard]] int least_headroom(int offset) {
    nearest(offset);
    return line_ - words_[offset / patch_side].nearest[obstacle];
  }
  [[nodiscard]] int least_distance_to_mark(int offset, std::size_t colour) {
    nearest(offset);
    return line_ - words_[offset / patch_side].nearest[colour];
  }

 private:
  /// The lines of the nearest mark of each colour, and of the nearest obstacle's lower side.
  using Nearest = std::array<int, 3>;
  static constexpr std::size_t obstacle = 2;

  struct Summary {
    /// The last line that this patch's worth of columns has read.
    int read_to = -1;
    Nearest nearest{};
  };

  const Nearest& nearest(int offset) {
    if (offset < known_first_) {
      known_first_ -= patch_side;
      update(known_first_ / patch_side);
    } else if (offset >= known_end_) {
      update(known_end_ / patch_side);
      known_end_ += patch_side;
    }
    return nearest_[offset];
  }
  void update(int word);

  ColouredShore* shore_;
  Patches<Plot>* buildable_;
  Monitor* monitor_;
  Buffer<Nearest> nearest_;
  std::vector<Summary> words_;
  Axis axis_ = 0;
  int line_ = 0;
  int reach_ = 0;
  int known_first_ = 0;
  int known_end_ = 0;
};

}  // namespace labyrinth::detail
