#pragma once

// Routes, fields and budgets under rules.

#include <optional>

#include "labyrinth/distance.hpp"
#include "route/engine.hpp"
#include "route/rules/play.hpp"

namespace labyrinth::detail::game {

class RuleSearch final : public Search {
 public:
  explicit RuleSearch(Stage& stage) : board_(stage), goal_(board_.nodes(), stage.monitor()) {}

  std::optional<double> search(const Place& from, const Place& to, bool tracing) override;
  [[nodiscard]] Path path() const override { return path_; }

  /// These are as in plan.hpp.
  void fill_field(const Place& from, std::span<double> field);
  void fill_flow(const Place& to, std::span<double> field, std::span<Step> flow);
  void fill_budgets(const Place& from, const Place& to, Budgets& budgets);
  [[nodiscard]] Patches reachable(const Place& from);

 private:
  [[nodiscard]] std::optional<double> search_nodes(std::span<const Seed> starts, bool tracing);
  [[nodiscard]] std::optional<double> search_states(std::span<const Seed> starts,
                                                    std::span<const Seed> goals, bool tracing);
  /// Calls visit(cell, cost) once for each cell that can be reached.
  template <class Visit>
  void for_each_reached(const Place& from, Visit&& visit);
  Spread<Direction::forwards>& spread() { return spread_ ? *spread_ : spread_.emplace(board_); }

  Board board_;
  /// Empty between questions.
  NodeSet goal_;
  std::optional<Spread<Direction::forwards>> spread_;
  Path path_;
};

}  // namespace labyrinth::detail::game
