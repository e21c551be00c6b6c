#pragma once

// Bulk work between bytes and bits, on the fastest back end.

#include <array>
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

/// As pack_two_symbols, for the lines that begin `text`, into the rows of `bits` from `first` up to
/// `end`. Returns how many it packed. It stops at a line that is not a whole row and a line feed,
/// or that ends near the end of `text`, and may leave anything in that line's row.
[[nodiscard]] int pack_lines(std::span<const std::uint8_t> text, std::uint8_t one,
                             std::uint8_t zero, Bitmap& bits, int first, int end);

/// Bit i says whether numbers[i] is `least` or more.
[[nodiscard]] Word pack_at_least(std::span<const std::int32_t, 64> numbers, std::int32_t least);

/// Sets bytes[i] to bit i of `bits`.
void unpack_bits(const Word* bits, std::span<std::uint8_t> bytes);

/// Mirrors 64 by 64 bits in their main diagonal.
void transpose_block(std::array<Word, 64>& block);

[[nodiscard]] std::int64_t count_bits(std::span<const Word> words);

}  // namespace labyrinth::detail
