#pragma once

#include <array>

#include "route/weighted/ground.hpp"

namespace labyrinth::detail {

/// Finds all the walks from a cell at once.
class OpenHeadings {
 public:
  explicit OpenHeadings(const Ground& ground)
      : free_(reinterpret_cast<const std::byte*>(ground.free->row(0))),
        row_bytes_(ground.free->stride() * static_cast<std::ptrdiff_t>(sizeof(Word))),
        by_cells_(tables[ground.diagonal ? static_cast<int>(ground.corners) : 3].data()) {}

  /// A cell as one number, which a walk changes by its offset().
  [[nodiscard]] std::int64_t spot_of(Cell cell) const { return offset({cell.x - 1, cell.y}); }
  [[nodiscard]] std::int64_t offset(Heading heading) const {
    return std::int64_t{8} * row_bytes_ * heading.dy + heading.dx;
  }

  /// Bit i says whether a walk from a free cell in all_headings[i] is allowed.
  [[nodiscard, gnu::always_inline]] unsigned from(std::int64_t spot) const {
    const auto row = [&](int dy) {
      std::uint16_t cells = 0;
      std::memcpy(&cells, free_ + dy * row_bytes_ + (spot >> 3), sizeof cells);
      return cells >> (spot & 7) & 7;
    };
    return by_cells_[row(-1) | row(0) << 3 | row(1) << 6];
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

  const std::byte* free_;
  std::ptrdiff_t row_bytes_;
  const std::uint8_t* by_cells_;
};

}  // namespace labyrinth::detail
