#pragma once

// Where a mover can stand, straight from the rules.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "support/test_maps.hpp"

namespace labyrinth::test {

inline Grid naive_squares(const Grid& grid, int side) {
  return grid_where(grid.width(), grid.height(), [&](int x, int y) {
    for (int i = 0; i < side * side; ++i) {
      if (!grid.is_free({x + i % side, y + i / side})) return true;
    }
    return false;
  });
}

inline std::vector<Cell> naive_covering(const std::vector<Cell>& cells, int side) {
  std::vector<Cell> corners;
  for (const auto [x, y] : cells) {
    for (int i = 0; i < side * side; ++i) corners.push_back({x - i % side, y - i / side});
  }
  return corners;
}

/// The distance from each cell's centre to the nearest wall or edge.
class NaiveRoom {
 public:
  explicit NaiveRoom(const Grid& grid) : size_{grid.width(), grid.height()} {
    const std::vector<Cell> walls = free_cells_of(
        grid_where(size_.width, size_.height, [&](int x, int y) { return grid.is_free({x, y}); }));
    for (int y = 0; y < size_.height; ++y) {
      for (int x = 0; x < size_.width; ++x) {
        const double edge = std::min({x, y, size_.width - 1 - x, size_.height - 1 - y}) + 0.5;
        double squared = edge * edge;
        for (const Cell wall : walls) {
          const double dx = std::max(std::abs(wall.x - x) - 0.5, 0.0);
          const double dy = std::max(std::abs(wall.y - y) - 0.5, 0.0);
          squared = std::min(squared, dx * dx + dy * dy);
        }
        room_.push_back(std::sqrt(squared));
      }
    }
  }

  [[nodiscard]] double at(Cell cell) const { return room_[cell.y * size_.width + cell.x]; }
  [[nodiscard]] Grid discs(double radius) const {
    return grid_where(size_.width, size_.height, [&](int x, int y) { return at({x, y}) < radius; });
  }

 private:
  Size size_;
  std::vector<double> room_;
};

}  // namespace labyrinth::test
