#pragma once

#include <compare>

namespace labyrinth {

/// Column and row, from 0 at the top left. Cells are ordered by x, then y.
struct Cell {
  int x = 0;
  int y = 0;
  friend auto operator<=>(const Cell&, const Cell&) = default;
};

struct Size {
  int width = 0;
  int height = 0;
  friend bool operator==(const Size&, const Size&) = default;
};

/// The cells between two opposite corners, both included.
struct Rect {
  Cell first;
  Cell last;
  friend bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace labyrinth
