#pragma once

// Lower bounds for a LabelSearch. Lift the budgets, charge a price for each slide and each unit of
// energy instead, and search backwards from the goal. A cell's priced cost, less the price of the
// budget that is left, is a bound on its true cost whatever the prices are.

#include <cstdint>
#include <optional>

#include "route/abilities.hpp"
#include "route/cost.hpp"
#include "route/general/pace.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {

/// Amounts of the two abilities, or their prices.
struct Spending {
  std::int64_t slides = 0;
  std::int64_t energy = 0;
};

constexpr Cost price_of(Spending amounts, Spending prices) {
  return amounts.slides * prices.slides + amounts.energy * prices.energy;
}

class RelaxedCosts {
 public:
  RelaxedCosts(const Grid& grid, const MoveOptions& options, Monitor& monitor, Pace& pace);

  /// Bounds from abilities that are free of charge. False when even they give no route.
  bool prepare(const Place& from, const Place& to);
  /// Looks for the prices that give the highest bound at the start. Takes many searches.
  void tighten(const Place& from, const Place& to);

  /// How many cells the last backward search reached.
  [[nodiscard]] std::size_t cells_reached() const { return touched_.size(); }

  [[nodiscard]] Cost bound(Cell cell, Spending left) const {
    const Cost stored = entries_[index_of(cell)].cost_plus_one;
    const Cost priced = stored == 0 ? horizon_ : std::min(stored - 1, horizon_);
    return std::max<Cost>(priced - price_of(left, prices_), 0);
  }

 private:
  struct Entry {
    /// 0 for a cell that was not reached.
    Cost cost_plus_one;
    std::uint32_t slides;
    std::uint32_t energy;
  };
  struct Queued {
    Cost cost;
    Cell cell;
  };

  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * width_ + cell.x;
  }
  /// What the cheapest priced route spends.
  std::optional<Spending> search(const Place& from, const Place& to, Spending prices);
  void offer(Cell cell, Entry onward, Cost step, Spending spent);
  void offer_predecessors(Cell cell);

  Grid grid_;
  int width_;
  Spending budget_;
  std::span<const Heading> headings_;
  Abilities abilities_;
  Pace* pace_;
  Buffer<Entry> entries_;
  Bitmap starts_;
  List<std::size_t> touched_;
  List<Queued> queue_;
  Spending prices_;
  /// The search stops at the start's cost, and every other cell costs at least as much.
  Cost horizon_ = 0;
};

}  // namespace labyrinth::detail
