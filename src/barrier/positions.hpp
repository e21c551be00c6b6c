#pragma once

// The searches behind placements().

#include <vector>

#include "barrier/site.hpp"

namespace labyrinth::detail {

/// The top-left cells at which a footprint can be built, and which of them are known to block.
class Positions {
 public:
  Positions(Bitmap buildable, Size footprint, Monitor& monitor);

  [[nodiscard]] Size footprint() const noexcept { return footprint_; }
  /// Those not yet known to block.
  [[nodiscard]] const Bitmap& open() const noexcept { return open_; }
  /// For an open position.
  void note_blocking(Cell cell) noexcept {
    open_.reset(cell.x, cell.y);
    blocking_columns_.set(cell.y, cell.x);
  }
  [[nodiscard]] Bitmap take_open() && noexcept { return std::move(open_); }
  /// By x, then y.
  [[nodiscard]] std::vector<Cell> blocking(Monitor& monitor) const;

 private:
  Size footprint_;
  Bitmap open_;
  Bitmap blocking_columns_;
};

/// The longest side of a footprint that smear_shores() takes.
inline constexpr int longest_smear = 63;

/// Between two cells. False if they are separated already.
[[nodiscard]] bool smear_shores(const Bitmap& free, Cell from, Cell to, Positions& positions,
                                Monitor& monitor);

/// For ends of any number of pieces, and a footprint of any size.
void bisect_positions(const Meeting& meeting, Positions& positions, Monitor& monitor);

/// The `allowed` positions that lengthen the walk, in the order of PlacementsResult::detours.
[[nodiscard]] std::vector<Detour> find_detours(const Grid& grid, const Place& from, const Place& to,
                                               const Bitmap& allowed, Size footprint,
                                               Monitor& monitor);

}  // namespace labyrinth::detail
