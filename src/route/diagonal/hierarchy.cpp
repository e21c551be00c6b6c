#include "route/diagonal/hierarchy.hpp"

#include <bit>

namespace labyrinth::detail {

Hierarchy::Hierarchy(const ArcLists& contracted, std::optional<CoreTable> core,
                     std::span<const Cell> cells, Monitor& monitor)
    : monitor_(&monitor),
      core_(std::move(core)),
      nodes_(monitor.buffer<Node>(cells.size())),
      arcs_(monitor),
      costs_(monitor.buffer<std::array<Cost, 2>>(cells.size())),
      touched_(monitor),
      queues_{List<Queued>(monitor), List<Queued>(monitor)},
      gates_{List<NodeId>(monitor), List<NodeId>(monitor)} {
  for (NodeId node = 0; node < cells.size(); ++node) {
    nodes_[node].cell = cells[node];
    nodes_[node].arcs[0] = static_cast<std::uint32_t>(arcs_.size());
    for (const int way : {outward, inward}) {
      if (way == outward || contracted.is_detached(node)) {
        for (const Arc& arc : contracted.of(node, way)) arcs_.push_back(arc);
      }
      nodes_[node].arcs[way + 1] = static_cast<std::uint32_t>(arcs_.size());
    }
    costs_[node] = {no_cost, no_cost};
  }
  monitor.advance(std::ssize(arcs_));
  if (arcs_.size() >= no_node) throw limit_error("the index passed its limit of 2^32 arcs");
}

void Hierarchy::begin(const Rect& start, const Rect& goal) {
  for (const NodeId node : touched_) costs_[node] = {no_cost, no_cost};
  touched_.clear();
  for (List<Queued>& queue : queues_) queue.clear();
  aims_ = {goal, start};
  for (List<NodeId>& gates : gates_) gates.clear();
  settle_for(no_cost);
}

void Hierarchy::offer(int way, NodeId node, Cost cost, NodeId parent) {
  std::array<Cost, 2>& costs = costs_[node];
  if (cost >= costs[way]) return;
  const Cost estimate = cost + octile_cost(nodes_[node].cell, aims_[way]);
  if (estimate >= best_) return;
  touched_.push_back(node);
  costs[way] = cost;
  nodes_[node].parent[way] = parent;
  if (costs[0] + costs[1] < best_) {
    best_ = costs[0] + costs[1];
    summits_ = {node, node};
  }
  if (arcs_of(node, way).empty() && !core_) return;
  queues_[way].push_back({estimate, node});
  std::push_heap(queues_[way].begin(), queues_[way].end());
  // In a large core the heap takes most of the time, and trials must see that.
  monitor_->advance(std::bit_width(queues_[way].size()));
}

void Hierarchy::cross_core(int way, NodeId gate) {
  gates_[way].push_back(gate);
  for (const NodeId other : gates_[1 - way]) {
    const NodeId entry = way == outward ? gate : other;
    const NodeId exit = way == outward ? other : gate;
    const Cost cost = costs_[entry][outward] + core_->cost(entry, exit) + costs_[exit][inward];
    if (cost >= best_) continue;
    best_ = cost;
    summits_ = {entry, exit};
  }
  monitor_->advance(8 + std::ssize(gates_[1 - way]) / 2);
}

void Hierarchy::settle_next(int way) {
  std::pop_heap(queues_[way].begin(), queues_[way].end());
  const auto [estimate, node] = queues_[way].pop_back();
  const Cost cost = costs_[node][way];
  if (estimate > cost + octile_cost(nodes_[node].cell, aims_[way])) return;
  if (core_ && core_->holds(node)) return cross_core(way, node);
  monitor_->advance(8 + (nodes_[node].arcs[2] - nodes_[node].arcs[0]) / 2);
  // If a later node leads down to this one more cheaply, no cheapest route climbs through it.

  for (const Arc& arc : arcs_of(node, 1 - way)) {
    if (costs_[arc.node][way] + arc.cost < cost) return;
  }
  for (const Arc& arc : arcs_of(node, way)) {
    if (cost + arc.cost < costs_[arc.node][way]) offer(way, arc.node, cost + arc.cost, node);
  }
}

std::optional<Cost> Hierarchy::search() {
  const auto next_estimate = [&](int way) {
    return queues_[way].empty() ? no_cost : queues_[way][0].estimate;
  };
  for (;;) {
    const int way = next_estimate(outward) <= next_estimate(inward) ? outward : inward;
    if (next_estimate(way) >= best_) break;
    settle_next(way);
  }
  return best_ == no_cost ? std::nullopt : std::optional(best_);
}

NodeId Hierarchy::middle_of(NodeId lower, int way, NodeId higher) const {
  const std::span<const Arc> arcs = arcs_of(lower, way);
  return std::ranges::find(arcs, higher, &Arc::node)->middle;
}

std::array<NodeId, 2> Hierarchy::trace(List<Cell>& cells) const {
  // The arcs that are still to be unpacked, with the first on top.
  struct Leg {
    NodeId to;
    NodeId middle;
  };
  List<Leg> legs(*monitor_);
  const NodeId exit = summits_[inward];
  for (NodeId at = summits_[outward]; at != exit; at = legs[legs.size() - 1].to) {
    const Arc onward = std::ranges::min(arcs_of(at, outward), {}, [&](const Arc& arc) {
      return arc.cost + core_->cost(arc.node, exit);
    });
    legs.push_back({onward.node, onward.middle});
  }
  for (NodeId at = exit, next = 0; (next = nodes_[at].parent[inward]) != no_node; at = next) {
    legs.push_back({next, middle_of(next, inward, at)});
  }
  std::ranges::reverse(legs);
  NodeId at = summits_[outward];
  for (NodeId before = 0; (before = nodes_[at].parent[outward]) != no_node; at = before) {
    legs.push_back({at, middle_of(before, outward, at)});
  }
  const NodeId first = at;
  cells.push_back(nodes_[at].cell);
  while (!legs.empty()) {
    auto [to, middle] = legs.pop_back();
    for (; middle != no_node; middle = middle_of(to, inward, at)) {
      legs.push_back({to, middle_of(middle, outward, to)});
      to = middle;
    }
    at = to;
    cells.push_back(nodes_[at].cell);
  }
  return {first, at};
}

}  // namespace labyrinth::detail
