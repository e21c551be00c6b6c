#pragma once

#include <optional>

#include "labyrinth/map.hpp"

namespace labyrinth::detail {

/// Lays one map over another: by their world frames if both have one, else cell for cell.
class Overlay {
 public:
  /// Throws Error if the sizes differ, and frames cannot settle it.
  Overlay(const Map& map, const Map& other);

  /// The other map's cell under the centre of `cell`, if it reaches there.
  [[nodiscard]] std::optional<Cell> operator()(Cell cell) const {
    const double x = first_.x + cell.x * across_.x + cell.y * down_.x;
    const double y = first_.y + cell.x * across_.y + cell.y * down_.y;
    if (!(x >= 0 && x < size_.width && y >= 0 && y < size_.height)) return std::nullopt;
    return Cell{static_cast<int>(x), size_.height - 1 - static_cast<int>(y)};
  }

 private:
  Size size_;
  // In the other map's cells from its bottom left: the centre of cell 0,0, and a step each way.
  Point first_;
  Point across_{1, 0};
  Point down_{0, -1};
};

}  // namespace labyrinth::detail
