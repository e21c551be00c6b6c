#pragma once

// Bulk work between bytes and bits, on the fastest back end.

#include <cstdint>
#include <span>

#include "grid/bitmap.hpp"

namespace labyrinth::detail {

/// Sets bit i of `bits` where bytes[i] equals `value`. Overwrites (size + 63) / 64 words.
void pack_equal(std::span<const std::uint8_t> bytes, std::uint8_t value, Word* bits);

/// As pack_equal, for every row of `bits`, which follow each other in `bytes`.
void pack_equal_rows(const std::uint8_t* bytes, std::uint8_t value, Bitmap& bits);

/// As pack_equal, for a row of text that should hold only two symbols. False if it holds a third.
[[nodiscard]] bool pack_two_symbols(std::span<const std::uint8_t> bytes, std::uint8_t one,
                                    std::uint8_t zero, Word* bits);

/// Sets bytes[i] to bit i of `bits`.
void unpack_bits(const Word* bits, std::span<std::uint8_t> bytes);

[[nodiscard]] std::int64_t count_bits(std::span<const Word> words);

}  // namespace labyrinth::detail
