#include "route/rules/rooms.hpp"

namespace labyrinth::detail::game {

Rooms::Rooms(const Board& board, const NodeSet& goal)
    : board_(board),
      goal_(goal),
      components_(board.nodes().count(), board.monitor()),
      exits_(board.monitor()),
      ranges_(board.monitor()) {}

std::uint32_t Rooms::of(Node node) {
  return components_.explore(node, [&](Node from, auto add) {
    if (!goal_.has(from) && !board_.gates().is_key(from)) {
      board_.for_each_fixed(from, [&](Node to, double) { add(to); });
    }
    return goal_.has(from);
  });
}

std::span<const Rooms::Exit> Rooms::exits_of(std::uint32_t room) {
  if (room >= ranges_.size()) ranges_.resize(std::max(components_.count(), 2 * ranges_.size()));
  if (!ranges_[room].known) find_exits(room);
  return {exits_.begin() + ranges_[room].begin, exits_.begin() + ranges_[room].end};
}

void Rooms::find_exits(std::uint32_t room) {
  const std::size_t begin = exits_.size();
  const auto add = [&](Node to, std::uint8_t slides, std::uint8_t energy) {
    const std::uint32_t other = of(to);
    if (other == room && slides + energy == 0) return;
    const Exit exit{components_.members(other).front(), slides, energy, false};
    if (exits_.size() == begin || exits_[exits_.size() - 1] != exit) exits_.push_back(exit);
  };
  // By index, since finding another room may move the members.
  for (std::size_t i = 0; i < components_.members(room).size(); ++i) {
    const Node node = components_.members(room)[i];
    board_.for_each_fixed(node, [&](Node to, double) { add(to, 0, 0); });
    const State fresh{.at = node};
    const bool gated_abilities = board_.for_each_ability(fresh, [](const State&, MoveKind) {});
    if (gated_abilities || board_.has_gated(node)) {
      exits_.push_back({node, 0, 0, true});
    } else {
      board_.for_each_ability(
          fresh, [&](const State& next, MoveKind) { add(next.at, next.slides, next.energy); });
    }
    board_.monitor().advance(1);
  }
  std::sort(exits_.begin() + begin, exits_.end());
  exits_.set_end(std::unique(exits_.begin() + begin, exits_.end()));
  ranges_[room] = {begin, exits_.size(), true};
}

}  // namespace labyrinth::detail::game
