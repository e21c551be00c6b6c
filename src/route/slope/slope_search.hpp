#pragma once

// Routes with slides and jumps along corridors: one pass down the Slope, for all budgets at once.
//
// No route costs less than the start's height, less the prices of all its abilities. It costs more
// by its regrets: 0 for a walk downhill, 2 for one uphill, and an ability's shortfall. None is
// negative, so a route starts with some credit, pays its regrets, and is dropped when that runs
// out. A cell holds the best credit for all sixteen pairs of budgets in one vector. Cells are taken
// from the top down, and again if a move uphill adds to their credit.

#include <optional>

#include "route/abilities.hpp"
#include "route/slope/slope_prices.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {

class SlopeSearch {
 public:
  static constexpr int most_slides = 3;

  /// For at most three slides and three units of energy. `slope` must be fully climbed.
  /// `with_trail` keeps what path() needs.
  SlopeSearch(const Grid& grid, const MoveOptions& options, Slope slope, bool with_trail,
              Monitor& monitor);

  /// The cost of the cheapest route. Empty if this search cannot tell, which includes no route.
  std::optional<std::int64_t> search(const Place& from);
  [[nodiscard]] Path path() const;

 private:
  using Rank = Slope::Rank;
  /// At lane_count * sheet + lane, where the last sheet and the last lane have no budget left.
  using Credits = std::uint8_t __attribute__((vector_size(16)));
  struct Slot {
    Credits credits;
  };
  struct Landing {
    Rank rank;
    Credits credits;
    bool operator<(const Landing& other) const { return rank < other.rank; }
  };

  /// False if it gives up, after too much work.
  bool descend_from(const Place& from);
  void visit(Rank rank);
  void slide(Rank rank, Credits credits);
  void jump(Rank rank, Credits credits);
  /// Ends an ability that was used at `rank`, and pays its regret.
  void fly(Rank rank, Cell end, int price, Credits credits);
  void land(Rank rank, Credits credits);
  void offer(Rank rank, Credits credits);
  void note_arrivals(Rank goal);
  [[nodiscard]] std::optional<std::int64_t> cost_of(SheetPoint point) const;

  Credits& credits_at(Rank rank) { return slots_[rank & slot_mask_].credits; }
  /// The most that the budgets left to a state could save.
  [[nodiscard]] std::int64_t worth(int sheet, int lane) const {
    return std::int64_t{most_slides - sheet} * prices_.slide + prices_.energy[short_jump - lane];
  }

  Grid grid_;
  const MoveOptions* options_;
  Monitor* monitor_;
  Abilities abilities_;
  Slope slope_;
  bool tracing_;
  Prices prices_;
  /// By the walls cleared: what a jump gives up in each lane, beyond its own regret.
  std::array<Credits, short_jump + 1> jump_tolls_{};
  int lowest_start_ = 0;
  /// No route costs less.
  std::int64_t floor_ = 0;

  /// Without a trail this is a ring, for the ranks that a move can reach from the cursor's.
  Buffer<Slot> slots_;
  Rank slot_mask_ = 0;
  /// How far below the cursor the slots are in use.
  Rank lead_ = 0;
  /// The ranks from here up have had their first visit.
  Rank cursor_ = 0;
  List<Rank> revisits_;
  /// A heap of what lands below the slots in use.
  List<Landing> landings_;
  std::optional<std::int64_t> best_cost_;
  SheetPoint best_end_{};
};

}  // namespace labyrinth::detail
