using simd::match_64;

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

inline int pack_lines(std::span<const std::uint8_t> text, std::uint8_t one, std::uint8_t zero,
                      Bitmap& bits, int first, int end) {
  const auto width = static_cast<std::size_t>(bits.width());
  const auto words = static_cast<std::size_t>(bits.words());
  const Word last_mask = bits.last_word_mask();
  int y = first;
  for (; y < end && text.size() > 64 * words && text[width] == '\n'; ++y) {
    Word* const row = bits.row(y);
    simd::Batch strays{};
    for (std::size_t i = 0; i + 1 < words; ++i) {
      row[i] = simd::match_64_of_two(text.data() + 64 * i, one, zero, strays);
    }
    const std::uint8_t* const last = text.data() + 64 * (words - 1);
    const Word ones = match_64(last, one);
    row[words - 1] = ones & last_mask;
    if (simd::any(strays) || (last_mask & ~ones & ~match_64(last, zero)) != 0) break;
    text = text.subspan(width + 1);
  }
  return y - first;
}

inline std::int64_t count_bits(std::span<const Word> words) {
  return simd::sum_over(
      words, []<class Bits>(Bits, const Word* at) { return simd::tally(simd::load<Bits>(at)); });
}
