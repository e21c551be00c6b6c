#pragma once

#include <algorithm>
#include <span>

#include "labyrinth/rules.hpp"
#include "route/rules/state.hpp"

namespace labyrinth::detail::game {

/// The edges into and out of the links' hubs, by the node that they leave.
class Links {
 public:
  struct Edge {
    Node from;
    Node to;
    friend auto operator<=>(const Edge&, const Edge&) = default;
  };

  Links(const Nodes& nodes, Monitor& monitor) : edges_(monitor), linked_(nodes, monitor) {}

  void add(Node from, Node to) {
    edges_.push_back({from, to});
    linked_.add(from);
  }
  /// After the last add().
  void sort() { std::sort(edges_.begin(), edges_.end()); }

  [[nodiscard]] std::span<const Edge> from(Node node) const {
    if (edges_.empty() || !linked_.has(node)) return {};
    const auto found = std::ranges::equal_range(edges_, node, {}, &Edge::from);
    return {found.begin(), found.end()};
  }
  [[nodiscard]] std::size_t size() const { return edges_.size(); }

 private:
  List<Edge> edges_;
  NodeSet linked_;
};

}  // namespace labyrinth::detail::game
