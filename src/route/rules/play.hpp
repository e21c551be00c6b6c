#pragma once

// Best-first search over whole states: by legs where those pay, else move by move.

#include <functional>
#include <optional>

#include "route/general/best_first.hpp"
#include "route/rules/legs.hpp"

namespace labyrinth::detail::game {

class Play {
 public:
  /// For a search that looks for a way to lose. It may then skip no state for a better one.
  struct Losing {
    const Components* rooms;
    std::function<bool(const State&)> is_lost;
  };

  /// Play ends at `goal`. A bound, if given, holds for each node at most the cost that remains.
  Play(const Board& board, std::span<const Seed> starts, const NodeSet& goal,
       std::span<const double> bounds = {}, std::optional<Losing> losing = std::nullopt);
  Play(const Play&) = delete;
  Play& operator=(const Play&) = delete;

  /// Calls visit(state, cost) for states at cells, and obeys the Then that it returns. With legs,
  /// those are only the states that a leg or a gated move ends in. Returns whether it was stopped.
  bool run(const std::function<Then(const State&, double)>& visit);
  /// The way to the state that was last visited.
  [[nodiscard]] Path path();

  [[nodiscard]] bool uses_legs() const { return legs_.has_value(); }
  /// At least as many as the cells at which run() visits a state; often just as many.
  [[nodiscard]] std::optional<std::size_t> most_cells(std::span<const Seed> starts);

  // The model for BestFirst.
  using State = game::State;
  std::size_t slot(State state);
  [[nodiscard]] static bool covers(const State& a, const State& b) {
    return (a.locks & ~b.locks) == 0 && a.slides <= b.slides && a.energy <= b.energy;
  }
  [[nodiscard]] double bound(const State& state) const {
    return bounds_.empty() ? 0 : bounds_[state.at];
  }
  template <class Offer>
  void moves(const State& state, Offer&& offer);

 private:
  template <class Visit>
  void for_each_leg(const State& state, Visit&& visit);

  const Board& board_;
  const NodeSet& goal_;
  std::span<const double> bounds_;
  std::optional<Losing> losing_;
  std::optional<Legs> legs_;
  StateNumbers slots_;
  std::optional<BestFirst<Play>> search_;
  std::uint32_t current_ = 0;
};

}  // namespace labyrinth::detail::game
