#include "grid/tally.inl"

/// Bit i says whether bytes[i] equals `value`, for 64 bytes.
inline Word match_64(const std::uint8_t* bytes, std::uint8_t value) {
  Word bits = 0;
#if LABYRINTH_AVX2
  for (int i = 0; i < 64; i += 32) {
    const __m256i chunk = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes + i));
    const __m256i equal = _mm256_cmpeq_epi8(chunk, _mm256_set1_epi8(static_cast<char>(value)));
    bits |= Word{static_cast<std::uint32_t>(_mm256_movemask_epi8(equal))} << i;
  }
#else
  constexpr Word low_seven = 0x7F7F7F7F7F7F7F7F;
  for (int i = 0; i < 64; i += 8) {
    Word chunk = 0;
    std::memcpy(&chunk, bytes + i, 8);
    chunk ^= 0x0101010101010101 * Word{value};
    const Word zero_bytes = ~(((chunk & low_seven) + low_seven) | chunk | low_seven);
    // The product gathers the top bit of each byte into the top byte.
    bits |= ((zero_bytes * 0x0002040810204081) >> 56) << i;
  }
#endif
  return bits;
}

/// As match_64, for the last size % 64 bytes. Never reads outside `bytes`.
inline Word match_tail(std::span<const std::uint8_t> bytes, std::uint8_t value) {
  const std::size_t size = bytes.size();
  if (size >= 64) return match_64(bytes.data() + size - 64, value) >> (64 - size % 64);
  Word bits = 0;
  for (std::size_t i = 0; i < size; ++i) bits |= Word{bytes[i] == value} << i;
  return bits;
}

inline void pack_equal(std::span<const std::uint8_t> bytes, std::uint8_t value, Word* bits) {
  const std::size_t whole = bytes.size() / 64;
  for (std::size_t i = 0; i < whole; ++i) bits[i] = match_64(bytes.data() + 64 * i, value);
  if (bytes.size() % 64 != 0) bits[whole] = match_tail(bytes, value);
}

inline void pack_equal_rows(const std::uint8_t* bytes, std::uint8_t value, Bitmap& bits) {
  const std::size_t width = bits.width();
  const std::uint8_t* const end = bytes + width * bits.height();
  for (int y = 0; y < bits.height(); ++y, bytes += width) {
    // A narrow row may be read together with those that follow it.
    if (width < 64 && end - bytes >= 64) {
      *bits.row(y) = match_64(bytes, value) & bits.last_word_mask();
    } else {
      pack_equal({bytes, width}, value, bits.row(y));
    }
  }
}

inline bool pack_two_symbols(std::span<const std::uint8_t> bytes, std::uint8_t one,
                             std::uint8_t zero, Word* bits) {
  const std::size_t whole = bytes.size() / 64;
  Word known = all_bits;
  for (std::size_t i = 0; i < whole; ++i) {
    const Word ones = match_64(bytes.data() + 64 * i, one);
    known &= ones | match_64(bytes.data() + 64 * i, zero);
    bits[i] = ones;
  }
  if (const std::size_t rest = bytes.size() % 64; rest != 0) {
    bits[whole] = match_tail(bytes, one);
    known &= bits[whole] | match_tail(bytes, zero) | all_bits << rest;
  }
  return known == all_bits;
}

inline std::int64_t count_bits(std::span<const Word> words) {
  return sum_over(words, []<class Bits>(Bits, const Word* at) { return tally(load<Bits>(at)); });
}
