#pragma once

// Routes through a contracted graph. Two small A* searches climb it, one from each end, and meet.
// They look up the way across its core, or if that is too large, the first one searches on there.

#include "route/diagonal/core_table.hpp"

namespace labyrinth::detail {

class Hierarchy {
 public:
  /// No arc may cost less than the octile distance between its nodes' cells.
  Hierarchy(const ArcLists& contracted, std::optional<CoreTable> core, std::span<const Cell> cells,
            Monitor& monitor);

  /// Forgets the last search. The seeds of the next lie between these two.
  void begin(const Rect& start, const Rect& goal);
  /// A route may begin at a node (outward) or end there (inward), for this much more.
  void seed(Way way, NodeId node, Cost cost) { offer(way, node, cost, no_node); }
  /// Notes a route that passes no node, and costs less than best().
  void settle_for(Cost cost) {
    best_ = cost;
    summits_ = {no_node, no_node};
  }
  /// Lowers best() to the cheapest route between the seeds, and returns it, if there is one. More
  /// seeds and another search may follow.
  std::optional<Cost> search();
  [[nodiscard]] Cost best() const { return best_; }
  /// Whether the best route passes a node.
  [[nodiscard]] bool found_route() const { return summits_[0] != no_node; }
  /// Appends the cells of the nodes on the route that search() found. Returns the first node
  /// and the last.
  std::array<NodeId, 2> trace(List<Cell>& cells) const;

 private:
  struct Node {
    /// Where its outward arcs begin, its inward ones begin, and those end.
    std::array<std::uint32_t, 3> arcs;
    Cell cell;
    std::array<NodeId, 2> parent;
  };
  struct Queued {
    Cost estimate;
    NodeId node;
    bool operator<(const Queued& other) const {
      return estimate != other.estimate ? estimate > other.estimate : node > other.node;
    }
  };

  [[nodiscard]] std::span<const Arc> arcs_of(NodeId node, int way) const {
    return {arcs_.begin() + nodes_[node].arcs[way], arcs_.begin() + nodes_[node].arcs[way + 1]};
  }
  void offer(int way, NodeId node, Cost cost, NodeId parent);
  void settle_next(int way);
  void cross_core(int way, NodeId gate);
  [[nodiscard]] NodeId middle_of(NodeId lower, int way, NodeId higher) const;

  Monitor* monitor_;
  std::optional<CoreTable> core_;
  Buffer<Node> nodes_;
  List<Arc> arcs_;
  /// From the start, and to the goal.
  Buffer<std::array<Cost, 2>> costs_;
  List<NodeId> touched_;
  std::array<List<Queued>, 2> queues_;
  /// The nodes of the table that each search has settled.
  std::array<List<NodeId>, 2> gates_;
  /// Where each search is heading.
  std::array<Rect, 2> aims_{};
  Cost best_ = 0;
  /// The last node of each search on the best route.
  std::array<NodeId, 2> summits_{};
};

}  // namespace labyrinth::detail
