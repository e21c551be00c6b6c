#pragma once

#include <vector>

#include "labyrinth/geometry.hpp"
#include "labyrinth/grid.hpp"

namespace labyrinth {

/// A set of cells: an end of a question, an entrance, or an area closed to building.
///
/// A single cell must be free. A rectangle or a mask stands for its free cells. A question
/// throws Error for a part that leaves the map, and for an end with no free cell.
class Place {
 public:
  Place() = default;
  // NOLINTBEGIN(google-explicit-constructor): each of these is a place.
  Place(int x, int y) : cells_{{x, y}} {}
  Place(Cell cell) : cells_{cell} {}
  Place(Rect rect);
  Place(Mask mask) : masks_{std::move(mask)} {}
  // NOLINTEND(google-explicit-constructor)

  /// Makes this place the union of itself and `other`.
  Place& add(const Place& other);
  /// True when nothing was given.
  [[nodiscard]] bool empty() const noexcept {
    return cells_.empty() && rects_.empty() && masks_.empty();
  }

 private:
  friend struct detail::Access;
  std::vector<Cell> cells_;
  std::vector<Rect> rects_;
  std::vector<Mask> masks_;
};

}  // namespace labyrinth
