#pragma once

// Plain routes with diagonals: A* over jump points.
//
// Every cheapest route can be reordered to take its diagonals first, and then turns off a straight
// line only just past the end of a wall beside it. Those cells are found 64 at a time in the rows
// and columns, and only they enter the queue. Scans pause at a set length, and diagonals once they
// lead away from the goal, so that a short route on a wide open map stays short work.

#include <cstdint>
#include <optional>

#include "route/cost.hpp"
#include "route/engine.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {

class JumpPointSearch final : public Search {
 public:
  JumpPointSearch(const Grid& grid, Monitor& monitor);

  std::optional<double> search(const Place& from, const Place& to, bool tracing) override;
  [[nodiscard]] Path path() const override;

 private:
  /// Reached from its parent by diagonals and then a straight line. A start is its own parent.
  struct Node {
    Cost cost;
    Cell cell;
    std::uint32_t parent;
    std::int8_t dx;
    std::int8_t dy;
    bool outdone;
  };
  struct Queued {
    Cost estimate;
    std::uint32_t node;
  };

  void mark_goals(const Place& to);
  [[nodiscard]] Cost remaining(Cell cell) const;
  [[nodiscard]] std::uint32_t& table_entry(Cell cell);
  void clear_table(std::size_t size);
  void offer(Cell cell, Cost cost, Heading heading, std::uint32_t parent);
  void expand(std::uint32_t index);
  void go_straight(Cell cell, Cost cost, Heading heading, std::uint32_t parent);
  void go_diagonally(Cell cell, Cost cost, Heading heading, std::uint32_t parent);

  Grid grid_;
  const Bitmap* rows_;
  const Bitmap* columns_;
  Monitor* monitor_;
  Bitmap goal_rows_;
  Bitmap goal_columns_;
  List<Cell> goals_;
  Rect goal_box_;
  List<Node> nodes_;
  List<Queued> queue_;
  /// Open addressing from a cell to its cheapest node's index plus 1.
  List<std::uint32_t> table_;
  std::uint32_t found_ = 0;
};

}  // namespace labyrinth::detail
