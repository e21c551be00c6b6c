#pragma once

// Plain routes with diagonals: A* over the corners that a Scanner finds.
//
// The queue orders estimates only roughly. So a cell is expanded again if a cheaper way to it turns
// up, and the search goes on until no estimate that is left can beat the best route.

#include <cstdint>
#include <optional>

#include "route/diagonal/bucket_queue.hpp"
#include "route/diagonal/corner_index.hpp"
#include "route/engine.hpp"
#include "route/parts/cell_table.hpp"

namespace labyrinth::detail {

class JumpPointSearch final : public Search {
 public:
  JumpPointSearch(const Grid& grid, Monitor& monitor);

  std::optional<double> search(const Place& from, const Place& to, bool tracing) override;
  [[nodiscard]] Path path() const override;
  bool prepare() override { return prepare_within(std::numeric_limits<std::int64_t>::max()); }
  /// Also gives up after so much work, in units of Monitor::advance().
  bool prepare_within(std::int64_t most_work);
  /// Whether an index serves the routes that have this end.
  [[nodiscard]] static bool suits_index(const Grid& grid, const Place& end);

 private:
  /// Reached from its parent by diagonals and then a straight line. A start has parent 0.
  struct Node {
    Cost cost;
    Cell cell;
    std::uint32_t parent;
    std::int8_t dx;
    std::int8_t dy;
    bool outdone;
  };

  std::optional<Cost> search_corners(const Place& from, const Place& to);
  /// The work of a typical search between some of these cells, or 0 if none finds a route.
  std::int64_t work_of_a_route(std::span<const Cell> cells);
  void offer(Cell cell, Heading heading, Cost cost, std::uint32_t parent);

  Grid grid_;
  Monitor* monitor_;
  Scanner scanner_;
  Rect goal_box_;
  /// Numbered as in the queue. Node 0 stands for none, and costs more than any.
  List<Node> nodes_;
  BucketQueue queue_;
  /// Each cell's cheapest node, or a mark for a goal.
  CellTable<std::uint32_t> node_at_;
  /// The cheapest arrival at a goal.
  Node best_{};
  std::optional<CornerIndex> index_;
  bool was_prepared_ = false;
  /// Whether the index found the last route.
  bool by_index_ = false;
};

}  // namespace labyrinth::detail
