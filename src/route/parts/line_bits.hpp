#pragma once

// Reads a run of bits from any place in an array of them, with one load.

#include <bit>
#include <cstring>

#include "grid/bitmap.hpp"

namespace labyrinth::detail {

static_assert(std::endian::native == std::endian::little);

/// So many of a window's bits are sure to come from the array. The rest may be zeros.
inline constexpr int window_bits = 56;

inline Word word_at(const void* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

/// The bit at `position` is the lowest, and later ones follow. Reads up to seven bytes ahead.
inline Word window_from(const void* bits, std::int64_t position) {
  return word_at(static_cast<const std::byte*>(bits) + (position >> 3)) >> (position & 7);
}

/// The bit at `position` is the highest, and earlier ones follow. Reads up to seven bytes behind.
inline Word window_to(const void* bits, std::int64_t position) {
  return word_at(static_cast<const std::byte*>(bits) + (position >> 3) - 7) << (~position & 7);
}

}  // namespace labyrinth::detail
