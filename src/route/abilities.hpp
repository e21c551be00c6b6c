#pragma once

// Where one slide or one jump ends, found by scanning whole words of a row or a column.

#include <optional>

#include "route/path.hpp"

namespace labyrinth::detail {

class Abilities {
 public:
  Abilities(const Grid& grid, Edge edge)
      : rows_(&free_rows(grid)), columns_(&free_columns(grid)), edge_(edge) {}

  /// The free cells in line ahead of `cell`.
  [[nodiscard]] int free_run(Cell cell, Heading heading) const {
    return run(cell, heading, true, max_side);
  }

  /// Whether a slide that reaches `cell` stops there.
  [[nodiscard]] bool stops_slide(Cell cell, Heading heading) const {
    const Cell next = moved(cell, heading);
    return rows_->inside(next) ? !rows_->test(next.x, next.y) : edge_ == Edge::wall;
  }

  /// Empty when a cliff lies ahead, or when walking would do as well.
  [[nodiscard]] std::optional<Cell> slide(Cell cell, Heading heading) const {
    const int length = free_run(cell, heading);
    const Cell end = moved(cell, heading, length);
    return length > 1 && stops_slide(end, heading) ? std::optional(end) : std::nullopt;
  }

  /// The walls that a jump clears, which is the energy it takes; 0 when there is no such jump.
  [[nodiscard]] int jump(Cell cell, Heading heading, int energy) const {
    const int walls = run(cell, heading, false, energy + 1);
    return walls <= energy && rows_->inside(moved(cell, heading, walls + 1)) ? walls : 0;
  }

 private:
  /// How many cells ahead are free (or walls), up to `most` and the map's edge.
  [[nodiscard]] int run(Cell cell, Heading heading, bool of_free, int most) const {
    const bool across = heading.dy == 0;
    const Bitmap& lines = across ? *rows_ : *columns_;
    const Word* line = lines.row(across ? cell.y : cell.x);
    const int at = across ? cell.x : cell.y;
    const bool forward = heading.dx + heading.dy > 0;
    const Word flip = of_free ? all_bits : 0;
    most = std::min(most, forward ? lines.width() - 1 - at : at);
    for (int length = 0; length < most;) {
      const int next = forward ? at + length + 1 : at - length - 1;
      const int skipped = forward ? next % 64 : 63 - next % 64;
      const Word others = line[next / 64] ^ flip;
      const Word ahead = forward ? others >> skipped : others << skipped;
      if (ahead != 0) {
        return std::min(most,
                        length + (forward ? std::countr_zero(ahead) : std::countl_zero(ahead)));
      }
      length += 64 - skipped;
    }
    return most;
  }

  const Bitmap* rows_;
  const Bitmap* columns_;
  Edge edge_;
};

}  // namespace labyrinth::detail
