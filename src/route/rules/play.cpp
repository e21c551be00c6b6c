#include "route/rules/play.hpp"

#include <cmath>
#include <limits>

namespace labyrinth::detail::game {
namespace {

/// Fills in the keys that a path takes and the locks that it opens.
void note_events(const Board& board, Path& path) {
  const Gates& gates = board.gates();
  State had;
  Cell at = path.from;
  for (std::size_t made = 0;; ++made) {
    const Gates::Marks& here = gates.at(board.nodes().of(at));
    if (((here.opens & ~had.doors) | (here.keys & ~had.keys)) != 0) {
      path.keys_taken.push_back({at, made});
    }
    had.doors |= here.opens;
    had.keys |= here.keys;
    if (made == path.moves.size()) return;
    const Move& move = path.moves[made];
    if (move.kind == MoveKind::walk || move.kind == MoveKind::glide) {
      const Cell entered = moved(at, heading_between(at, move.to));
      const Word locks = gates.at(board.nodes().of(entered)).locks;
      if ((locks & ~had.locks) != 0) path.locks_opened.push_back({entered, made + 1});
      had.locks |= locks;
    }
    at = move.to;
  }
}

}  // namespace

Play::Play(const Board& board, std::span<const Seed> starts, const NodeSet& goal,
           std::span<const double> bounds, std::optional<Losing> losing)
    : board_(board),
      goal_(goal),
      bounds_(bounds),
      losing_(std::move(losing)),
      slots_(board.monitor()) {
  if (Legs::pay(board, starts.size())) {
    legs_.emplace(board, goal, losing_ ? losing_->rooms : nullptr);
  }
  search_.emplace(*this, 256, board.monitor());
  for (const Seed& start : starts) search_->seed(board.gates().starting(start.node));
}

// Within a slot, covers() lets a state stand for one that has spent more. More open doors are not
// always better, since a shut one can stop a glide where it is wanted.
std::size_t Play::slot(State state) {
  if (!losing_) {
    if (board_.gates().empty()) return state.at;
    state.slides = 0;
    state.energy = 0;
    if (board_.locks_can_wait()) state.locks = 0;
  }
  return slots_.number(state);
}

/// Calls visit(next state, cost, leg).
template <class Visit>
void Play::for_each_leg(const State& state, Visit&& visit) {
  for (const Leg& leg : legs_->from(state.at)) {
    const State there = board_.gates().arriving(state, leg.to);
    if (leg.end == Leg::End::gate) {
      board_.for_each_gated(
          there, [&](const State& next, double cost) { visit(next, leg.cost + cost, leg); });
    } else if (leg.end == Leg::End::stop || losing_->is_lost(there)) {
      visit(there, leg.cost, leg);
    }
  }
}

template <class Offer>
void Play::moves(const State& state, Offer&& offer) {
  const auto walk = [&](const State& next, double cost) {
    if (!std::isinf(bound(next))) offer(next, cost, MoveKind::walk);
  };
  if (legs_) {
    for_each_leg(state, [&](const State& next, double cost, const Leg&) { walk(next, cost); });
    return;
  }
  board_.for_each_fixed(
      state.at, [&](Node node, double cost) { walk(board_.gates().arriving(state, node), cost); });
  board_.for_each_gated(state, walk);
  board_.for_each_ability(state, [&](const State& next, MoveKind kind) { offer(next, 1.0, kind); });
}

bool Play::run(const std::function<Then(const State&, double)>& visit) {
  BestFirst<Play>& search = *search_;
  while ((current_ = search.take_next()) != 0) {
    const State state = search[current_].state;
    const Then then =
        board_.nodes().is_hub(state.at) ? Then::go_on : visit(state, search[current_].cost);
    if (then == Then::stop) return true;
    if (then == Then::go_on && !goal_.has(state.at)) search.expand(current_);
  }
  return false;
}

Path Play::path() {
  const BestFirst<Play>& search = *search_;
  const std::vector<std::uint32_t> trail = search.trail(current_);
  Path path{board_.nodes().cell(search[trail.front()].state.at), {}};
  for (std::size_t i = 1; i < trail.size(); ++i) {
    const State from = search[trail[i - 1]].state;
    const State to = search[trail[i]].state;
    if (!legs_) {
      board_.extend(path, from.at, to.at, search[trail[i]].kind);
      continue;
    }
    Leg taken{};
    double least = std::numeric_limits<double>::infinity();
    for_each_leg(from, [&](const State& next, double cost, const Leg& leg) {
      if (next != to || cost >= least) return;
      least = cost;
      taken = leg;
    });
    legs_->trace(path, taken);
    if (taken.end == Leg::End::gate) board_.extend(path, taken.to, to.at);
  }
  note_events(board_, path);
  return path;
}

// One generous player, for whom every lock is open, no budget runs out, and each door opens as
// soon as its key can be reached.
std::optional<std::size_t> Play::most_cells(std::span<const Seed> starts) {
  if (board_.gates_are_brakes()) return std::nullopt;
  const Gates& gates = board_.gates();
  NodeSet seen(board_.nodes(), board_.monitor());
  List<Node> open(board_.monitor());
  List<Node> waiting(board_.monitor());
  State player{.keys = all_bits, .locks = all_bits};
  std::size_t cells = 0;
  const auto add = [&](Node node) {
    if (!seen.add(node)) return;
    open.push_back(node);
    cells += board_.nodes().is_hub(node) ? 0 : 1;
  };
  for (const Seed& start : starts) add(start.node);
  for (Word doors = 0;; doors = player.doors) {
    while (!open.empty()) {
      player = gates.arriving(player, open.pop_back());
      waiting.push_back(player.at);
      moves(player, [&](const State& next, double, MoveKind) { add(next.at); });
      board_.monitor().advance(1);
    }
    if (player.doors == doors) return cells;
    swap(open, waiting);
  }
}

}  // namespace labyrinth::detail::game
