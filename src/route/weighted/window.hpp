#pragma once

// Relaxes every walk within one window of 16 by 16 cells, with vector adds and minimums. Windows
// lie 15 cells apart, so neighbours share a border and every walk lies within some window.

#include <array>

#include "route/weighted/ground.hpp"

namespace labyrinth::detail {

inline constexpr int window_side = 16;
inline constexpr int window_pitch = window_side - 1;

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
/// `sideways` says that its new totals came from the east or the west.
template <class T>
[[nodiscard]] Relaxed<T> relax_window(const Ground& ground, const Totals<T>& totals,
                                      const Bound<T>& bound, Cell corner, bool sideways);

}  // namespace labyrinth::detail
