#pragma once

// The moves that the rules allow, in three kinds:
//   fixed      Walks and links that meet no gate. They are the same in every state.
//   gated      Walks and links that enter a gate, or that one may stop.
//   abilities  Slides and jumps.

#include <optional>

#include "route/abilities.hpp"
#include "route/rules/gates.hpp"
#include "route/rules/links.hpp"
#include "route/rules/steps.hpp"
#include "route/stage.hpp"

namespace labyrinth::detail::game {

class Board {
 public:
  /// The stage must outlive the board.
  explicit Board(Stage& stage);

  [[nodiscard]] const Grid& grid() const { return stage_.positions(); }
  [[nodiscard]] const MoveOptions& options() const { return stage_.options(); }
  [[nodiscard]] Monitor& monitor() const { return stage_.monitor(); }
  [[nodiscard]] const Nodes& nodes() const { return nodes_; }
  [[nodiscard]] const Steps& steps() const { return steps_; }
  [[nodiscard]] const Gates& gates() const { return gates_; }
  /// The links that end on no gate, and every link in reverse.
  [[nodiscard]] const Links& fixed_links() const { return fixed_links_; }
  [[nodiscard]] const Links& reversed_links() const { return reversed_links_; }

  [[nodiscard]] bool has_abilities() const { return stage_.has_abilities(); }
  /// Whether a state is more than its cell.
  [[nodiscard]] bool has_states() const { return has_abilities() || !gates_.empty(); }
  [[nodiscard]] bool every_move_costs_one() const { return uniform_ && !ruled_; }
  /// Whether opening a gate can take a move away, by no longer stopping a glide or a slide.
  [[nodiscard]] bool gates_are_brakes() const {
    return steps_.glides_meet_gates() || (options().slides > 0 && !gates_.empty());
  }
  /// Whether a lock matters only to a walk's first step, so that opening it early gains nothing.
  [[nodiscard]] bool locks_can_wait() const {
    return !steps_.glides_meet_gates() && !has_abilities() && gated_links_.size() == 0;
  }

  [[nodiscard]] double link_cost(Node from) const { return nodes_.is_hub(from) ? 1 : 0; }

  /// Calls visit(cell, cost) for the fixed walks from a cell. For a way with none, it gives the
  /// cell itself, which spares a search that ignores old cells a branch.
  template <class Visit>
  [[gnu::always_inline]] void for_each_walk(Cell cell, Visit&& visit) const {
#pragma GCC unroll 4
    for (Way way = 0; way < ways; ++way) {
      const int length = steps_.fixed_walk(cell, way);
      const Cell end = stepped(cell, way, length);
      visit(end, walk_cost(cell, end, length));
    }
    if (ruled_) for_each_diagonal(cell, [&](Cell end) { visit(end, tariff_.walk(cell, end)); });
  }

  /// Calls visit(cell, cost) for each walk that ends on `end` in any state.
  template <class Visit>
  void for_each_walk_to(Cell end, Visit&& visit) const {
    if (steps_.is_hole(end)) return;
    for (Way way = 0; way < ways; ++way) {
      if (steps_.is_ice(end) && steps_.is_plain(end, way)) continue;
      for (int length = 1;; ++length) {
        const Cell cell = stepped(end, way, -length);
        if (!steps_.is_plain(cell, way) && !steps_.is_gated(cell, way)) break;
        visit(cell, walk_cost(cell, end, length));
        if (!steps_.is_ice(cell) || steps_.is_hole(cell)) break;
      }
    }
    if (ruled_) for_each_diagonal(end, [&](Cell cell) { visit(cell, tariff_.walk(cell, end)); });
  }

  /// Calls visit(node, cost).
  template <class Visit>
  [[gnu::always_inline]] void for_each_fixed(Node node, Visit&& visit) const {
    if (!nodes_.is_hub(node)) {
      for_each_walk(nodes_.cell(node), [&](Cell end, double cost) {
        if (nodes_.of(end) != node) visit(nodes_.of(end), cost);
      });
    }
    for (const Links::Edge& edge : fixed_links_.from(node)) visit(edge.to, link_cost(node));
  }

  [[nodiscard]] bool has_gated(Node node) const { return !gates_.empty() && gated_[node] != 0; }

  /// Calls visit(next state, cost).
  template <class Visit>
  void for_each_gated(const State& state, Visit&& visit) const {
    if (!has_gated(state.at)) return;
    if (nodes_.is_hub(state.at)) {
      for (const Links::Edge& edge : gated_links_.from(state.at)) {
        if (!gates_.is_shut(edge.to, state)) visit(gates_.arriving(state, edge.to), 1.0);
      }
      return;
    }
    const Cell cell = nodes_.cell(state.at);
    for_each_bit(gated_[state.at], [&](int bit) {
      const auto way = static_cast<Way>(bit);
      State next = state;
      if (!gates_.unlock(nodes_.of(stepped(cell, way)), next)) return;
      const Cell end = coast(stepped(cell, way), way, MoveKind::glide, next).end;
      if (steps_.is_hole(end)) return;
      visit(gates_.arriving(next, nodes_.of(end)), walk_cost(cell, end, manhattan(cell, end)));
    });
  }

  /// Calls visit(next state, MoveKind); each costs 1. Returns whether a gate had a say in any.
  template <class Visit>
  bool for_each_ability(const State& state, Visit&& visit) const {
    if (!has_abilities() || nodes_.is_hub(state.at)) return false;
    bool met_gate = false;
    for (Way way = 0; way < ways; ++way) {
      if (const auto next = slide(state, way, met_gate)) visit(*next, MoveKind::slide);
      if (const auto next = jump(state, way, met_gate)) visit(*next, MoveKind::jump);
    }
    return met_gate;
  }

  /// Adds the move between two nodes to a path. Only slides and jumps need their `kind`.
  void extend(Path& path, Node from, Node to, MoveKind kind = MoveKind::walk) const;

 private:
  struct Coast {
    Cell end;
    bool met_gate;
  };

  /// Where a glide or a slide that has entered `cell` ends, or the hole that it falls into.
  [[nodiscard]] Coast coast(Cell cell, Way way, MoveKind kind, const State& state) const;
  [[nodiscard]] std::optional<State> slide(State state, Way way, bool& met_gate) const;
  [[nodiscard]] std::optional<State> jump(State state, Way way, bool& met_gate) const;

  [[nodiscard]] double walk_cost(Cell from, Cell to, int length) const {
    return uniform_ || length != 1 ? 1 : tariff_.walk(from, to);
  }

  template <class Visit>
  void for_each_diagonal(Cell cell, Visit&& visit) const {
    const auto ruled = [&](int x, int y) { return ruled_->test(x, y); };
    if (ruled(cell.x, cell.y)) return;
    for (const Heading heading : std::span(all_headings).subspan(ways)) {
      const Cell end = moved(cell, heading);
      if (can_walk(free_rows(grid()), cell, heading, options().corners) && !ruled(end.x, end.y) &&
          !ruled(end.x, cell.y) && !ruled(cell.x, end.y)) {
        visit(end);
      }
    }
  }

  void add_links();
  void find_gated_walks();

  Stage& stage_;
  const Tariff& tariff_;
  bool uniform_;
  Nodes nodes_;
  Steps steps_;
  Gates gates_;
  Links fixed_links_;
  Links gated_links_;
  Links reversed_links_;
  /// For a cell, a bit for each way in which its walk is gated. For a hub, 1 if a link is.
  Buffer<std::uint8_t> gated_;
  /// Only with diagonals, and only with jumps.
  std::optional<Bitmap> ruled_;
  std::optional<Abilities> abilities_;
};

}  // namespace labyrinth::detail::game
