#pragma once

#include <algorithm>

#include "grid/bitmap.hpp"

namespace labyrinth::detail {

/// The cells of `word` at which `count` in a row begin. `next` is the following word.
template <int count>
Word starts_of(Word word, Word next) {
#pragma GCC unroll 6
  for (int known = 1; known < count; known *= 2) {
    const int steps = std::min(known, count - known);
    word &= word >> steps | next << (64 - steps);
    next &= next >> steps;
  }
  return word;
}

/// Calls visit(first x, last x) for each run in row `y` of at least `fewest` cells, from 2 to 64.
template <int fewest, class Visit>
void for_each_run(const Bitmap& cells, int y, Visit visit) {
  const Word* const row = cells.row(y);
  Word carry = 0;
  int first = 0;
  for (int word = 0; word < cells.words(); ++word) {
    const Word starts = starts_of<fewest>(row[word], row[word + 1]);
    for_each_bit(starts ^ (starts << 1 | carry), [&](int bit) {
      if ((starts >> bit & 1) != 0) {
        first = 64 * word + bit;
      } else {
        visit(first, 64 * word + bit + fewest - 2);
      }
    });
    carry = starts >> 63;
  }
}

}  // namespace labyrinth::detail
