#include "grid/kernels.hpp"

#include <bit>
#include <cstring>

#define LABYRINTH_KERNEL "grid/kernels.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {

static_assert(std::endian::native == std::endian::little, "bytes are read as little-endian words");

void pack_equal(std::span<const std::uint8_t> bytes, std::uint8_t value, Word* bits) {
  LABYRINTH_DISPATCH(pack_equal)(bytes, value, bits);
}

void pack_equal_rows(const std::uint8_t* bytes, std::uint8_t value, Bitmap& bits) {
  LABYRINTH_DISPATCH(pack_equal_rows)(bytes, value, bits);
}

bool pack_two_symbols(std::span<const std::uint8_t> bytes, std::uint8_t one, std::uint8_t zero,
                      Word* bits) {
  return LABYRINTH_DISPATCH(pack_two_symbols)(bytes, one, zero, bits);
}

int pack_lines(std::span<const std::uint8_t> text, std::uint8_t one, std::uint8_t zero,
               Bitmap& bits, int first, int end) {
  return LABYRINTH_DISPATCH(pack_lines)(text, one, zero, bits, first, end);
}

Word pack_at_least(std::span<const std::int32_t, 64> numbers, std::int32_t least) {
  return LABYRINTH_DISPATCH(simd::at_least_64)(numbers.data(), least);
}

void unpack_bits(const Word* bits, std::span<std::uint8_t> bytes) {
  std::size_t i = 0;
  for (; i + 8 <= bytes.size(); i += 8) {
    const Word eight = (bits[i / 64] >> (i % 64)) & 0xFF;
    const Word own_bit = (eight * 0x0101010101010101) & 0x8040201008040201;
    const Word spread = ((own_bit + 0x7F7F7F7F7F7F7F7F) >> 7) & 0x0101010101010101;
    std::memcpy(bytes.data() + i, &spread, 8);
  }
  for (; i < bytes.size(); ++i) bytes[i] = (bits[i / 64] >> (i % 64)) & 1;
}

void transpose_block(std::array<Word, 64>& block) {
  LABYRINTH_DISPATCH(simd::transpose)(block, block);
}

std::int64_t count_bits(std::span<const Word> words) {
  return LABYRINTH_DISPATCH(count_bits)(words);
}

}  // namespace labyrinth::detail
