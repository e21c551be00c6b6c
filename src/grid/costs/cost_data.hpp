#pragma once

// What lies behind the public Costs: one number a cell, in the narrowest type that holds them all.

#include <cstdint>
#include <optional>
#include <variant>

#include "grid/bitmap.hpp"
#include "labyrinth/costs.hpp"

namespace labyrinth::detail {

class CostData {
 public:
  using Numbers =
      std::variant<Buffer<std::uint8_t>, Buffer<std::uint16_t>, Buffer<float>, Buffer<double>>;

  CostData(int width, int height) : passable(width, height) {}
  /// Null for empty costs.
  [[nodiscard]] static const CostData* of(const Costs& costs) noexcept { return costs.data_.get(); }

  /// Calls use(pointer to the numbers).
  template <class Use>
  decltype(auto) visit(Use use) const {
    if (const auto* bytes = std::get_if<0>(&numbers)) return use(bytes->data());
    if (const auto* shorts = std::get_if<1>(&numbers)) return use(shorts->data());
    if (const auto* floats = std::get_if<2>(&numbers)) return use(floats->data());
    return use(std::get_if<3>(&numbers)->data());
  }

  /// The rows from the top, with 0 for a wall.
  Numbers numbers;
  /// The cells that are not walls.
  Bitmap passable;
  bool has_walls = false;
  /// The cells that were given as 0, if there are any.
  std::optional<Bitmap> zeros;
  /// Of the costs above 0; both are 1 if there is none.
  double cheapest = 1;
  double dearest = 1;
};

/// The grid with the walls of `costs` added. Throws Error if the sizes differ.
[[nodiscard]] Grid with_walls_of(const Costs& costs, const Grid& grid);

/// Throws Error if a free cell costs 0. The sizes must agree.
void refuse_free_zeros(const Costs& costs, const Grid& grid);

}  // namespace labyrinth::detail
