#pragma once

// An index of the routes with diagonals on one map.
//
// A node is a corner together with a quadrant: the diagonal heading that passes the corner's wall,
// and the two straight ones beside it. Its arcs lead to the nodes that scans in those headings hit.
// A route joins this graph by the scans from its start, and leaves it at a node whose scans would
// hit its goal. A Hierarchy finds the way between.

#include "route/diagonal/hierarchy.hpp"
#include "route/diagonal/scanner.hpp"
#include "route/parts/cell_table.hpp"

namespace labyrinth::detail {

class CornerIndex {
 public:
  /// Finds the nodes. `scanner` must outlive this.
  CornerIndex(const Grid& grid, Scanner& scanner, Monitor& monitor);

  /// The cell of each node.
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  /// False, with the index of no use, once it has spent `work`, in units of Monitor::advance().
  bool build(std::int64_t work);

  /// The cost of the cheapest route, if any. The scanner must have the goals marked.
  std::optional<Cost> search(const Place& from, const Place& to);
  /// The start, the corners and the goal of the route that search() last found.
  [[nodiscard]] List<Cell> turns() const;

 private:
  struct Corner {
    /// By quadrant, where there is one.
    std::array<NodeId, 4> nodes;
    /// A bit for each quadrant whose diagonal neighbour is a wall between two free cells.
    unsigned walls;
  };
  /// A node, with both axes turned to point into its quadrant.
  struct Ray {
    int across;
    int down;
    /// The steps of its diagonal scan.
    int length;
  };
  /// How a route may join the graph, or leave it.
  struct End {
    Cell cell;
    NodeId node;
    Cost cost;
  };
  struct Paused {
    Hit hit;
    Cell start;
  };

  void find_corners();
  void number_nodes();
  /// Where first_nodes_ has the diagonal that leads into a quadrant from a cell.
  [[nodiscard]] std::size_t diagonal_of(Cell cell, int quadrant) const;
  /// Calls at_node(node) for each node that a scan has hit. False if it has only paused.
  template <class AtNode>
  bool for_each_node_at(const Hit& hit, AtNode at_node) const;
  /// Returns the steps of the node's diagonal scan.
  int find_arcs(NodeId node, Heading heading, ArcLists& graph);
  void resume(const Paused& from);
  [[nodiscard]] bool is_goal(Cell cell) const { return std::ranges::count(goals_, cell) != 0; }
  void seed_nodes_behind(Cell goal);
  void seed(Way way, End end);

  Grid grid_;
  Scanner* scanner_;
  Monitor* monitor_;
  /// Corner 0 stands for none.
  CellTable<std::uint32_t> corner_at_;
  List<Corner> corners_;
  List<Cell> corner_cells_;
  /// Nodes are numbered by quadrant, and then by diagonal.
  Buffer<NodeId> first_nodes_;
  List<Cell> cells_;
  Buffer<Ray> rays_;
  std::optional<Hierarchy> hierarchy_;
  List<Paused> paused_;

  List<Cell> goals_;
  Rect goal_box_;
  /// By Way.
  std::array<List<End>, 2> ends_;
  /// The ends of the last route, if it passed no node.
  std::array<Cell, 2> direct_{};
};

}  // namespace labyrinth::detail
