#pragma once

// A set of cells as tiles of 8 by 8, one word each: cell (x, y) is bit 8 * (y % 8) + x % 8 of its
// tile. A search touches far fewer words this way than by rows, whichever way it heads. A ring of
// empty tiles surrounds the map, so the neighbours of tile t are t - 1, t + 1 and t ± stride().

#include <cstddef>
#include <cstdint>

#include "grid/bitmap.hpp"

namespace labyrinth::detail {

using TileIndex = std::int32_t;

inline constexpr Word west_column = 0x0101010101010101;
inline constexpr Word east_column = west_column << 7;
inline constexpr Word north_row = 0xFF;
inline constexpr Word south_row = north_row << 56;

// One step that stays inside the tile.
constexpr Word step_east(Word bits) { return (bits & ~east_column) << 1; }
constexpr Word step_west(Word bits) { return (bits & ~west_column) >> 1; }
constexpr Word step_south(Word bits) { return bits << 8; }
constexpr Word step_north(Word bits) { return bits >> 8; }
constexpr Word step_any(Word bits) {
  return step_east(bits) | step_west(bits) | step_south(bits) | step_north(bits);
}

// One step that leaves the tile, as bits of the tile that it enters.
constexpr Word cross_east(Word bits) { return (bits & east_column) >> 7; }
constexpr Word cross_west(Word bits) { return (bits & west_column) << 7; }
constexpr Word cross_south(Word bits) { return bits >> 56; }
constexpr Word cross_north(Word bits) { return bits << 56; }

/// Where cells lie among the tiles of a map of some size.
class TileLayout {
 public:
  TileLayout(int width, int height) noexcept
      : width_(width), height_(height), stride_((width + 7) / 8 + 2) {}

  [[nodiscard]] int width() const noexcept { return width_; }
  [[nodiscard]] int height() const noexcept { return height_; }
  [[nodiscard]] TileIndex stride() const noexcept { return stride_; }
  /// The number of tiles, with the ring.
  [[nodiscard]] std::size_t size() const noexcept {
    return static_cast<std::size_t>(stride_) * static_cast<std::size_t>((height_ + 7) / 8 + 2);
  }

  /// For cells inside, or up to eight steps outside.
  [[nodiscard]] TileIndex tile_of(Cell cell) const noexcept {
    return ((cell.y >> 3) + 1) * stride_ + (cell.x >> 3) + 1;
  }
  [[nodiscard]] static Word bit_of(Cell cell) noexcept {
    return Word{1} << (8 * (cell.y & 7) + (cell.x & 7));
  }
  [[nodiscard]] Cell cell_of(TileIndex tile, int bit) const noexcept {
    return {8 * (tile % stride_ - 1) + (bit & 7), 8 * (tile / stride_ - 1) + (bit >> 3)};
  }

 private:
  int width_;
  int height_;
  TileIndex stride_;
};

class Tiles : public TileLayout {
 public:
  /// An empty set.
  explicit Tiles(const TileLayout& layout, Touch touch = Touch::dense)
      : TileLayout(layout), words_(size(), touch) {}
  explicit Tiles(const Bitmap& rows);
  /// The same, counted against a question's memory limit.
  Tiles(const TileLayout& layout, const Monitor& monitor, Touch touch = Touch::dense)
      : TileLayout(layout), words_(monitor.buffer<Word>(size(), touch)) {}
  Tiles(const Bitmap& rows, const Monitor& monitor);
  /// Takes the members of a bitmap of the same size.
  void assign(const Bitmap& rows) noexcept;
  [[nodiscard]] Bitmap to_rows() const;
  [[nodiscard]] Bitmap to_rows(const Monitor& monitor) const;
  /// Overwrites a bitmap of the same size.
  void copy_to(Bitmap& rows) const noexcept;

  Word& operator[](TileIndex tile) noexcept { return words_.data()[tile]; }
  Word operator[](TileIndex tile) const noexcept { return words_.data()[tile]; }
  [[nodiscard]] std::span<Word> words() noexcept { return words_.span(); }
  [[nodiscard]] std::span<const Word> words() const noexcept { return words_.span(); }

  [[nodiscard]] bool test(Cell cell) const noexcept {
    return ((*this)[tile_of(cell)] & bit_of(cell)) != 0;
  }
  void set(Cell cell) noexcept { (*this)[tile_of(cell)] |= bit_of(cell); }

 private:
  Buffer<Word> words_;
};

}  // namespace labyrinth::detail
