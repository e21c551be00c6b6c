#pragma once

// What lies above a line of a coloured shore's map: for each column of cells the nearest that
// cannot be built on, and for each column of points the nearest mark of either colour. "Above" is
// towards line 0. A word of columns, a patch wide, is brought up to date only when asked for, and
// the line only moves down, so a whole sweep reads each word of cells about once.

#include <array>
#include <cstdint>

#include "barrier/shore/coloured_shore.hpp"

namespace labyrinth::detail {

class Skyline {
 public:
  /// With no `buildable`, every free cell but the two ends is. All must outlive it.
  Skyline(ColouredShore& shore, const Bitmap& free, const Bitmap* buildable, Monitor& monitor);

  /// Begins a sweep of the lines along `axis`, for which the marked patches have been surveyed.
  void restart(Axis axis);

  /// Distances past `reach` may be given as any such distance, so `reach` must not grow during a
  /// sweep.
  void move_to(int line, int reach) {
    line_ = line;
    reach_ = reach;
  }

  /// The buildable cells above the line, in one column.
  [[nodiscard]] int headroom(int column) {
    const Columns& columns = at(column / patch_side);
    const int bit = column % patch_side;
    return (columns.shut >> bit & 1) != 0 ? 0 : line_ - columns.nearest[obstacle][bit];
  }
  [[nodiscard]] int least_headroom(int word) { return line_ - at(word).nearest_of_all[obstacle]; }
  /// The columns of a word with less headroom than `height`, which is 1 or more.
  [[nodiscard]] Word lower_than(int word, int height) {
    return within(word, obstacle, height - 1) | at(word).shut;
  }

  [[nodiscard]] int distance_to_mark(int word, int bit, std::size_t colour) {
    return line_ - at(word).nearest[colour][bit];
  }
  /// The points of a word that have a mark at most `distance` above them.
  [[nodiscard]] Word marks_within(int word, std::size_t colour, int distance) {
    return within(word, colour, distance);
  }

 private:
  static constexpr std::size_t obstacle = 2;

  struct Columns {
    /// The lines of the nearest mark of each colour, and of the nearest obstacle's lower side.
    std::array<std::array<std::int32_t, 64>, 3> nearest;
    std::array<int, 3> nearest_of_all;
    /// The columns with an obstacle right on the line. Deep in a wall that is all of them, line
    /// after line, so `nearest` learns of it only once they open.
    Word shut;
    /// The sweep, and its line, for which the rest is true.
    std::int64_t sweep;
    int line;
  };

  const Columns& at(int word) {
    const Columns& columns = words_[word];
    if (columns.line != line_ || columns.sweep != sweep_) update(word);
    return columns;
  }
  [[nodiscard]] Word within(int word, std::size_t what, int distance);
  void update(int word);
  void read_obstacles(int word, int highest);
  void read_marks(int word, int highest);
  [[nodiscard]] const Plot& ground(Coordinates index);

  ColouredShore* shore_;
  bool is_all_buildable_;
  PatchTable<Plot> ground_;
  Monitor* monitor_;
  Buffer<Columns> words_;
  std::int64_t sweep_ = 0;
  Axis axis_ = 0;
  int line_ = 0;
  int reach_ = 0;
};

}  // namespace labyrinth::detail
