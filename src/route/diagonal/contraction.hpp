#pragma once

// Takes nodes out of a directed graph one by one, with shortcuts that keep the costs between the
// rest. Every cheapest route then climbs to ever later nodes, and comes down again. The nodes that
// are never taken out are the core.

#include <cstdint>
#include <limits>
#include <optional>

#include "route/path.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = std::numeric_limits<NodeId>::max();
/// Three of these can be added.
inline constexpr Cost no_cost = std::numeric_limits<Cost>::max() / 4;

struct Arc {
  Cost cost;
  /// The other end.
  NodeId node;
  /// The node that a shortcut passes by.
  NodeId middle = no_node;
};

/// The arcs that leave a node, and those that enter it.
enum Way { outward, inward };

/// Each node's arcs, while they still change.
class ArcLists {
 public:
  ArcLists(std::size_t nodes, Monitor& monitor)
      : lists_(monitor.buffer<std::array<Extent, 2>>(nodes)),
        detached_(monitor.buffer<bool>(nodes)),
        arcs_(monitor) {}

  [[nodiscard]] NodeId nodes() const { return static_cast<NodeId>(lists_.size()); }
  /// Lasts until the next join().
  [[nodiscard]] std::span<const Arc> of(NodeId node, int way) const {
    return {arcs_.begin() + lists_[node][way].first, lists_[node][way].size};
  }
  /// Adds an arc, unless there is one as cheap.
  void join(NodeId from, Arc arc);
  /// Takes a node out of its neighbours' lists. It keeps its own.
  void detach(NodeId node);
  [[nodiscard]] bool is_detached(NodeId node) const { return detached_[node]; }

 private:
  struct Extent {
    std::size_t first;
    std::uint32_t size;
    std::uint32_t room;
  };
  void lower(Extent& list, Arc arc);

  Buffer<std::array<Extent, 2>> lists_;
  Buffer<bool> detached_;
  List<Arc> arcs_;
};

/// Takes out nodes, each of which keeps only its arcs to later ones, until the rest have too many
/// arcs or it has spent `work`, in units of Monitor::advance(). Several nodes may share a cell, and
/// `siblings` joins them in a ring. Only the cheapest routes between cells are kept.
void contract(ArcLists& graph, std::span<const Cell> cells, std::span<const NodeId> siblings,
              std::int64_t work, Monitor& monitor);

}  // namespace labyrinth::detail
