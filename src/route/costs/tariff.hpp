#pragma once

// The price of a walk. Every engine sums these very doubles.

#include <cmath>
#include <numbers>
#include <type_traits>
#include <utility>

#include "grid/costs/cost_data.hpp"
#include "labyrinth/route.hpp"

namespace labyrinth::detail {

class Tariff {
 public:
  Tariff(Costs costs, CostRule rule)
      : costs_(std::move(costs)),
        data_(CostData::of(costs_)),
        width_(costs_.width()),
        leaving_(rule == CostRule::mean && data_ != nullptr ? 0.5 : 0) {}

  /// For a search that runs against the direction of travel.
  [[nodiscard]] Tariff reversed() const {
    Tariff other = *this;
    if (!uniform()) other.leaving_ = entering();
    return other;
  }

  /// Whether no costs were given, so that every cell costs 1.
  [[nodiscard]] bool uniform() const { return data_ == nullptr; }
  [[nodiscard]] double cheapest() const { return uniform() ? 1 : data_->cheapest; }
  [[nodiscard]] double dearest() const { return uniform() ? 1 : data_->dearest; }
  /// Whether every cost is a whole number that fits in 16 bits.
  [[nodiscard]] bool small_and_whole() const {
    return uniform() ||
           data_->visit([]<class Number>(const Number*) { return std::is_integral_v<Number>; });
  }
  /// Whether totals this large still grow with every walk. If not, they are right all the same,
  /// but no longer show the way back.
  [[nodiscard]] bool shows_the_way(double total) const {
    return std::isnormal(cheapest()) && total * 0x1p-50 < cheapest();
  }
  /// The shares of the two cells' costs that a walk pays: 0, a half or 1 each.
  [[nodiscard]] double leaving() const { return leaving_; }
  [[nodiscard]] double entering() const { return 1 - leaving_; }
  /// Null when uniform.
  [[nodiscard]] const CostData* data() const { return data_; }

  /// Of a free cell.
  [[nodiscard]] double at(Cell cell) const {
    if (uniform()) return 1;
    const std::size_t index = cell.y * width_ + cell.x;
    return data_->visit([&](const auto* numbers) { return static_cast<double>(numbers[index]); });
  }

  /// Between two free neighbours.
  [[nodiscard]] double walk(Cell from, Cell to) const {
    const double straight = leaving() * at(from) + entering() * at(to);
    return from.x != to.x && from.y != to.y ? straight * std::numbers::sqrt2 : straight;
  }

 private:
  Costs costs_;
  const CostData* data_;
  std::size_t width_;
  double leaving_;
};

}  // namespace labyrinth::detail
