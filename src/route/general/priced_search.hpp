#pragma once

// Any moves over any costs, by plain best-first search: the reference for the weighted engine,
// and the answer wherever that does not apply.

#include "labyrinth/distance.hpp"
#include "route/engine.hpp"
#include "route/general/best_first.hpp"
#include "route/general/grid_moves.hpp"

namespace labyrinth::detail {

class PricedSearch final : public Search {
 public:
  /// `backwards` prices each walk as if it were made the other way.
  explicit PricedSearch(Stage& stage, bool backwards = false);

  /// With an empty goal, it reaches all that it can.
  std::optional<double> search(const Place& from, const Place& to, bool tracing) override;
  [[nodiscard]] Path path() const override;
  [[nodiscard]] std::optional<Patches> reached() const override;

  /// Lowers budgets[slides][energy] to the cost of each route that uses just so much.
  void fill_budgets(const Place& from, const Place& to, Budgets& budgets);
  /// Writes each cell's cost over infinity and, unless `flow` is empty, its step towards `from`.
  void fill_field(const Place& from, std::span<double> field, std::span<Step> flow = {});

 private:
  using Labels = BestFirst<GridMoves>;

  void begin(const Place& from, const Place& to);
  /// Calls arrive(label) for the labels that settle at the goal, until it returns true.
  template <class Arrive>
  void run_to(const Place& to, Arrive arrive);

  Stage& stage_;
  GridMoves moves_;
  Labels labels_;
  Bitmap goals_;
  Labels::Index found_ = 0;
};

}  // namespace labyrinth::detail
