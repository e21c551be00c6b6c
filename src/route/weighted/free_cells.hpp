#pragma once

#include "route/parts/line_bits.hpp"
#include "route/weighted/window.hpp"

namespace labyrinth::detail {

/// Which cells of a window are free.
class FreeCells {
 public:
  FreeCells(const Bitmap& free, Cell corner)
      : top_(free.row(corner.y)),
        stride_(free.stride()),
        x_(corner.x),
        height_(std::min(window_side, free.height() - corner.y)) {}

  /// Bit x says whether the cell in column x is.
  [[nodiscard]] std::uint32_t row(int y) const {
    return y < height_ ? window_from(top_ + y * stride_, x_) & every_line : 0;
  }
  [[nodiscard]] bool all() const {
    if (height_ < window_side) return false;
    std::uint32_t in_every_row = every_line;
#pragma GCC unroll 16
    for (int y = 0; y < window_side; ++y) in_every_row &= row(y);
    return in_every_row == every_line;
  }
  /// Whether some 2 by 2 cells all are.
  [[nodiscard]] bool any_square() const {
    for (int y = 1; y < height_; ++y) {
      const std::uint32_t both = row(y - 1) & row(y);
      if ((both & both >> 1) != 0) return true;
    }
    return false;
  }

 private:
  const Word* top_;
  std::ptrdiff_t stride_;
  int x_;
  int height_;
};

}  // namespace labyrinth::detail
