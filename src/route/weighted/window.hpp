#pragma once

// Relaxes every walk within one window of 16 by 16 cells, with vector adds and minimums. Windows
// lie 15 cells apart, so neighbours share a border and every walk lies within some window.

#include <array>

#include "route/weighted/ground.hpp"

namespace labyrinth::detail {

inline constexpr int window_side = 16;
inline constexpr int window_pitch = window_side - 1;

/// A bit for each row of a window, or for each column.
inline constexpr std::uint16_t every_line = (1U << window_side) - 1;

/// Where a window has totals that are new to it.
struct Inflow {
  std::uint16_t rows;
  std::uint16_t columns;
  /// Whether the least came from the east or the west.
  bool sideways;

  [[nodiscard]] bool covers(Cell cell) const {
    return ((rows >> cell.y | columns >> cell.x) & 1) != 0;
  }

  /// From one cell, counted from the window's corner.
  [[nodiscard]] static Inflow at(Cell cell) {
    return {static_cast<std::uint16_t>(1 << cell.y), static_cast<std::uint16_t>(1 << cell.x),
            false};
  }
  /// From a neighbour, which has made the walks along the border that they share.
  [[nodiscard]] static Inflow going(Heading heading) {
    const auto line = [](int step) { return step == 0 ? 0 : step > 0 ? 1 : 1 << window_pitch; };
    return {static_cast<std::uint16_t>(line(heading.dy)),
            static_cast<std::uint16_t>(line(heading.dx)), heading.dy == 0};
  }
};

template <class T>
struct Relaxed {
  /// For the neighbour in each of all_headings: the least total plus bound among the cells that
  /// it shares and that were lowered, or `unreached`.
  std::array<T, 8> keys;
  /// The sweeps that it took, as a measure of work.
  int passes;
  int free_cells;
};

/// Lowers the totals of the window whose top-left cell is `corner` until no walk in it lowers any.
template <class T>
[[nodiscard]] Relaxed<T> relax_window(const Ground& ground, const Totals<T>& totals,
                                      const Bound<T>& bound, Cell corner, Inflow inflow);

}  // namespace labyrinth::detail
