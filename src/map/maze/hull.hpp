#pragma once

// A convex hull as the cells whose centres lie in it, which make one span in each row.

#include <cstdint>
#include <vector>

#include "labyrinth/grid.hpp"

namespace labyrinth::detail {

class Hull {
 public:
  /// Columns, both included. Empty unless told otherwise.
  struct Span {
    int first = max_side;
    int last = -1;

    [[nodiscard]] bool empty() const { return first > last; }
    [[nodiscard]] bool contains(int x) const { return first <= x && x <= last; }
    void add(Span other);
  };

  /// The hull of `rows`, which begin at row `top`. The first and the last hold a cell.
  Hull(int top, std::vector<Span> rows);

  [[nodiscard]] Hull joined(const Hull& other) const;

  [[nodiscard]] int height() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] Span row(int y) const {
    return y >= top_ && y < top_ + height() ? rows_[y - top_] : Span{};
  }
  [[nodiscard]] bool contains(Cell cell) const { return row(cell.y).contains(cell.x); }
  [[nodiscard]] std::int64_t area() const { return overlap(*this); }
  [[nodiscard]] std::int64_t overlap(const Hull& other) const;

  /// The cells next to the outside, clockwise, each sharing a side with the one before.
  [[nodiscard]] std::vector<Cell> rim() const;
  /// For a cell of the rim: the step, straight or diagonal, that leads away from the outside.
  [[nodiscard]] Cell inward(Cell cell) const;

 private:
  int top_;
  std::vector<Span> rows_;
};

}  // namespace labyrinth::detail
