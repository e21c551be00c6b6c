#pragma once

// Walks over any costs, under any corner rule.

#include <memory>

#include "route/engine.hpp"
#include "route/stage.hpp"
#include "route/weighted/spread.hpp"

namespace labyrinth::detail {

class WeightedSearch final : public Search {
 public:
  explicit WeightedSearch(Stage& stage, Grain grain = Grain::either);
  WeightedSearch(const WeightedSearch&) = delete;
  WeightedSearch& operator=(const WeightedSearch&) = delete;
  ~WeightedSearch() override;

  std::optional<double> search(const Place& from, const Place& to, bool tracing) override;
  /// Only for a cost that shows_the_way().
  [[nodiscard]] Path path() const override;
  [[nodiscard]] std::optional<Patches> reached() const override;
  /// From one search, which stops when it knows them all.
  std::vector<std::optional<double>> costs_to(const Place& from,
                                              std::span<const std::optional<Place>> goals) override;

 private:
  template <class T>
  struct Tables;

  /// Gives ask(spread) with integers if they are exact, and else with doubles.
  template <class Ask>
  auto exactly(Ask ask);

  Stage& stage_;
  Grain grain_;
  Ground ground_;
  /// One of these, at any time.
  std::unique_ptr<Tables<std::int32_t>> narrow_;
  std::unique_ptr<Tables<double>> wide_;
};

}  // namespace labyrinth::detail
