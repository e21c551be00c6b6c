#pragma once

// Counts the pieces of each end inside a closed curve, by Green's theorem: each step down adds the
// pieces to its west in that row, each step up takes them away, and a clockwise loop is left with
// those that it encloses. One piece of `to`, the root, also carries minus the whole count, so that
// a loop round everything sums to nothing and sums along a wall do not depend on the way taken.

#include <cstdint>

#include "barrier/site.hpp"

namespace labyrinth::detail {

struct Tally {
  std::int32_t from = 0;
  std::int32_t to = 0;

  friend bool operator==(Tally, Tally) = default;
  friend Tally operator+(Tally a, Tally b) { return {a.from + b.from, a.to + b.to}; }
  friend Tally operator-(Tally a, Tally b) { return {a.from - b.from, a.to - b.to}; }
};

class Census {
 public:
  /// The root is meeting.to.front().
  Census(const Meeting& meeting, Monitor& monitor);

  [[nodiscard]] Tally total() const noexcept { return total_; }
  [[nodiscard]] bool has_row(int y) const noexcept { return row_start_[y] != row_start_[y + 1]; }
  /// The pieces west of column `x`, in the rows from `top` up to `bottom`.
  [[nodiscard]] Tally west_of(int x, int top, int bottom) const noexcept;

 private:
  struct Piece {
    Cell cell;
    /// This piece and those before it in its row.
    Tally so_far;
  };

  Vector<Piece> pieces_;
  Vector<std::uint32_t> row_start_;
  Tally total_;
};

}  // namespace labyrinth::detail
