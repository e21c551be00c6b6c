#pragma once

// Rectangles of cells, and word-wide questions about the part of a bitmap under one.

#include <algorithm>

#include "grid/bitmap.hpp"

namespace labyrinth::detail {

/// Columns from `left` up to `right` and rows from `top` up to `bottom`, less the last of each.
struct Area {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  [[nodiscard]] int width() const noexcept { return right - left; }
  [[nodiscard]] int height() const noexcept { return bottom - top; }
  [[nodiscard]] bool empty() const noexcept { return right <= left || bottom <= top; }
  [[nodiscard]] bool holds(Cell cell) const noexcept {
    return cell.x >= left && cell.x < right && cell.y >= top && cell.y < bottom;
  }
};

/// The bits of word `word` of a row that lie from column `left` up to `right`. There must be one.
inline Word span_mask(int word, int left, int right) noexcept {
  return all_bits << std::max(left - 64 * word, 0) &
         all_bits >> std::max(64 * word + 64 - right, 0);
}

/// Whether some cell of `area` is a member of `cells` (`member` true) or is not one (false).
inline bool any_cell(const Bitmap& cells, const Area& area, bool member) noexcept {
  if (area.empty()) return false;
  const Word flip = member ? 0 : all_bits;
  for (int word = area.left / 64; 64 * word < area.right; ++word) {
    const Word mask = span_mask(word, area.left, area.right);
    for (int y = area.top; y < area.bottom; ++y) {
      if (((cells.row(y)[word] ^ flip) & mask) != 0) return true;
    }
  }
  return false;
}

/// Calls visit(x) for the column just past each run of members in row `y`.
template <class Visit>
void for_each_run_end(const Bitmap& cells, int y, Visit&& visit) {
  const Word* row = cells.row(y);
  for (int word = 0; word <= cells.words(); ++word) {
    const Word ends = (row[word] << 1 | row[word - 1] >> 63) & ~row[word];
    for_each_bit(ends, [&](int bit) { visit(64 * word + bit); });
  }
}

}  // namespace labyrinth::detail
