#include "grid/tiles.hpp"

#include <algorithm>
#include <array>

namespace labyrinth::detail {
namespace {

using Block = std::array<Word, 8>;

template <std::size_t half>
void swap_off_diagonal(Block& block, Word low_halves) {
  for (std::size_t i = 0; i < 8; ++i) {
    if ((i & half) != 0) continue;
    const Word swapped = ((block[i] >> (8 * half)) ^ block[i + half]) & low_halves;
    block[i] ^= swapped << (8 * half);
    block[i + half] ^= swapped;
  }
}

/// Turns one word from each of eight rows into eight tiles side by side, and back.
inline void transpose_bytes(Block& block) {
  swap_off_diagonal<4>(block, 0x00000000FFFFFFFF);
  swap_off_diagonal<2>(block, 0x0000FFFF0000FFFF);
  swap_off_diagonal<1>(block, 0x00FF00FF00FF00FF);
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

Tiles::Tiles(const Bitmap& rows) : Tiles(TileLayout(rows.width(), rows.height())) {
  for_each_block(*this, [&](int top, int word, TileIndex first, auto row_count, auto tile_count) {
    Block block{};
    for (int i = 0; i < row_count; ++i) block[i] = rows.row(top + i)[word];
    transpose_bytes(block);
    for (int i = 0; i < tile_count; ++i) (*this)[first + i] = block[i];
  });
}

Bitmap Tiles::to_rows() const {
  Bitmap rows(width(), height());
  for_each_block(*this, [&](int top, int word, TileIndex first, auto row_count, auto tile_count) {
    Block block{};
    for (int i = 0; i < tile_count; ++i) block[i] = (*this)[first + i];
    transpose_bytes(block);
    for (int i = 0; i < row_count; ++i) rows.row(top + i)[word] = block[i];
  });
  return rows;
}

}  // namespace labyrinth::detail
