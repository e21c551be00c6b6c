#pragma once

// The walks from one cell, for code that goes cell by cell and keeps its place in every table.

#include <array>
#include <numbers>

#include "route/weighted/open_headings.hpp"

namespace labyrinth::detail {

/// `Number` is how the costs are stored. Walks are named by their index in all_headings.
template <class T, class Number, bool diagonal>
class Walks {
 public:
  struct Cursor {
    Cell cell;
    std::byte* total;
    const Number* cost;
    std::int64_t spot;
  };

  Walks(const Ground& ground, Totals<T> totals, const Number* costs)
      : totals_(totals),
        open_(ground),
        costs_(costs),
        x_step_(ground.tariff.uniform() ? 0 : 1),
        y_step_(x_step_ * ground.free->width()),
        leaving_(static_cast<T>(ground.tariff.leaving() * units_in_one<T>(ground.tariff))),
        entering_(static_cast<T>(ground.tariff.entering() * units_in_one<T>(ground.tariff))) {
    for (int i = 0; i < 8; ++i) {
      const auto [dx, dy] = all_headings[i];
      steps_[i] = {all_headings[i],
                   totals.offset(dx, dy),
                   dy * y_step_ + dx * x_step_,
                   open_.offset({dx, dy}),
                   static_cast<T>(i < 4 ? 1 : std::numbers::sqrt2),
                   headings_back(all_headings[i])};
    }
  }

  [[nodiscard]] Cursor at(Cell cell) const {
    return {cell, totals_.address(cell), costs_ + cell.y * y_step_ + cell.x * x_step_,
            open_.spot_of(cell)};
  }
  [[nodiscard]] Cursor after(const Cursor& from, int walk) const {
    const Offsets& step = steps_[walk];
    return {moved(from.cell, step.heading), from.total + step.total, from.cost + step.cost,
            from.spot + step.spot};
  }

  /// Each row has cache lines of its own, which the next few walks may need.
  [[gnu::always_inline]] void prefetch_around(const Cursor& here) const {
    __builtin_prefetch(here.total + totals_.offset(0, 5));
    __builtin_prefetch(here.total - totals_.offset(0, 5));
  }

  /// A bit for each walk that is allowed.
  [[nodiscard, gnu::always_inline]] unsigned open(const Cursor& from) const {
    return open_.from(from.spot);
  }
  /// A bit for each walk that no cheapest way makes just after this one, or just before its
  /// reverse.
  [[nodiscard]] unsigned back(int walk) const { return steps_[walk].back; }

  /// Between neighbours, one of which is this walk away from the other.
  [[nodiscard]] T price(const Cursor& from, const Cursor& to, int walk) const {
    const T straight = leaving_ * static_cast<T>(*from.cost) + entering_ * static_cast<T>(*to.cost);
    return diagonal ? straight * steps_[walk].length : straight;
  }

 private:
  struct Offsets {
    Heading heading;
    std::ptrdiff_t total;
    std::ptrdiff_t cost;
    std::int64_t spot;
    T length;
    unsigned back;
  };

  /// Those that lead to the cell just left or to one that shares a side with it. One straight walk
  /// from there pays for less than the two do, whatever the costs.
  static unsigned headings_back(Heading walk) {
    unsigned back = 0;
    for (int i = 0; i < 8; ++i) {
      const auto [dx, dy] = all_headings[i];
      if (std::abs(walk.dx + dx) + std::abs(walk.dy + dy) <= 1) back |= 1U << i;
    }
    return back;
  }

  Totals<T> totals_;
  OpenHeadings open_;
  const Number* costs_;
  /// Without costs both are 0, and every cell reads the one number.
  std::ptrdiff_t x_step_;
  std::ptrdiff_t y_step_;
  T leaving_;
  T entering_;
  std::array<Offsets, 8> steps_;
};

/// Calls use(the Walks of this ground).
template <class T, class Use>
auto with_walks(const Ground& ground, Totals<T> totals, Use use) {
  const auto with_costs = [&]<class Number>(const Number* costs) {
    if constexpr (std::is_floating_point_v<T>) {
      if (ground.diagonal) return use(Walks<T, Number, true>(ground, totals, costs));
    }
    return use(Walks<T, Number, false>(ground, totals, costs));
  };
  static constexpr std::uint8_t one = 1;
  return ground.tariff.uniform() ? with_costs(&one) : ground.tariff.data()->visit(with_costs);
}

}  // namespace labyrinth::detail
