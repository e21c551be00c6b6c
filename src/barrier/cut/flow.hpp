#pragma once

// Walks from one zone to another that share no buildable cell: a flow in which each buildable cell
// carries at most one unit, and any other free cell carries as much as it likes.

#include <algorithm>
#include <array>
#include <cstdint>

#include "grid/tiles.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// Clockwise from east, so that adding 1 turns right and flipping bit 1 turns back.
enum Compass : std::uint8_t { east, south, west, north };

constexpr Compass turned_right(Compass heading, int quarters) {
  return static_cast<Compass>((heading + quarters) & 3);
}
constexpr Compass opposite(Compass heading) { return turned_right(heading, 2); }
constexpr Cell ahead(Cell cell, Compass heading) {
  constexpr std::array<int, 4> east_part{1, 0, -1, 0};
  return {cell.x + east_part[heading], cell.y + east_part[(heading + 3) & 3]};
}

class Flow {
 public:
  /// For each heading, the cells of a tile that take a unit from their neighbour on that side.
  /// Units between two cells that are not buildable go unrecorded, since nothing limits them.
  using Inflow = std::array<Word, 4>;

  Flow(const Tiles& free, Tiles buildable, Tiles source, Tiles sink, Monitor& monitor)
      : free_(&free),
        buildable_(std::move(buildable)),
        source_(std::move(source)),
        sink_(std::move(sink)),
        inflow_(monitor.buffer<Inflow>(free.size())) {}

  [[nodiscard]] const Tiles& free() const noexcept { return *free_; }
  [[nodiscard]] const Tiles& source() const noexcept { return source_; }
  [[nodiscard]] const Tiles& sink() const noexcept { return sink_; }
  [[nodiscard]] const Inflow& inflow(TileIndex tile) const noexcept { return inflow_[tile]; }

  /// The cells of the source that have a free neighbour outside it: where every walk begins.
  /// Not for a tile of the ring.
  [[nodiscard]] Word source_rim(TileIndex tile) const noexcept {
    const auto outside = [&](TileIndex at) { return (*free_)[at] & ~source_[at]; };
    const TileIndex stride = free_->stride();
    return source_[tile] & (step_any(outside(tile)) | cross_east(outside(tile - 1)) |
                            cross_west(outside(tile + 1)) | cross_south(outside(tile - stride)) |
                            cross_north(outside(tile + stride)));
  }

  /// The buildable cells that carry a unit.
  [[nodiscard]] Word full(TileIndex tile) const noexcept {
    const Inflow& from = inflow_[tile];
    return (from[east] | from[south] | from[west] | from[north]) & buildable_[tile];
  }
  [[nodiscard]] bool is_full(Cell cell) const noexcept {
    return (full(free_->tile_of(cell)) & Tiles::bit_of(cell)) != 0;
  }
  [[nodiscard]] bool leaves(Cell cell, Compass heading) const noexcept {
    const Cell next = ahead(cell, heading);
    return (inflow_[free_->tile_of(next)][opposite(heading)] & Tiles::bit_of(next)) != 0;
  }
  /// Sends a unit from `cell` to its neighbour, or takes back the one that was sent.
  void toggle(Cell cell, Compass heading) noexcept {
    const Cell next = ahead(cell, heading);
    if (!buildable_.test(cell) && !buildable_.test(next)) return;
    inflow_[free_->tile_of(next)][opposite(heading)] ^= Tiles::bit_of(next);
  }
  void clear() noexcept { std::ranges::fill(inflow_.span(), Inflow{}); }

 private:
  const Tiles* free_;
  Tiles buildable_;
  Tiles source_;
  Tiles sink_;
  Buffer<Inflow> inflow_;
};

/// Adds walks side by side, each keeping as far left as it can, in one pass over the cells.
/// This seldom falls more than a few walks short of the most.
void pack_walks(Flow& flow, Monitor& monitor);

}  // namespace labyrinth::detail
