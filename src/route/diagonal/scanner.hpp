#pragma once

// The scans of jump point search.
//
// Every cheapest route can be reordered to take its diagonals first. It then turns off a line only
// at a corner: a cell just past the end of a wall beside that line. A scan runs on to the next
// stop, which is a wall, a corner or a goal. Each straight heading has its own copy of the map as
// bits, turned so that scans run forwards, and a line of it is drawn when a scan first needs it.

#include "route/line_bits.hpp"
#include "route/path.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {

/// The cost of the cheapest walk from a cell to a rectangle, if nothing were in the way.
inline Cost octile_cost(Cell cell, const Rect& box) {
  return octile_cost(std::max({box.first.x - cell.x, cell.x - box.last.x, 0}),
                     std::max({box.first.y - cell.y, cell.y - box.last.y, 0}));
}

/// A free cell where a scan stopped, or paused so that a short route stays short work.
struct Hit {
  Cell cell;
  Heading heading;
  /// From where the scans began: diagonals first, and then straight on.
  Cost cost;
};

class Scanner {
 public:
  /// A scan pauses after this many cells.
  static constexpr int longest_scan = 8 * window_bits;

  Scanner(const Grid& grid, Monitor& monitor);

  /// Makes scans stop at the cells of a place, or no longer.
  void mark_goals(const Place& goals, bool marked);

  /// Scans every way that a cheapest route may go on from a free cell, which it entered by
  /// `arrival`, or by none if it starts there. A diagonal pauses soon after it stops nearing
  /// `aim`. The hits last until the next call.
  std::span<const Hit> scan_from(Cell cell, Heading arrival, const Rect& aim);
  /// The cells behind `cell` from which a straight scan gets to it, if it never pauses.
  [[nodiscard]] int approach(Cell cell, Heading heading);

  /// The diagonal steps of the last scan_from(), in all.
  [[nodiscard]] int diagonal_steps() const { return diagonal_steps_; }

 private:
  /// Where a heading's copy keeps a cell: its line, and its bit.
  struct Spot {
    std::int64_t line;
    std::int64_t bit;
  };
  struct View {
    Spot origin;
    Spot per_x;
    Spot per_y;
    [[nodiscard]] Spot step(Heading by) const {
      return {by.dx * per_x.line + by.dy * per_y.line, by.dx * per_x.bit + by.dy * per_y.bit};
    }
    [[nodiscard]] Spot spot_of(Cell cell) const {
      const Spot offset = step({cell.x, cell.y});
      return {origin.line + offset.line, origin.bit + offset.bit};
    }
  };

  /// In the order of straight_headings.
  static int view_of(Heading heading) {
    return (heading.dx == 0 ? 2 : 0) + (heading.dx + heading.dy < 0 ? 1 : 0);
  }
  [[nodiscard]] bool is_free(std::int64_t bit) const {
    return (free_[bit >> 3] >> (bit & 7) & 1) != 0;
  }
  void draw_line(int view, std::int64_t line);
  void draw_word(int view, int line, int word);
  /// From a spot to the first stop or pause at or after it.
  int steps_to_stop(int view, Spot spot);
  /// Returns whether the first cell was free.
  bool go_straight(Cell cell, Heading heading, Hit*& hits);
  void go_diagonally(Cell cell, Heading heading, const Rect& aim, Hit*& hits);

  Grid grid_;
  /// Rows, then columns.
  std::array<const Bitmap*, 2> lines_;
  std::array<View, 4> views_{};
  Buffer<std::uint8_t> stops_;
  Buffer<std::uint8_t> free_;
  Buffer<bool> drawn_;
  Buffer<Hit> hits_;
  int diagonal_steps_ = 0;
};

}  // namespace labyrinth::detail
