#pragma once

// A number from 0 to `full` for each of sixteen pairs of budgets, all worked on at once.

#include <algorithm>
#include <cstdint>
#include <limits>

#include "route/sheets/lanes.hpp"

namespace labyrinth::detail {

class Credits {
 public:
  static constexpr int sheets = 4;
  static constexpr int full = std::numeric_limits<std::int16_t>::max();

  Credits() = default;
  /// The same for every pair, and at most `full`.
  explicit Credits(int each) : early_(Half{} + capped(each)), late_(early_) {}

  [[nodiscard]] int at(int sheet, int lane) const {
    return (sheet < 2 ? early_ : late_)[sheet % 2 * lane_count + lane];
  }
  void set(int sheet, int lane, int credit) {
    (sheet < 2 ? early_ : late_)[sheet % 2 * lane_count + lane] = capped(credit);
  }

  /// What is left of each, or 0.
  [[nodiscard]] Credits less(const Credits& regrets) const {
    return Credits(early_ - regrets.early_, late_ - regrets.late_).or_higher(Credits(0));
  }
  [[nodiscard]] Credits or_higher(const Credits& other) const {
    return {higher(early_, other.early_), higher(late_, other.late_)};
  }
  [[nodiscard]] bool any_above(const Credits& other) const {
    const auto above = reinterpret_cast<Sheets>((early_ > other.early_) | (late_ > other.late_));
    return (above[0] | above[1]) != 0;
  }

  [[nodiscard]] Credits after_slide() const {
    const auto early = reinterpret_cast<Sheets>(early_);
    const auto late = reinterpret_cast<Sheets>(late_);
    return {reinterpret_cast<Half>(__builtin_shufflevector(Sheets{}, early, 1, 2)),
            reinterpret_cast<Half>(__builtin_shufflevector(early, late, 1, 2))};
  }
  [[nodiscard]] Credits after_jump(int walls) const {
    return {reinterpret_cast<Half>(reinterpret_cast<Sheets>(early_) << 16 * walls),
            reinterpret_cast<Half>(reinterpret_cast<Sheets>(late_) << 16 * walls)};
  }

 private:
  /// Two sheets, which is the size of vector that every processor has.
  using Half = std::int16_t __attribute__((vector_size(16)));
  using Sheets = std::uint64_t __attribute__((vector_size(16)));

  Credits(Half early, Half late) : early_(early), late_(late) {}
  static Half higher(Half a, Half b) { return a > b ? a : b; }
  static std::int16_t capped(int value) { return static_cast<std::int16_t>(std::min(value, full)); }

  Half early_{};
  Half late_{};
};

}  // namespace labyrinth::detail
