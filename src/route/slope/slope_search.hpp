#pragma once

// Routes with slides and jumps between long, straight walls: passes down and up the Slope, for all
// budgets at once.
//
// A move's saving is the height that it loses, less its cost, and an ability's price is the most
// that it saves anywhere. No route costs less than the start's height, less the prices of all its
// abilities. It costs more by its regrets, which are what each move falls short by. None is
// negative, so a route starts with some credit, pays its regrets, and is dropped once it has too
// little left to match the best so far. Good routes seldom go uphill, so few passes are needed.

#include <optional>

#include "route/slope/credits.hpp"
#include "route/slope/slope.hpp"

namespace labyrinth::detail {

class SlopeSearch {
 public:
  static constexpr int most_slides = Credits::sheets - 1;

  /// For at most three slides and three units of energy.
  SlopeSearch(const Grid& grid, const MoveOptions& options, Slope slope, Monitor& monitor);

  /// The cost of the cheapest route. Empty if this search cannot tell, which includes no route.
  std::optional<std::int64_t> search(const Place& from);
  [[nodiscard]] Path path() const;

 private:
  using Index = Slope::Index;
  using Rank = Slope::Rank;
  /// The last sheet and the last lane have no budget left.
  struct State {
    Index junction;
    int sheet;
    int lane;
  };

  void find_prices();
  /// Visits the junctions whose credits have risen, in order of rank. Returns how many.
  std::int64_t pass(bool downhill);
  void visit(Rank rank);
  void offer(Index junction, const Credits& credits);
  void note_arrivals(Index goal);
  [[nodiscard]] std::optional<std::int64_t> cost_of(State state) const;
  /// The state before one that costs `cost`, on a cheapest route to it.
  [[nodiscard]] std::pair<State, MoveKind> origin_of(State state, std::int64_t cost) const;

  [[nodiscard]] int saving(Index from, Index to, int cost = 1) const {
    return slope_[from].height - slope_[to].height - cost;
  }
  /// The most that the budgets left to a state could save.
  [[nodiscard]] std::int64_t worth(int sheet, int lane) const {
    return std::int64_t{most_slides - sheet} * slide_price_ + energy_prices_[short_jump - lane];
  }

  Grid grid_;
  const MoveOptions* options_;
  Monitor* monitor_;
  Slope slope_;
  int slide_price_ = 0;
  /// By the walls that the jump clears.
  std::array<int, short_jump + 1> jump_prices_{};
  /// By units of energy, however they are split between jumps.
  std::array<int, short_jump + 1> energy_prices_{};
  /// By the walls cleared: what a jump gives up in each lane, beyond its own regret.
  std::array<Credits, short_jump + 1> jump_tolls_{};
  /// No route costs less.
  std::int64_t floor_ = 0;

  /// By rank.
  Buffer<Credits> credits_;
  /// A bit for each rank whose credits have risen since its last visit.
  Buffer<Word> risen_;
  /// A route with no more credit than this costs more than the best.
  Credits too_little_;
  std::optional<std::int64_t> best_cost_;
  State best_end_{};
};

}  // namespace labyrinth::detail
