#pragma once

#include "route/weighted/window.hpp"

namespace labyrinth::detail {

/// Which cells of a window are free.
class FreeCells {
 public:
  FreeCells(const Bitmap& free, Cell corner)
      : bytes_(reinterpret_cast<const std::byte*>(free.row(corner.y)) + corner.x / 8),
        row_bytes_(free.stride() * sizeof(Word)),
        shift_(corner.x % 8),
        height_(std::min(window_side, free.height() - corner.y)) {}

  /// Bit x says whether the cell in column x is.
  [[nodiscard]] std::uint32_t row(int y) const { return y < height_ ? cut(around_row(y)) : 0; }
  [[nodiscard]] bool all() const {
    if (height_ < window_side) return false;
    std::uint32_t in_every_row = ~0U;
#pragma GCC unroll 16
    for (int y = 0; y < window_side; ++y) in_every_row &= around_row(y);
    return cut(in_every_row) == every_line;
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
  [[nodiscard]] std::uint32_t around_row(int y) const {
    std::uint32_t bits = 0;
    std::memcpy(&bits, bytes_ + y * row_bytes_, sizeof bits);
    return bits;
  }
  [[nodiscard]] std::uint32_t cut(std::uint32_t bits) const { return bits >> shift_ & every_line; }

  const std::byte* bytes_;
  std::size_t row_bytes_;
  int shift_;
  int height_;
};

}  // namespace labyrinth::detail
