#include "route/rules/legs.hpp"

namespace labyrinth::detail::game {
namespace {

/// However many keys there are, a level seldom has more sets of them than 2 to this power.
constexpr int most_likely_keys = 12;

}  // namespace

bool Legs::pay(const Board& board, std::size_t starts) {
  const Gates& gates = board.gates();
  // With a slide or a jump in hand, the state can change anywhere.
  return !board.has_abilities() && !gates.empty() &&
         gates.cells() + starts <= std::size_t{2} << std::min(gates.count(), most_likely_keys);
}

Legs::Legs(const Board& board, const NodeSet& goal, const Components* rooms)
    : board_(board),
      goal_(goal),
      rooms_(rooms),
      spread_(board),
      legs_(board.monitor()),
      footprints_(board.monitor()),
      ranges_(board.monitor()),
      footprint_of_(board.monitor().buffer<std::uint32_t>(board.nodes().count(), Touch::sparse)),
      range_of_(board.monitor().buffer<std::uint32_t>(board.nodes().count(), Touch::sparse)) {
  footprints_.push_back({});
  if (rooms != nullptr) last_in_room_ = board.monitor().buffer<std::uint32_t>(rooms->count());
}

std::span<const Leg> Legs::from(Node origin) {
  if (range_of_[origin] == 0) find(origin);
  const Range range = ranges_[range_of_[origin] - 1];
  return {legs_.begin() + range.begin, legs_.begin() + range.end};
}

void Legs::find(Node origin) {
  const std::size_t begin = legs_.size();
  const auto number = static_cast<std::uint32_t>(ranges_.size() + 1);
  const std::size_t first_footprint = footprints_.size();
  bool has_goal = false;
  spread_.run(std::array{Seed{origin, 0}}, [&](Node node, double cost) {
    if (node != origin && (goal_.has(node) || board_.gates().is_key(node))) {
      if (!goal_.has(node) || !std::exchange(has_goal, true)) {
        add(node, cost, Leg::End::stop, first_footprint);
      }
      return Then::go_round;
    }
    if (board_.has_gated(node)) add(node, cost, Leg::End::gate, first_footprint);
    if (rooms_ != nullptr && !board_.nodes().is_hub(node) &&
        std::exchange(last_in_room_[rooms_->of(node)], number) != number && node != origin) {
      add(node, cost, Leg::End::room, first_footprint);
    }
    return Then::go_on;
  });
  ranges_.push_back({begin, legs_.size()});
  range_of_[origin] = number;
}

void Legs::add(Node to, double cost, Leg::End end, std::size_t first_footprint) {
  if (footprints_.size() >= std::size_t{1} << 31) {
    throw Error(Error::Code::past_limit, "the search has more states than it can number");
  }
  std::uint32_t after = 0;
  spread_.walk_back([&](Node node) {
    const bool is_new = footprint_of_[node] < first_footprint;
    if (is_new) {
      footprint_of_[node] = static_cast<std::uint32_t>(footprints_.size());
      footprints_.push_back({node, 0});
    }
    if (after != 0) footprints_[after].before = footprint_of_[node];
    after = footprint_of_[node];
    return is_new;
  });
  legs_.push_back({cost, to, footprint_of_[to], end});
}

void Legs::trace(Path& path, const Leg& leg) const {
  const std::ptrdiff_t earlier = std::ssize(path.moves);
  for (Footprint print = footprints_[leg.last_footprint]; print.before != 0;
       print = footprints_[print.before]) {
    board_.extend(path, footprints_[print.before].node, print.node);
  }
  std::reverse(path.moves.begin() + earlier, path.moves.end());
}

}  // namespace labyrinth::detail::game
