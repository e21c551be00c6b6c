#pragma once

// Searches in which a state is only a node: breadth first where every move costs 1, else best
// first. Forwards they make the fixed moves. Backwards they undo every walk and link, as though
// each gate were open or shut as suits them, which without gates is exact and with them a bound.

#include <optional>
#include <span>
#include <vector>

#include "route/general/best_first.hpp"
#include "route/rules/board.hpp"

namespace labyrinth::detail::game {

/// What a search does with the node that it has just settled.
enum class Then { go_on, go_round, stop };

struct Seed {
  Node node;
  double cost;
};

template <Direction direction>
class Spread {
 public:
  explicit Spread(const Board& board) : model_{&board} {
    Monitor& monitor = board.monitor();
    if (board.every_move_costs_one()) {
      const auto cells = static_cast<std::size_t>(board.grid().free_cells());
      queue_ = search_table<Entry>(monitor, cells + board.options().rules.links.size() + 1);
      seen_.emplace(board.nodes(), monitor);
      single_steps_ = board.steps().single_steps(direction, monitor);
    } else {
      best_first_.emplace(model_, board.nodes().count(), monitor);
    }
  }
  Spread(const Spread&) = delete;
  Spread& operator=(const Spread&) = delete;

  /// Calls visit(node, cost) for each node, cheapest first, and obeys the Then that it returns.
  /// The seeds are cells, by rising cost. Returns whether it was stopped.
  template <class Visit>
  bool run(std::span<const Seed> seeds, Visit&& visit) {
    if (best_first_) return run_best_first(seeds, visit);
    const Nodes nodes = model_.board->nodes();
    const Node row = nodes.of({0, 1});
    const std::array offsets{Node{1}, ~Node{0}, row, 0 - row};
    if constexpr (direction == Direction::forwards) {
      if (const std::optional<Steps::Glides> ice = model_.board->steps().glides()) {
        return run_breadth_first(seeds, visit, [=, glides = *ice](Node node, auto push) {
          const Cell cell = nodes.cell(node);
          std::array<Node, ways> ends{};
#pragma GCC unroll 4
          for (Way way = 0; way < ways; ++way) {
            ends[way] = node + offsets[way] * static_cast<Node>(glides.walk(cell, way));
          }
          for (const Node end : ends) push(end);
        });
      }
    }
    if (single_steps_.empty()) {
      return run_breadth_first(seeds, visit, [&](Node node, auto push) {
        model_.walks(node, [&](Cell cell, double) { push(nodes.of(cell)); });
      });
    }
    const std::ptrdiff_t stride = single_steps_[0].stride();
    const std::array steps{single_steps_[0].row(0), single_steps_[1].row(0),
                           single_steps_[2].row(0), single_steps_[3].row(0)};
    return run_breadth_first(seeds, visit, [=](Node node, auto push) {
      const auto [x, y] = nodes.cell(node);
#pragma GCC unroll 4
      for (Way way = 0; way < ways; ++way) {
        if ((steps[way][y * stride + (x >> 6)] >> (x & 63) & 1) != 0) push(node + offsets[way]);
      }
    });
  }

  /// The node before the one that was last visited; no_node before a seed.
  [[nodiscard]] Node previous() const {
    const std::uint32_t parent = parent_of(current_);
    return parent == none ? no_node : node_of(parent);
  }

  /// Calls go_on(node) from the node that was last visited back to a seed, while it returns true.
  template <class GoOn>
  void walk_back(GoOn&& go_on) const {
    for (std::uint32_t i = current_; i != none && go_on(node_of(i));) i = parent_of(i);
  }

  /// Adds the moves from a seed to the node that was last visited, and returns that seed.
  Node trace(Path& path) const {
    std::vector<Node> trail;
    walk_back([&](Node node) {
      trail.push_back(node);
      return true;
    });
    for (std::size_t i = trail.size() - 1; i > 0; --i) {
      model_.board->extend(path, trail[i], trail[i - 1]);
    }
    return trail.back();
  }

 private:
  static constexpr std::uint32_t none = no_node;

  struct Entry {
    Node node;
    std::uint32_t parent;
  };

  struct Model {
    using State = Node;
    const Board* board;

    static std::size_t slot(Node node) { return node; }
    static bool covers(Node /*a*/, Node /*b*/) { return true; }
    static double bound(Node /*node*/) { return 0; }

    template <class Visit>
    [[gnu::always_inline]] void walks(Node node, Visit&& visit) const {
      if constexpr (direction == Direction::forwards) {
        board->for_each_walk(board->nodes().cell(node), visit);
      } else {
        board->for_each_walk_to(board->nodes().cell(node), visit);
      }
    }

    [[nodiscard]] std::span<const Links::Edge> links(Node node) const {
      return (direction == Direction::forwards ? board->fixed_links() : board->reversed_links())
          .from(node);
    }

    template <class Offer>
    void moves(Node node, Offer offer) const {
      if (!board->nodes().is_hub(node)) {
        walks(node, [&](Cell cell, double cost) {
          offer(board->nodes().of(cell), cost, MoveKind::walk);
        });
      }
      for (const Links::Edge& edge : links(node)) {
        offer(edge.to, board->link_cost(node), MoveKind::link);
      }
    }
  };

  [[nodiscard]] Node node_of(std::uint32_t index) const {
    return best_first_ ? (*best_first_)[index].state : queue_[index].node;
  }
  [[nodiscard]] std::uint32_t parent_of(std::uint32_t index) const {
    if (!best_first_) return queue_[index].parent;
    const std::uint32_t parent = (*best_first_)[index].parent;
    return parent == 0 ? none : parent;
  }

  template <class Visit>
  bool run_best_first(std::span<const Seed> seeds, Visit& visit) {
    BestFirst<Model>& search = *best_first_;
    search.restart();
    for (const Seed& seed : seeds) search.seed(seed.node, seed.cost);
    while ((current_ = search.take_next()) != 0) {
      const Then then = visit(search[current_].state, search[current_].cost);
      if (then == Then::stop) return true;
      if (then == Then::go_on) search.expand(current_);
    }
    return false;
  }

  /// walks(node, push) calls push(node) for the end of each walk.
  template <class Visit, class Walks>
  bool run_breadth_first(std::span<const Seed> seeds, Visit& visit, Walks walks) {
    if (queued_ > seen_->words()) {
      seen_->clear();
      queued_ = 0;
    }
    while (queued_ > 0) seen_->remove(queue_[--queued_].node);
    const Nodes nodes = model_.board->nodes();
    const bool has_links = !model_.board->options().rules.links.empty();
    std::uint32_t head = 0;
    for (double cost = 0; head < queued_ || !seeds.empty(); ++cost) {
      if (head == queued_) cost = std::max(cost, seeds.front().cost);
      for (; !seeds.empty() && seeds.front().cost <= cost; seeds = seeds.subspan(1)) {
        push(seeds.front().node, none, queued_);
      }
      model_.board->monitor().advance(queued_ - head);
      for (const std::uint32_t level_end = queued_; head < level_end; ++head) {
        const Node node = queue_[head].node;
        if (nodes.is_hub(node)) continue;
        current_ = head;
        const Then then = visit(node, cost);
        if (then == Then::stop) return true;
        if (then == Then::go_round) continue;
        std::uint32_t queued = queued_;
        walks(node, [&](Node next) { push(next, head, queued); });
        queued_ = queued;
        if (has_links && follow_links(head, cost, visit) == Then::stop) return true;
      }
    }
    return false;
  }

  /// A hub costs nothing to enter, so it cannot wait for the next level.
  template <class Visit>
  [[gnu::noinline]] Then follow_links(std::uint32_t index, double cost, Visit& visit) {
    for (const Links::Edge& in : model_.links(queue_[index].node)) {
      if (seen_->has(in.to)) continue;
      current_ = queued_;
      push(in.to, index, queued_);
      const Then then = visit(in.to, cost);
      if (then == Then::stop) return then;
      if (then == Then::go_round) continue;
      for (const Links::Edge& out : model_.links(in.to)) push(out.to, current_, queued_);
    }
    return Then::go_on;
  }

  /// Writes the entry in any case, and keeps it if its node is new.
  [[gnu::always_inline]] void push(Node node, std::uint32_t parent, std::uint32_t& queued) {
    queue_[queued] = {node, parent};
    queued += seen_->add(node) ? 1 : 0;
  }

  Model model_;
  std::optional<BestFirst<Model>> best_first_;
  Buffer<Entry> queue_;
  std::uint32_t queued_ = 0;
  std::optional<NodeSet> seen_;
  std::vector<Bitmap> single_steps_;
  std::uint32_t current_ = none;
};

/// The cells of a checked place, at no cost.
inline List<Seed> seeds_of(const Board& board, const Place& place) {
  List<Seed> seeds(board.monitor());
  for_each_cell(board.grid(), place,
                [&](Cell cell) { seeds.push_back({board.nodes().of(cell), 0}); });
  return seeds;
}

}  // namespace labyrinth::detail::game
