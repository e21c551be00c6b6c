#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "labyrinth/geometry.hpp"
#include "labyrinth/grid.hpp"

namespace labyrinth {

namespace detail {
class CostData;
}

/// The most that one cell may cost. No total of such costs can overflow.
inline constexpr double max_cell_cost = 1e290;

/// What it costs to walk into each cell. Immutable: copies share their storage, and any number of
/// threads may use one at once.
///
/// An infinite, negative or NaN cost makes its cell a wall. A question throws Error for a free cell
/// that costs 0, and for a grid of another size.
class Costs {
 public:
  /// Every cell of any grid costs 1.
  Costs() = default;
  /// `costs` holds the rows from the top. Small whole numbers are kept in one byte a cell, in
  /// whatever type they come. Throws Error for a finite cost above max_cell_cost.
  Costs(int width, int height, std::span<const double> costs);
  Costs(int width, int height, std::span<const float> costs);
  Costs(int width, int height, std::span<const std::int32_t> costs);
  Costs(int width, int height, std::span<const std::uint8_t> costs);

  /// True when no costs were given.
  [[nodiscard]] bool empty() const noexcept { return data_ == nullptr; }
  /// Both are 0 when empty.
  [[nodiscard]] int width() const noexcept;
  [[nodiscard]] int height() const noexcept;
  /// Infinity for a wall and outside the bounds; 1 everywhere when empty.
  [[nodiscard]] double at(Cell cell) const noexcept;

 private:
  friend class detail::CostData;
  std::shared_ptr<const detail::CostData> data_;
};

}  // namespace labyrinth
