#pragma once

#include <array>

#include "route/weighted/ground.hpp"

namespace labyrinth::detail {

/// The index in all_headings of the reverse of heading i.
constexpr int reverse_of(int i) { return i < 4 ? i ^ 1 : i ^ 3; }

/// Finds all the walks from a cell at once.
class OpenHeadings {
 public:
  explicit OpenHeadings(const Ground& ground)
      : free_(ground.free->row(0)),
        stride_(ground.free->stride()),
        by_cells_(tables[ground.diagonal ? static_cast<int>(ground.corners) : 3].data()) {}

  /// Bit i says whether a walk from a free cell in all_headings[i] is allowed.
  [[nodiscard]] unsigned from(Cell cell) const {
    const Word* const words = free_ + cell.y * stride_ + ((cell.x - 1) >> 6);
    const int shift = (cell.x - 1) & 63;
    const auto three_cells = [&](const Word* row) {
      return (shift < 62 ? row[0] >> shift : row[0] >> shift | row[1] << (64 - shift)) & 7;
    };
    return by_cells_[three_cells(words - stride_) | three_cells(words) << 3 |
                     three_cells(words + stride_) << 6];
  }

 private:
  /// For each corner rule and then for none, by which of the 3 by 3 cells are free.
  static constexpr auto tables = [] {
    std::array<std::array<std::uint8_t, 512>, 4> all{};
    for (int walls_allowed = 0; walls_allowed < 4; ++walls_allowed) {
      for (int cells = 0; cells < 512; ++cells) {
        const auto free = [&](int dx, int dy) { return cells >> (3 * dy + dx + 4) & 1; };
        for (int i = 0; i < (walls_allowed < 3 ? 8 : 4); ++i) {
          const auto [dx, dy] = all_headings[i];
          const bool passes = i < 4 || free(dx, 0) + free(0, dy) + walls_allowed >= 2;
          all[walls_allowed][cells] |= (passes ? free(dx, dy) : 0) << i;
        }
      }
    }
    return all;
  }();

  const Word* free_;
  std::ptrdiff_t stride_;
  const std::uint8_t* by_cells_;
};

}  // namespace labyrinth::detail
