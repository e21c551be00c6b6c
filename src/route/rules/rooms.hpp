#pragma once

// A *room* is a largest set of nodes that fixed moves join both ways, without passing a key or a
// goal. The player can go anywhere in it and change nothing, so its cells are all stuck or all
// safe.

#include <span>

#include "route/rules/board.hpp"
#include "route/rules/components.hpp"

namespace labyrinth::detail::game {

class Rooms {
 public:
  Rooms(const Board& board, const NodeSet& goal);

  /// The room of a node, which is found if it is new.
  [[nodiscard]] std::uint32_t of(Node node);
  [[nodiscard]] const Components& found() const { return components_; }

  /// For a state whose `at` is a room, calls visit(state) for each such state that is one move
  /// away. Returns true instead if the room is a goal.
  template <class Visit>
  bool for_each_next(const State& state, Visit&& visit) {
    if (goal_.has(components_.members(state.at).front())) return true;
    const auto enter = [&](State next) {
      next.at = of(next.at);
      visit(next);
    };
    for (const Exit& exit : exits_of(state.at)) {
      State next = state;
      if (exit.is_gated) {
        next.at = exit.node;
        board_.for_each_gated(next, [&](const State& end, double) { enter(end); });
        board_.for_each_ability(next, [&](const State& end, MoveKind) { enter(end); });
      } else if (state.slides + exit.slides <= board_.options().slides &&
                 state.energy + exit.energy <= board_.options().jump_energy) {
        next.slides += exit.slides;
        next.energy += exit.energy;
        enter(board_.gates().arriving(next, exit.node));
      }
    }
    return false;
  }

 private:
  struct Exit {
    /// The first node of the room that a move leads to, and what the move spends. For a gated
    /// exit, instead a node of this room whose moves depend on the gates.
    Node node;
    std::uint8_t slides;
    std::uint8_t energy;
    bool is_gated;
    friend auto operator<=>(const Exit&, const Exit&) = default;
  };
  struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool known = false;
  };

  /// Valid until the next call.
  std::span<const Exit> exits_of(std::uint32_t room);
  void find_exits(std::uint32_t room);

  const Board& board_;
  const NodeSet& goal_;
  Components components_;
  List<Exit> exits_;
  Vector<Range> ranges_;
};

}  // namespace labyrinth::detail::game
