// The primitives for any processor. Every back end has the same ones, with these meanings.

/// As many words as the back end works on at once, with the operators of one word.
using Batch = Word;
inline constexpr std::size_t batch_size = 1;
using Indices = std::array<std::ptrdiff_t, batch_size>;

inline Word lane(Batch batch, std::size_t) { return batch; }
inline Batch gather(const Word* words, const Indices& at) { return words[at[0]]; }
/// Loads one number for each lane.
inline Batch widen(const std::int32_t* numbers) { return static_cast<Word>(*numbers); }
/// Keeps the lanes that have every bit, and clears the rest.
inline Batch all_if_full(Batch batch) { return batch == ~Word{0} ? batch : 0; }

/// The last byte of the last lane first.
inline Batch reversed_bytes(Batch batch) { return __builtin_bswap64(batch); }

/// The number of set bits in each lane.
inline Batch tally(Batch batch) { return std::popcount(batch); }
/// The sum of the lanes.
inline Word total(Batch batch) { return batch; }
inline bool any(Batch batch) { return batch != 0; }

/// Bit i says whether lane i is not zero.
inline Word nonzero_lanes(Batch batch) { return batch != 0 ? 1 : 0; }

/// Writes the lanes of `keys` that are not zero, and the same lanes of `values`, and returns how
/// many they are. Both outputs need room for a whole batch.
inline std::size_t pack_nonzero(Batch keys, Batch values, Word* keys_out, Word* values_out) {
  *keys_out = keys;
  *values_out = values;
  return static_cast<std::size_t>(keys != 0);
}

inline bool any(const Quad& quad) { return (quad[0] | quad[1] | quad[2] | quad[3]) != 0; }

/// Whether `bits` has any that `others` lacks.
inline bool any_outside(const Quad& bits, const Quad& others) { return any(bits & ~others); }

/// Adds 1 to `count` if any_outside(bits, others), with no branch.
inline void count_if_outside(std::size_t& count, const Quad& bits, const Quad& others) {
  count += any_outside(bits, others) ? 1 : 0;
}

/// Bit i says whether lane i has `bit`.
inline unsigned lanes_with_bit(const Quad& quad, int bit) {
  const Quad has = quad >> bit & 1;
  return static_cast<unsigned>(has[0] | has[1] << 1 | has[2] << 2 | has[3] << 3);
}

/// Bit i says whether bytes[i] equals `value`, for 64 bytes.
inline Word match_64(const std::uint8_t* bytes, std::uint8_t value) {
  constexpr Word low_seven = 0x7F7F7F7F7F7F7F7F;
  Word bits = 0;
  for (int i = 0; i < 64; i += 8) {
    Word chunk = 0;
    std::memcpy(&chunk, bytes + i, 8);
    chunk ^= 0x0101010101010101 * Word{value};
    const Word zero_bytes = ~(((chunk & low_seven) + low_seven) | chunk | low_seven);
    // The product gathers the top bit of each byte into the top byte.
    bits |= ((zero_bytes * 0x0002040810204081) >> 56) << i;
  }
  return bits;
}

/// As match_64 for `one`. Sets some bit of `strays` if a byte is neither `one` nor `zero`.
inline Word match_64_of_two(const std::uint8_t* bytes, std::uint8_t one, std::uint8_t zero,
                            Batch& strays) {
  const Word ones = match_64(bytes, one);
  strays |= ~(ones | match_64(bytes, zero));
  return ones;
}

/// Bit i says whether numbers[i] is `least` or more, for 64 numbers.
inline Word at_least_64(const std::int32_t* numbers, std::int32_t least) {
  std::array<std::uint8_t, 64> passes;
  for (std::size_t i = 0; i < 64; ++i) passes[i] = numbers[i] >= least ? 1 : 0;
  return match_64(passes.data(), 1);
}

/// With no branch: the lowest bit of `first` (or 64) if `choice` is all ones, and the highest bit
/// of `second` (or 127) if it is zero.
inline Word lowest_or_highest(Word first, Word second, Word choice) {
  const Word highest = 63 ^ std::countl_zero(second);
  return highest ^ ((std::countr_zero(first) ^ highest) & choice);
}

/// The size of a Pack of numbers (packs.inl).
inline constexpr int pack_bytes = 16;

/// Has the compiler finish a pack, and forget what it has loaded. Otherwise, in a long unrolled
/// loop, it keeps more values than there are registers.
template <class P>
[[gnu::always_inline]] inline void pin(P& pack) {
  asm volatile("" : "+m"(pack) : : "memory");
}

/// Where a pack is two halves of 16 bytes: that half of packs[0], then the same of packs[apart].
template <class P>
P same_halves(const P* packs, int /*apart*/, int /*half*/) {
  return *packs;
}

using EightShorts [[gnu::vector_size(16)]] = std::uint16_t;

/// Loads a pack of T, which is uint16_t, int32_t or double, from numbers that it holds exactly.
template <class T, class Number>
auto load_as(const Number* numbers) {
  if constexpr (sizeof(T) == 2) {
    using Given [[gnu::vector_size(8 * sizeof(Number))]] = Number;
    Given given;
    std::memcpy(&given, numbers, sizeof given);
    return __builtin_convertvector(given, EightShorts);
  } else if constexpr (sizeof(T) == 4) {
    using Four [[gnu::vector_size(16)]] = std::int32_t;
    return Four{numbers[0], numbers[1], numbers[2], numbers[3]};
  } else {
    using Two [[gnu::vector_size(16)]] = double;
    return Two{static_cast<double>(numbers[0]), static_cast<double>(numbers[1])};
  }
}

/// The first or the second half of a pack of int32_t, as a pack of doubles.
template <class P>
auto half_as_doubles(P integers, int half) {
  using Two [[gnu::vector_size(16)]] = double;
  return Two{static_cast<double>(integers[2 * half]), static_cast<double>(integers[2 * half + 1])};
}

/// Two packs of int32_t, none below 0, as one of uint16_t. Numbers above 32,767 become that.
template <class P>
auto as_shorts(P first, P second) {
  const auto capped = [](P pack) {
    return reinterpret_cast<EightShorts>(pack < 32767 ? pack : 32767);
  };
  return __builtin_shufflevector(capped(first), capped(second), 0, 2, 4, 6, 8, 10, 12, 14);
}
