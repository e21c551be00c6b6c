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

/// The last bit first, in a word or in a whole batch.
template <class Bits>
inline Bits reversed_bits(Bits bits) {
  bits = reversed_bytes(bits);
  bits = (bits & 0x0F0F0F0F0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0F);
  bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
  return (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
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

/// Exchanges the upper `half` of each 2 * `half` bits of `a` with the lower of `b`.
template <int half>
inline void exchange_blocks(Quad& a, Quad& b) {
  constexpr Word low_halves = ~Word{0} / ((Word{1} << half) + 1);
  const Quad swapped = (a >> half ^ b) & low_halves;
  a ^= swapped << half;
  b ^= swapped;
}

/// Mirrors 64 by 64 bits in their main diagonal, by exchanging ever smaller off-diagonal blocks.
/// The two may be one array.
inline void transpose(const std::array<Word, 64>& from, std::array<Word, 64>& to) {
  const auto store = [&](std::size_t at, const Quad& quad) {
    std::memcpy(&to[at], &quad, sizeof quad);
  };
  for (std::size_t i = 0; i < 16; i += 4) {
    Quad a = load<Quad>(&from[i]);
    Quad b = load<Quad>(&from[i + 16]);
    Quad c = load<Quad>(&from[i + 32]);
    Quad d = load<Quad>(&from[i + 48]);
    exchange_blocks<32>(a, c);
    exchange_blocks<32>(b, d);
    exchange_blocks<16>(a, b);
    exchange_blocks<16>(c, d);
    store(i, a);
    store(i + 16, b);
    store(i + 32, c);
    store(i + 48, d);
  }
  // Rows one and two apart share a vector, so they are first dealt out to two.
  const auto finish = [&](std::size_t at, Quad a, Quad b) {
    exchange_blocks<4>(a, b);
    Quad low = __builtin_shufflevector(a, b, 0, 1, 4, 5);
    Quad high = __builtin_shufflevector(a, b, 2, 3, 6, 7);
    exchange_blocks<2>(low, high);
    Quad even = __builtin_shufflevector(low, high, 0, 4, 2, 6);
    Quad odd = __builtin_shufflevector(low, high, 1, 5, 3, 7);
    exchange_blocks<1>(even, odd);
    low = __builtin_shufflevector(even, odd, 0, 4, 2, 6);
    high = __builtin_shufflevector(even, odd, 1, 5, 3, 7);
    store(at, __builtin_shufflevector(low, high, 0, 1, 4, 5));
    store(at + 4, __builtin_shufflevector(low, high, 2, 3, 6, 7));
  };
  for (std::size_t i = 0; i < 64; i += 16) {
    Quad a = load<Quad>(&to[i]);
    Quad b = load<Quad>(&to[i + 4]);
    Quad c = load<Quad>(&to[i + 8]);
    Quad d = load<Quad>(&to[i + 12]);
    exchange_blocks<8>(a, c);
    exchange_blocks<8>(b, d);
    finish(i, a, b);
    finish(i + 8, c, d);
  }
}
