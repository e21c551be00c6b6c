#pragma once

// Where one slide or one jump ends, found by scanning many cells of a row or a column at once.

#include <optional>

#include "route/parts/line_bits.hpp"
#include "route/path.hpp"

namespace labyrinth::detail {

/// For one thread, since it remembers the long runs that it has scanned.
class Abilities {
 public:
  Abilities(const Grid& grid, Edge edge, const Monitor& monitor)
      : lines_{&free_rows(grid), &free_columns(grid)}, edge_(edge), monitor_(&monitor) {}

  /// The free cells in line ahead of `cell`. Time: constant, but for the first look at a long run.
  [[nodiscard]] int free_run(Cell cell, Heading heading) const {
    const int length = short_run(cell, heading, true);
    return length < window_bits ? length : long_free_run(cell, heading);
  }

  /// Whether a slide that reaches `cell` stops there.
  [[nodiscard]] bool stops_slide(Cell cell, Heading heading) const {
    const Cell next = moved(cell, heading);
    return lines_[0]->inside(next) ? !lines_[0]->test(next.x, next.y) : edge_ == Edge::wall;
  }

  /// Empty when a cliff lies ahead, or when walking would do as well.
  [[nodiscard]] std::optional<Cell> slide(Cell cell, Heading heading) const {
    const int length = free_run(cell, heading);
    const bool stopped = edge_ == Edge::wall || lines_[0]->inside(moved(cell, heading, length + 1));
    return length > 1 && stopped ? std::optional(moved(cell, heading, length)) : std::nullopt;
  }

  /// The walls that a jump clears, which is the energy it takes; 0 when there is no such jump.
  [[nodiscard]] int jump(Cell cell, Heading heading, int energy) const {
    for (int walls = 0;;) {
      const int more = short_run(moved(cell, heading, walls), heading, false);
      walls += more;
      if (walls > energy || !lines_[0]->inside(moved(cell, heading, walls + 1))) return 0;
      if (more < window_bits) return walls;
    }
  }

 private:
  /// The words of a line that are all free cells, from one to another.
  struct Stretch {
    int first;
    int end;
  };

  /// How many cells ahead are free (or walls), up to `window_bits`.
  [[nodiscard]] int short_run(Cell cell, Heading heading, bool of_free) const {
    const bool down = heading.dx == 0;
    const Word* const line = lines_[down]->row(down ? cell.x : cell.y);
    const int at = down ? cell.y : cell.x;
    const Word flip = of_free ? all_bits : 0;
    return heading.dx + heading.dy > 0
               ? std::countr_zero((window_from(line, at + 1) ^ flip) | Word{1} << window_bits)
               : std::countl_zero((window_to(line, at - 1) ^ flip) | Word{1} << (63 - window_bits));
  }
  [[nodiscard]] int long_free_run(Cell cell, Heading heading) const;
  [[nodiscard]] Stretch stretch_at(bool down, int line, int word) const;

  /// Rows, then columns.
  std::array<const Bitmap*, 2> lines_;
  Edge edge_;
  const Monitor* monitor_;
  /// For each word of each line, once a scan has crossed it.
  mutable std::array<Buffer<Stretch>, 2> stretches_;
};

}  // namespace labyrinth::detail
