#pragma once

// What the parts of the weighted engine share. Each works on totals of type T: 32-bit integers
// while those are exact, and doubles otherwise.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

#include "route/stage.hpp"

namespace labyrinth::detail {

/// Where walks go, and at what price.
struct Ground {
  /// `backwards` prices each walk as if it were made the other way.
  explicit Ground(const Stage& stage, bool backwards = false)
      : free(&free_rows(stage.positions())),
        tariff(backwards ? stage.tariff().reversed() : stage.tariff()),
        diagonal(stage.options().diagonal),
        corners(stage.options().corners) {}

  /// Whether integer totals are exact, for as long as they stay within most_narrow_total.
  [[nodiscard]] bool suits_integers() const {
    constexpr double most_bound = 2e8;
    const double span = free->width() + free->height() + 32.0;
    return tariff.small_and_whole() && !diagonal && 2 * tariff.cheapest() * span < most_bound;
  }

  const Bitmap* free;
  Tariff tariff;
  bool diagonal;
  Corners corners;
};

/// The total of a cell that has not been reached, and the price of entering a wall. As an integer,
/// two of them and a cost add up without overflow.
template <class T>
inline constexpr T unreached =
    std::is_integral_v<T> ? T{1'000'000'000} : std::numeric_limits<T>::infinity();
/// For totals that count from the least in a window. Two of them add up without overflow.
template <>
inline constexpr std::uint16_t unreached<std::uint16_t> = 32767;

/// With a bound added, a total up to this is still well short of `unreached`.
inline constexpr double most_narrow_total = 7e8;

/// Rows that lie a multiple of a large power of two apart would compete for the same cache lines.
inline std::size_t row_pitch(int width) { return width % 128 == 0 ? width + 8 : width; }

/// A total counts so many units for a cost of 1: integers count halves under the mean rule.
template <class T>
T units_in_one(const Tariff& tariff) {
  return std::is_integral_v<T> && tariff.leaving() == tariff.entering() ? 2 : 1;
}

/// A view of the best total so far for each cell. Each is stored with the bits of `unreached`
/// flipped, so that fresh memory needs no filling, and a search touches only the pages it reaches.
template <class T>
class Totals {
 public:
  Totals(void* origin, std::ptrdiff_t row_bytes)
      : origin_(static_cast<std::byte*>(origin)), row_bytes_(row_bytes) {}

  [[nodiscard]] std::byte* address(Cell cell) const {
    return origin_ + cell.y * row_bytes_ + cell.x * sizeof(T);
  }
  /// From one cell's address to another's.
  [[nodiscard]] std::ptrdiff_t offset(int dx, int dy) const {
    return dy * row_bytes_ + dx * static_cast<std::ptrdiff_t>(sizeof(T));
  }
  [[nodiscard]] T at(Cell cell) const { return stored_at(address(cell)); }
  [[nodiscard]] static T stored_at(const std::byte* address) {
    Bits bits = 0;
    std::memcpy(&bits, address, sizeof bits);
    return std::bit_cast<T>(bits ^ flipped);
  }
  void set(Cell cell, T total) const { store(address(cell), total); }
  static void store(std::byte* address, T total) {
    const Bits bits = std::bit_cast<Bits>(total) ^ flipped;
    std::memcpy(address, &bits, sizeof bits);
  }

 private:
  using Bits = std::conditional_t<sizeof(T) == 4, std::int32_t, std::int64_t>;
  static constexpr Bits flipped = std::bit_cast<Bits>(unreached<T>);

  std::byte* origin_;
  std::ptrdiff_t row_bytes_;
};

/// What remains at least: the way to a rectangle round the goal, if all were as the cheapest cell.
template <class T>
struct Bound {
  Rect goal;
  /// For each step of the longer and of the shorter side. Both are 0 when there is no goal.
  T longer = 0;
  T shorter = 0;

  [[nodiscard]] T at(Cell cell) const {
    const int dx = std::max({goal.first.x - cell.x, cell.x - goal.last.x, 0});
    const int dy = std::max({goal.first.y - cell.y, cell.y - goal.last.y, 0});
    return longer * std::max(dx, dy) + shorter * std::min(dx, dy);
  }
};

}  // namespace labyrinth::detail
