// Counts set bits, a vector of words at a time where the back end has vectors.

#if LABYRINTH_AVX2
using Batch [[gnu::vector_size(32)]] = Word;

/// The number of set bits in each word, from a table of the sixteen half-bytes.
inline Batch tally(Batch words) {
  const __m256i table = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,  //
                                         0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  constexpr Word low_halves = 0x0F0F0F0F0F0F0F0F;
  const __m256i by_byte =
      _mm256_add_epi8(_mm256_shuffle_epi8(table, __m256i(words & low_halves)),
                      _mm256_shuffle_epi8(table, __m256i(words >> 4 & low_halves)));
  return Batch(_mm256_sad_epu8(by_byte, _mm256_setzero_si256()));
}

inline Word total(Batch counts) { return counts[0] + counts[1] + counts[2] + counts[3]; }
#else
using Batch = Word;
#endif

inline Word tally(Word word) { return std::popcount(word); }
inline Word total(Word count) { return count; }

/// `Bits` is one word, or a vector of them.
template <class Bits>
inline Bits load(const Word* words) {
  Bits bits;
  std::memcpy(&bits, words, sizeof bits);
  return bits;
}

/// The sum of count(Bits{}, word) over `words`, where Bits is a Batch, or a Word for the last few.
template <class Count>
inline std::int64_t sum_over(std::span<const Word> words, Count count) {
  constexpr std::size_t at_once = sizeof(Batch) / 8;
  const std::size_t batched = words.size() / at_once * at_once;
  Batch sums{};
  for (std::size_t i = 0; i < batched; i += at_once) sums += count(Batch{}, words.data() + i);
  Word sum = total(sums);
  for (std::size_t i = batched; i < words.size(); ++i) sum += count(Word{}, words.data() + i);
  return static_cast<std::int64_t>(sum);
}
