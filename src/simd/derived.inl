// What every back end gets from its own primitives.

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
  const std::size_t batched = words.size() / batch_size * batch_size;
  Batch sums{};
  for (std::size_t i = 0; i < batched; i += batch_size) sums += count(Batch{}, words.data() + i);
  Word sum = total(sums);
  for (std::size_t i = batched; i < words.size(); ++i) sum += count(Word{}, words.data() + i);
  return static_cast<std::int64_t>(sum);
}

/// Moves lane i to lane i + count, with zeros behind. `count` may be negative.
template <int count>
inline Quad raised(const Quad& quad) {
  if constexpr (count >= 0) {
    return __builtin_shufflevector(Quad{}, quad, 4 - count, 5 - count, 6 - count, 7 - count);
  } else {
    return __builtin_shufflevector(quad, Quad{}, -count, 1 - count, 2 - count, 3 - count);
  }
}
