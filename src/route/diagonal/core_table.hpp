#pragma once

#include "route/diagonal/contraction.hpp"

namespace labyrinth::detail {

/// The cost between every two nodes that contraction left in the graph.
class CoreTable {
 public:
  /// Empty if there are too many, or if it would spend more than `work`.
  static std::optional<CoreTable> of(const ArcLists& graph, std::int64_t work, Monitor& monitor);

  [[nodiscard]] bool holds(NodeId node) const { return places_[node] != no_node; }
  /// `no_cost` for no route.
  [[nodiscard]] Cost cost(NodeId from, NodeId to) const {
    return costs_[places_[from] * size_ + places_[to]];
  }

 private:
  std::size_t size_ = 0;
  Buffer<NodeId> places_;
  Buffer<Cost> costs_;
};

}  // namespace labyrinth::detail
