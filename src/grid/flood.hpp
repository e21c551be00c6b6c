#pragma once

// Flood fill, 64 cells at a time. A wave of tiles is grown, each inside its own word, and the
// neighbours that they spill into make the next wave. A tile joins a wave only when it has gained
// a cell, so the time is linear in the cells reached, whatever their shape.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "grid/tiles.hpp"
#include "labyrinth/place.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// Whether cells that meet only at a corner are joined.
enum class Connectivity { four, eight };

class Flood {
 public:
  /// Spreads over `open`, whose ring of tiles must be empty. Both references must outlive it.
  Flood(const Tiles& open, Monitor& monitor, Connectivity connectivity = Connectivity::four,
        Touch touch = Touch::dense);

  /// Adds the open cells among `bits`. Seeds may also be added between runs.
  void seed(TileIndex tile, Word bits) noexcept;
  void seed(Cell cell) noexcept { seed(open_->tile_of(cell), Tiles::bit_of(cell)); }
  /// For a checked place on a grid of the same size.
  void seed(const Grid& grid, const Place& place);
  /// Before any seed: takes open `cells` as reached. The caller seeds the open cells beside them.
  void skip(const Bitmap& cells) noexcept;

  /// Grows one wave, or a few thin ones, and returns the tiles, which may repeat and which last
  /// until the next step. Empty at the end.
  /// Every cell is in a returned tile at some step by which it has been reached.
  std::span<const TileIndex> step();
  /// Reaches every cell that connects with a seed.
  void run();
  /// As run(), but stops with true soon after this run reaches a goal, or at once if a new seed
  /// is one. A later run goes on from there.
  [[nodiscard]] bool run_until(const Tiles& goal);
  [[nodiscard]] bool run_until(Cell goal);

  [[nodiscard]] const Tiles& reached() const noexcept { return reached_; }
  [[nodiscard]] Tiles take_reached() && noexcept { return std::move(reached_); }
  /// Forgets all that was seeded or reached. Time: linear in the map's tiles.
  void clear() noexcept;

 private:
  void run_straight(TileIndex tile) noexcept;

  const Tiles* open_;
  Monitor* monitor_;
  Connectivity connectivity_;
  Tiles reached_;
  Buffer<bool> is_waiting_;
  /// The two lists are mostly left untouched, so they are not zeroed.
  Reservation lists_;
  std::unique_ptr<TileIndex[]> wave_;
  std::unique_ptr<TileIndex[]> waiting_;
  std::size_t waiting_count_ = 0;
};

/// The free cells that can be walked to from a checked place.
[[nodiscard]] Tiles reachable_from(const Grid& grid, const Place& from, Monitor& monitor);

/// Whether a cell of one checked place can walk to a cell of the other.
[[nodiscard]] bool connected(const Grid& grid, const Place& from, const Place& to,
                             Monitor& monitor);

}  // namespace labyrinth::detail
