#pragma once

// What the generators draw on and draw with. Both use whole numbers alone, so that a seed gives
// the same map on every platform.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "grid/bitmap.hpp"

namespace labyrinth::judge {

/// A chance, or a share, in millionths.
using Millionths = int;
inline constexpr Millionths certain = 1'000'000;

/// SplitMix64. The standard's distributions differ between libraries.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  /// From 0 to count - 1.
  int below(int count) noexcept {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return static_cast<int>(((bits ^ bits >> 31) >> 32) * static_cast<std::uint64_t>(count) >> 32);
  }
  int between(int low, int high) noexcept { return low + below(high - low + 1); }
  bool chance(Millionths odds) noexcept { return below(certain) < odds; }
  Cell cell(Size size) noexcept { return {below(size.width), below(size.height)}; }

 private:
  std::uint64_t state_;
};

/// A map that begins as solid wall.
class Canvas {
 public:
  Canvas(Size size, detail::Monitor& monitor)
      : free_(size.width, size.height), monitor_(&monitor) {}

  [[nodiscard]] int width() const noexcept { return free_.width(); }
  [[nodiscard]] int height() const noexcept { return free_.height(); }
  [[nodiscard]] Size size() const noexcept { return {width(), height()}; }
  [[nodiscard]] bool is_free(Cell cell) const noexcept { return free_.test(cell.x, cell.y); }

  /// Frees as much of a rectangle as lies in the map, and returns how many walls that removed.
  std::int64_t dig(int x, int y, int across, int down) {
    const int left = std::max(x, 0);
    const int right = std::min(x + across, width()) - 1;
    std::int64_t removed = 0;
    for (int row = std::max(y, 0); left <= right && row < std::min(y + down, height()); ++row) {
      for (int word = left / 64; word <= right / 64; ++word) {
        detail::Word bits = ~free_.row(row)[word];
        if (word == left / 64) bits &= detail::all_bits << left % 64;
        if (word == right / 64) bits &= detail::all_bits >> (63 - right % 64);
        free_.row(row)[word] |= bits;
        removed += std::popcount(bits);
      }
      monitor_->advance(std::max(right - left, 0) + 1);
    }
    return removed;
  }
  void dig_if(bool wanted, int x, int y) {
    free_.row(y)[x / 64] |= detail::Word{wanted} << x % 64;
    if (x == 0) monitor_->advance(width());
  }

  [[nodiscard]] detail::Bitmap take() && noexcept { return std::move(free_); }

 private:
  detail::Bitmap free_;
  detail::Monitor* monitor_;
};

}  // namespace labyrinth::judge
