#include "route/diagonal/core_table.hpp"

#include "route/diagonal/bucket_queue.hpp"

namespace labyrinth::detail {
namespace {

/// Their table takes 32 MiB.
constexpr std::size_t most_nodes = 2048;

}  // namespace

std::optional<CoreTable> CoreTable::of(const ArcLists& graph, std::int64_t work, Monitor& monitor) {
  const std::int64_t last_work = monitor.work_done() + work;
  CoreTable table;
  table.places_ = monitor.buffer<NodeId>(graph.nodes());
  List<NodeId> core(monitor);
  for (NodeId node = 0; node < graph.nodes(); ++node) {
    table.places_[node] = graph.is_detached(node) ? no_node : static_cast<NodeId>(core.size());
    if (table.holds(node)) core.push_back(node);
  }
  if (core.empty() || core.size() > most_nodes) return std::nullopt;
  table.size_ = core.size();
  table.costs_ = monitor.buffer<Cost>(core.size() * core.size());
  std::ranges::fill(table.costs_.span(), no_cost);

  BucketQueue queue(monitor);
  List<Arc> queued(monitor);
  for (const NodeId from : core) {
    Cost* const costs = &table.costs_[table.places_[from] * table.size_];
    const auto offer = [&](NodeId node, Cost cost) {
      if (cost >= costs[table.places_[node]]) return;
      costs[table.places_[node]] = cost;
      queued.push_back({cost, node});
      queue.push(cost);
    };
    queue.clear();
    queued.clear();
    offer(from, 0);
    while (const BucketQueue::Item item = queue.pop()) {
      const Arc way = queued[item - 1];
      monitor.advance(2);
      if (way.cost > costs[table.places_[way.node]]) continue;
      const std::span<const Arc> arcs = graph.of(way.node, outward);
      for (const Arc& arc : arcs) offer(arc.node, way.cost + arc.cost);
      monitor.advance(std::ssize(arcs) / 8);
    }
    if (monitor.work_done() > last_work) return std::nullopt;
  }
  return table;
}

}  // namespace labyrinth::detail
