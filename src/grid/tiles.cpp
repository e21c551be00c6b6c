#include "grid/tiles.hpp"

#include <algorithm>
#include <array>

namespace labyrinth::detail {
namespace {

using Block = std::array<Word, 8>;

using WordPair [[gnu::vector_size(16)]] = Word;
using Bytes [[gnu::vector_size(16)]] = std::uint8_t;

/// The eight bytes of `a` from `first` on, alternating with those of `b`.
template <int first>
Bytes interleave(Bytes a, Bytes b) {
  return Bytes{a[first],     b[first],     a[first + 1], b[first + 1], a[first + 2], b[first + 2],
               a[first + 3], b[first + 3], a[first + 4], b[first + 4], a[first + 5], b[first + 5],
               a[first + 6], b[first + 6], a[first + 7], b[first + 7]};
}

/// Turns one word from each of eight rows into eight tiles side by side, and back. A perfect
/// shuffle of the 64 bytes rotates their index by one bit, so three swap row and column.
[[gnu::always_inline]] inline void transpose_bytes(Block& block) {
  std::array<Bytes, 4> parts{};
  for (std::size_t i = 0; i < 4; ++i) parts[i] = Bytes(WordPair{block[2 * i], block[2 * i + 1]});
  for (int shuffle = 0; shuffle < 3; ++shuffle) {
    parts = {interleave<0>(parts[0], parts[2]), interleave<8>(parts[0], parts[2]),
             interleave<0>(parts[1], parts[3]), interleave<8>(parts[1], parts[3])};
  }
  for (std::size_t i = 0; i < 8; ++i) block[i] = WordPair(parts[i / 2])[i % 2];
}

/// Calls visit(top, word, first tile, rows, tiles) for each block of 64 by 8 cells. Whole blocks
/// get constant counts, so that their loops unroll.
template <class Visit>
void for_each_block(const TileLayout& layout, Visit visit) {
  const int width = layout.width();
  const int height = layout.height();
  for (int top = 0; top < height; top += 8) {
    const int rows = std::min(8, height - top);
    for (int left = 0; left < width; left += 64) {
      const int tiles = std::min(8, (width - left + 7) / 8);
      const TileIndex first = layout.tile_of({left, top});
      if (rows == 8 && tiles == 8) {
        visit(top, left / 64, first, std::integral_constant<int, 8>{},
              std::integral_constant<int, 8>{});
      } else {
        visit(top, left / 64, first, rows, tiles);
      }
    }
  }
}

}  // namespace

Tiles::Tiles(const Bitmap& rows) : Tiles(TileLayout(rows.width(), rows.height())) { assign(rows); }

Tiles::Tiles(const Bitmap& rows, const Monitor& monitor)
    : Tiles(TileLayout(rows.width(), rows.height()), monitor) {
  assign(rows);
}

void Tiles::assign(const Bitmap& rows) noexcept {
  for_each_block(*this, [&](int top, int word, TileIndex first, auto row_count, auto tile_count) {
    Block block{};
    for (int i = 0; i < row_count; ++i) block[i] = rows.row(top + i)[word];
    transpose_bytes(block);
    for (int i = 0; i < tile_count; ++i) (*this)[first + i] = block[i];
  });
}

Bitmap Tiles::to_rows() const {
  Bitmap rows(width(), height());
  copy_to(rows);
  return rows;
}

Bitmap Tiles::to_rows(const Monitor& monitor) const {
  Bitmap rows(width(), height(), monitor);
  copy_to(rows);
  return rows;
}

void Tiles::copy_to(Bitmap& rows) const noexcept {
  for_each_block(*this, [&](int top, int word, TileIndex first, auto row_count, auto tile_count) {
    Block block{};
    for (int i = 0; i < tile_count; ++i) block[i] = (*this)[first + i];
    transpose_bytes(block);
    for (int i = 0; i < row_count; ++i) rows.row(top + i)[word] = block[i];
  });
}

}  // namespace labyrinth::detail
