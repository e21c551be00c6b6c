#include "route/diagonal/contraction.hpp"

namespace labyrinth::detail {
namespace {

/// A node with more pairs of arcs in and out stays in the core, where it costs less.
constexpr std::size_t most_pairs = 256;
/// A search for other ways may stop short, which leaves a needless shortcut but no wrong one.
constexpr int most_nodes_tried = 60;

class Contraction {
 public:
  Contraction(ArcLists& graph, std::span<const Cell> cells, std::span<const NodeId> siblings,
              Monitor& monitor)
      : graph_(graph),
        cells_(cells),
        siblings_(siblings),
        monitor_(monitor),
        depths_(monitor.buffer<int>(graph.nodes())),
        costs_(monitor.buffer<Cost>(graph.nodes())),
        touched_(monitor),
        near_(monitor),
        shortcuts_(monitor) {
    std::ranges::fill(costs_.span(), no_cost);
  }

  void run(std::int64_t work) {
    const std::int64_t last_work = monitor_.work_done() + work;
    List<Keyed> waiting(monitor_);
    for (NodeId node = 0; node < graph_.nodes(); ++node) waiting.push_back({turn_of(node), node});
    std::make_heap(waiting.begin(), waiting.end());
    while (!waiting.empty() && monitor_.work_done() < last_work) {
      std::pop_heap(waiting.begin(), waiting.end());
      const NodeId node = waiting.pop_back().node;
      monitor_.advance(8);
      // Keys go stale as neighbours are taken out, so each is renewed when its turn comes.
      if (const Keyed renewed{turn_of(node), node};
          !waiting.empty() && renewed.key > waiting[0].key) {
        waiting.push_back(renewed);
        std::push_heap(waiting.begin(), waiting.end());
      } else if (graph_.of(node, outward).size() * graph_.of(node, inward).size() <= most_pairs) {
        find_shortcuts(node);
        take_out(node);
      }
    }
  }

 private:
  /// For a heap with the least key on top.
  struct Keyed {
    std::int64_t key;
    NodeId node;
    bool operator<(const Keyed& other) const {
      return key != other.key ? key > other.key : node > other.node;
    }
  };
  struct Shortcut {
    NodeId from;
    Cell end;
    Arc arc;
  };

  /// Nodes go first if they leave few arcs behind, and have few layers of others beneath them.
  [[nodiscard]] std::int64_t turn_of(NodeId node) const {
    const std::int64_t out = std::ssize(graph_.of(node, outward));
    const std::int64_t in = std::ssize(graph_.of(node, inward));
    return 8 * depths_[node] + 16 * out * in / (out + in + 1);
  }

  /// Notes a way to a node, and strikes out the shortcuts that it makes needless. Returns the work.
  int reach(NodeId node, Cost cost, std::size_t first_shortcut) {
    const Cell cell = cells_[node];
    const int work = 2 + static_cast<int>(shortcuts_.size() - first_shortcut);
    Cost least_excess = 1;
    for (std::size_t i = first_shortcut; i < shortcuts_.size();) {
      const Shortcut& shortcut = shortcuts_[i];
      const Cost rest =
          octile_cost(std::abs(cell.x - shortcut.end.x), std::abs(cell.y - shortcut.end.y));
      const Cost excess = cost + rest - shortcut.arc.cost;
      // Another node of the same cell must be reached for less, since it may lead on differently.
      if (rest == 0 && excess < (node == shortcut.arc.node ? 1 : -1)) {
        shortcuts_[i] = shortcuts_[shortcuts_.size() - 1];
        shortcuts_.pop_back();
      } else {
        least_excess = std::min(least_excess, excess);
        ++i;
      }
    }
    if (least_excess > 0) return work;
    touched_.push_back(node);
    costs_[node] = cost;
    near_.push_back({least_excess, node});
    std::push_heap(near_.begin(), near_.end());
    return work + 4;
  }

  /// Looks for other ways from `from` to the ends of its shortcuts. Returns the work.
  std::int64_t seek_other_ways(NodeId from, NodeId avoided, std::size_t first_shortcut) {
    for (const NodeId node : touched_) costs_[node] = no_cost;
    touched_.clear();
    near_.clear();
    std::int64_t work = reach(from, 0, first_shortcut);
    // The cell's other nodes start just behind, so that they win no tie.

    for (NodeId node = siblings_[from]; node != from; node = siblings_[node]) {
      work += reach(node, 1, first_shortcut);
    }
    for (int tried = 0;
         tried < most_nodes_tried && !near_.empty() && shortcuts_.size() > first_shortcut;
         ++tried) {
      std::pop_heap(near_.begin(), near_.end());
      const NodeId node = near_.pop_back().node;
      work += 4 + std::ssize(graph_.of(node, outward)) / 2;
      for (const Arc& arc : graph_.of(node, outward)) {
        const Cost cost = costs_[node] + arc.cost;
        if (cost < costs_[arc.node] && arc.node != avoided)
          work += reach(arc.node, cost, first_shortcut);
      }
    }
    return work;
  }

  void find_shortcuts(NodeId node) {
    shortcuts_.clear();
    if (graph_.of(node, outward).empty()) return;
    for (const Arc& in : graph_.of(node, inward)) {
      const std::size_t first = shortcuts_.size();
      for (const Arc& out : graph_.of(node, outward)) {
        shortcuts_.push_back({in.node, cells_[out.node], {in.cost + out.cost, out.node, node}});
      }
      monitor_.advance(seek_other_ways(in.node, node, first) / 2);
    }
  }

  void take_out(NodeId node) {
    graph_.detach(node);
    for (const int way : {outward, inward}) {
      for (const Arc& arc : graph_.of(node, way)) {
        depths_[arc.node] = std::max(depths_[arc.node], depths_[node] + 1);
      }
    }
    for (const auto& [from, end, arc] : shortcuts_) graph_.join(from, arc);
  }

  ArcLists& graph_;
  std::span<const Cell> cells_;
  std::span<const NodeId> siblings_;
  Monitor& monitor_;
  Buffer<int> depths_;
  /// What seek_other_ways() last found.
  Buffer<Cost> costs_;
  List<NodeId> touched_;
  List<Keyed> near_;
  List<Shortcut> shortcuts_;
};

}  // namespace

void ArcLists::lower(Extent& list, Arc arc) {
  for (Arc& held : std::span(arcs_.begin() + list.first, list.size)) {
    if (held.node != arc.node) continue;
    if (arc.cost < held.cost) held = arc;
    return;
  }
  if (list.size == list.room) {
    list.room = std::max(2 * list.room, 2U);
    Arc* const larger = arcs_.make_room(list.room);
    std::copy_n(arcs_.begin() + list.first, list.size, larger);
    list.first = arcs_.size();
    arcs_.set_end(larger + list.room);
  }
  arcs_[list.first + list.size++] = arc;
}

void ArcLists::join(NodeId from, Arc arc) {
  lower(lists_[from][outward], arc);
  lower(lists_[arc.node][inward], {arc.cost, from, arc.middle});
}

void ArcLists::detach(NodeId node) {
  detached_[node] = true;
  for (const int way : {outward, inward}) {
    for (const Arc& arc : of(node, way)) {
      Extent& list = lists_[arc.node][1 - way];
      Arc* const first = arcs_.begin() + list.first;
      --list.size;
      *std::ranges::find(first, first + list.size, node, &Arc::node) = first[list.size];
    }
  }
}

void contract(ArcLists& graph, std::span<const Cell> cells, std::span<const NodeId> siblings,
              std::int64_t work, Monitor& monitor) {
  Contraction(graph, cells, siblings, monitor).run(work);
}

}  // namespace labyrinth::detail
