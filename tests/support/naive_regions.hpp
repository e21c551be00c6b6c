#pragma once

// Connectivity one cell at a time, for the twins of the flood, walls and clearance.

#include <cstdint>
#include <vector>

#include "labyrinth/grid.hpp"

namespace labyrinth::test {

class NaiveRegions {
 public:
  explicit NaiveRegions(const Grid& grid, bool corners = false)
      : size_{grid.width(), grid.height()}, labels_(grid.width() * grid.height()) {
    for (int y = 0; y < size_.height; ++y) {
      for (int x = 0; x < size_.width; ++x) {
        if (grid.is_free({x, y}) && at({x, y}) == 0) fill(grid, {x, y}, corners);
      }
    }
  }

  /// From 1 in reading order; 0 for a wall, and outside the map.
  [[nodiscard]] std::int32_t at(Cell cell) const {
    const bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < size_.width && cell.y < size_.height;
    return inside ? labels_[cell.y * size_.width + cell.x] : 0;
  }
  [[nodiscard]] const std::vector<std::int32_t>& labels() const { return labels_; }
  [[nodiscard]] std::int32_t count() const { return count_; }

 private:
  void fill(const Grid& grid, Cell first, bool corners) {
    labels_[first.y * size_.width + first.x] = ++count_;
    for (std::vector<Cell> stack{first}; !stack.empty();) {
      const Cell cell = stack.back();
      stack.pop_back();
      for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
          const Cell next{cell.x + dx, cell.y + dy};
          if ((dx != 0 && dy != 0 && !corners) || at(next) != 0 || !grid.is_free(next)) continue;
          labels_[next.y * size_.width + next.x] = count_;
          stack.push_back(next);
        }
      }
    }
  }

  Size size_;
  std::vector<std::int32_t> labels_;
  std::int32_t count_ = 0;
};

}  // namespace labyrinth::test
