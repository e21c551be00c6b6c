#pragma once

// The scans of jump point search.
//
// Every cheapest route can be reordered to take its diagonals first. It then turns off a line only
// at a corner: a cell just past the end of a wall beside that line. A scan runs on to the next
// stop, which is a wall, a corner or a goal.

#include "route/diagonal/views.hpp"

namespace labyrinth::detail {

/// A free cell where a scan stopped, or paused so that a short route stays short work.
struct Hit {
  Cell cell;
  Heading heading;
  /// From where the scans began: diagonals first, and then straight on.
  Cost cost;
};

struct Scans {
  /// They last until the next scans.
  std::span<const Hit> hits;
  /// The diagonal steps, in all.
  int diagonal_steps;

  /// In units of Monitor::advance().
  [[nodiscard]] std::int64_t work() const { return 8 + diagonal_steps + std::ssize(hits); }
};

class Scanner {
 public:
  Scanner(const Grid& grid, Monitor& monitor);

  /// Makes scans stop at the cells of a place, or no longer.
  void mark_goals(const Place& goals, bool marked) { views_.mark_stops(goals, marked); }
  void expect_long_routes() { views_.expect_many_lines(); }

  /// Scans every way that a cheapest route may go on from a free cell, which it entered by
  /// `arrival`, or by none if it starts there. A diagonal pauses soon after it stops nearing `aim`.
  Scans scan_from(Cell cell, Heading arrival, const Rect& aim) {
    Hit* end = hits_.data();
    const int diagonal_steps = kernel_(views_, cell, arrival, aim, end);
    return {{hits_.data(), end}, diagonal_steps};
  }
  /// The cells behind `cell` from which a straight scan gets to it, if it never pauses.
  [[nodiscard]] int approach(Cell cell, Heading heading);

 private:
  Views views_;
  Buffer<Hit> hits_;
  int (*kernel_)(Views& views, Cell cell, Heading arrival, const Rect& aim, Hit*& hits);
};

}  // namespace labyrinth::detail
