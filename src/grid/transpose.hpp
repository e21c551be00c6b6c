#pragma once

#include <array>
#include <cstddef>

#include "grid/bitmap.hpp"

namespace labyrinth::detail {

/// Mirrors 64 by 64 bits in their main diagonal, by swapping ever smaller off-diagonal blocks.
template <std::size_t half = 32>
[[gnu::always_inline]] inline void transpose_block(std::array<Word, 64>& block) {
  constexpr Word low_halves = all_bits / ((Word{1} << half) + 1);
  for (std::size_t base = 0; base < 64; base += 2 * half) {
    for (std::size_t i = base; i < base + half; ++i) {
      const Word swapped = ((block[i] >> half) ^ block[i + half]) & low_halves;
      block[i] ^= swapped << half;
      block[i + half] ^= swapped;
    }
  }
  if constexpr (half > 1) transpose_block<half / 2>(block);
}

}  // namespace labyrinth::detail
