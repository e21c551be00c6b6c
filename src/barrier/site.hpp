#pragma once

// What every building question starts from: where one may build, and where the ends meet.

#include <optional>
#include <span>

#include "grid/margin.hpp"
#include "labyrinth/barrier.hpp"
#include "runtime/counted.hpp"

namespace labyrinth::detail {

[[nodiscard]] bool is_one_cell(const Place& place) noexcept;

/// Throws Error for a bad end, no-build area or margin.
void check_site(const Grid& grid, std::span<const Place> starts, const Place& to,
                const BuildOptions& options);

/// The free cells on which an obstacle may stand.
[[nodiscard]] Bitmap buildable_cells(const Grid& grid, std::span<const Place> starts,
                                     const Place& to, const BuildOptions& options,
                                     Monitor& monitor);

/// One cell of each connected piece of `end`.
[[nodiscard]] Vector<Cell> piece_samples(const Grid& grid, const Place& end, Monitor& monitor);

/// A connected region of free cells that holds part of each end.
struct Meeting {
  Bitmap region;
  /// Samples of the ends' pieces in the region. Neither list is empty.
  Vector<Cell> from;
  Vector<Cell> to;
  /// False when the ends also meet in another region, so that no single obstacle parts them.
  bool is_only = true;
  /// Whether an obstacle separates as soon as it cuts off one piece of `from`, not all of them.
  bool each = false;
};

/// Nothing when the ends are already separated.
[[nodiscard]] std::optional<Meeting> find_meeting(const Grid& grid, Vector<Cell> from,
                                                  Vector<Cell> to, Monitor& monitor);

}  // namespace labyrinth::detail
