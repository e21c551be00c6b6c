// The primitives for AVX2, BMI2 and POPCNT. portable.inl says what each means.

using Batch = Quad;
inline constexpr std::size_t batch_size = 4;
using Indices = std::array<std::ptrdiff_t, batch_size>;

inline Word lane(Batch batch, std::size_t index) { return batch[index]; }

/// Four loads and three blends are quicker than the gather instruction.
inline Batch gather(const Word* words, const Indices& at) {
  const auto all = [&](int i) { return _mm256_set1_epi64x(std::int64_t(words[at[i]])); };
  return Batch(_mm256_blend_epi32(_mm256_blend_epi32(all(0), all(1), 0x0C),
                                  _mm256_blend_epi32(all(2), all(3), 0xC0), 0xF0));
}

inline Batch widen(const std::int32_t* numbers) {
  return Batch(_mm256_cvtepi32_epi64(_mm_loadu_si128(reinterpret_cast<const __m128i*>(numbers))));
}

inline Batch all_if_full(Batch batch) { return Batch(batch == ~Word{0}); }

inline Batch reversed_bytes(Batch batch) {
  const __m256i order = _mm256_set_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,  //
                                        0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return Batch(_mm256_permute4x64_epi64(_mm256_shuffle_epi8(__m256i(batch), order), 0x4E));
}
inline Word reversed_bytes(Word word) { return __builtin_bswap64(word); }

/// From a table of the sixteen half-bytes.
inline Batch tally(Batch batch) {
  const __m256i table = _mm256_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,  //
                                         0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  constexpr Word low_halves = 0x0F0F0F0F0F0F0F0F;
  const __m256i by_byte =
      _mm256_add_epi8(_mm256_shuffle_epi8(table, __m256i(batch & low_halves)),
                      _mm256_shuffle_epi8(table, __m256i(batch >> 4 & low_halves)));
  return Batch(_mm256_sad_epu8(by_byte, _mm256_setzero_si256()));
}
inline Word tally(Word word) { return std::popcount(word); }

inline Word total(Batch batch) { return batch[0] + batch[1] + batch[2] + batch[3]; }

inline bool any(const Quad& quad) { return _mm256_testz_si256(__m256i(quad), __m256i(quad)) == 0; }
inline bool any(Word word) { return word != 0; }

inline Word nonzero_lanes(Batch batch) {
  return 15 ^ static_cast<unsigned>(_mm256_movemask_pd(__m256d(batch == 0)));
}

/// For each set of empty lanes, the order of half lanes that puts the others first.
alignas(32) inline constexpr auto packing_orders = [] {
  std::array<std::array<std::int32_t, 8>, 16> orders{};
  for (int empty = 0; empty < 16; ++empty) {
    for (int half = 0, kept = 0; half < 8; ++half) {
      if ((empty >> half / 2 & 1) == 0) orders[empty][kept++] = half;
    }
  }
  return orders;
}();

inline std::size_t pack_nonzero(Batch keys, Batch values, Word* keys_out, Word* values_out) {
  const auto empty = static_cast<unsigned>(_mm256_movemask_pd(__m256d(keys == 0)));
  const __m256i order = _mm256_load_si256(reinterpret_cast<const __m256i*>(&packing_orders[empty]));
  const auto pack = [&](Word* to, Batch from) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to),
                        _mm256_permutevar8x32_epi32(__m256i(from), order));
  };
  pack(values_out, values);
  pack(keys_out, keys);
  return batch_size - std::popcount(empty);
}

inline bool any_outside(const Quad& bits, const Quad& others) {
  return _mm256_testc_si256(__m256i(others), __m256i(bits)) == 0;
}

inline void count_if_outside(std::size_t& count, const Quad& bits, const Quad& others) {
  // Compilers spend three instructions on what the carry flag gives in one.
  asm("vptest %1, %2; sbb $-1, %0" : "+r"(count) : "x"(bits), "x"(others) : "cc");
}

inline unsigned lanes_with_bit(const Quad& quad, int bit) {
  return static_cast<unsigned>(_mm256_movemask_pd(__m256d(quad << (63 - bit))));
}

inline Word match_64(const std::uint8_t* bytes, std::uint8_t value) {
  Word bits = 0;
  for (int i = 0; i < 64; i += 32) {
    const __m256i chunk = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes + i));
    const __m256i equal = _mm256_cmpeq_epi8(chunk, _mm256_set1_epi8(static_cast<char>(value)));
    bits |= Word{static_cast<std::uint32_t>(_mm256_movemask_epi8(equal))} << i;
  }
  return bits;
}

inline Word match_64_of_two(const std::uint8_t* bytes, std::uint8_t one, std::uint8_t zero,
                            Batch& strays) {
  Word bits = 0;
  Batch known = ~Batch{};
  for (int i = 0; i < 64; i += 32) {
    const __m256i chunk = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes + i));
    const __m256i ones = _mm256_cmpeq_epi8(chunk, _mm256_set1_epi8(static_cast<char>(one)));
    const __m256i zeros = _mm256_cmpeq_epi8(chunk, _mm256_set1_epi8(static_cast<char>(zero)));
    known &= Batch(ones | zeros);
    bits |= Word{static_cast<std::uint32_t>(_mm256_movemask_epi8(ones))} << i;
  }
  strays |= ~known;
  return bits;
}

inline Word at_least_64(const std::int32_t* numbers, std::int32_t least) {
  Word below = 0;
  for (int i = 0; i < 64; i += 8) {
    const __m256i chunk = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(numbers + i));
    const __m256i less = _mm256_cmpgt_epi32(_mm256_set1_epi32(least), chunk);
    below |= Word{static_cast<unsigned>(_mm256_movemask_ps(__m256(less)))} << i;
  }
  return ~below;
}

inline Word lowest_or_highest(Word first, Word second, Word choice) {
  // Compilers turn this choice into a branch, which a maze defeats half of the time.
  Word bit = 63 ^ _lzcnt_u64(second);
  asm("test %2, %2; cmovnz %1, %0" : "+r"(bit) : "r"(_tzcnt_u64(first)), "r"(choice) : "cc");
  return bit;
}

inline constexpr int pack_bytes = 32;

template <class P>
[[gnu::always_inline]] inline void pin(P& pack) {
  asm volatile("" : "+x"(pack) : : "memory");
}

template <class P>
P same_halves(const P* packs, int apart, int half) {
  return reinterpret_cast<P>(
      _mm256_loadu2_m128i(reinterpret_cast<const __m128i*>(packs + apart) + half,
                          reinterpret_cast<const __m128i*>(packs) + half));
}

template <class T, class Number>
auto load_as(const Number* numbers) {
  if constexpr (std::is_same_v<Number, double>) {
    return _mm256_loadu_pd(numbers);
  } else if constexpr (sizeof(T) == 2) {
    return reinterpret_cast<__v16hu>(
        sizeof(Number) == 1
            ? _mm256_cvtepu8_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(numbers)))
            : _mm256_loadu_si256(reinterpret_cast<const __m256i*>(numbers)));
  } else {
    constexpr std::size_t bytes = pack_bytes / sizeof(T) * sizeof(Number);
    std::int32_t four = 0;
    std::memcpy(&four, numbers, sizeof four);
    const __m128i narrow = bytes == 4 ? _mm_cvtsi32_si128(four)
                           : bytes == 8
                               ? _mm_loadu_si64(numbers)
                               : _mm_loadu_si128(reinterpret_cast<const __m128i*>(numbers));
    if constexpr (sizeof(T) == 4) {
      return reinterpret_cast<__v8si>(sizeof(Number) == 1 ? _mm256_cvtepu8_epi32(narrow)
                                                          : _mm256_cvtepu16_epi32(narrow));
    } else if constexpr (std::is_same_v<Number, float>) {
      return _mm256_cvtps_pd(_mm_castsi128_ps(narrow));
    } else {
      return _mm256_cvtepi32_pd(sizeof(Number) == 1 ? _mm_cvtepu8_epi32(narrow)
                                                    : _mm_cvtepu16_epi32(narrow));
    }
  }
}

template <class P>
auto half_as_doubles(P integers, int half) {
  const auto all = reinterpret_cast<__m256i>(integers);
  return _mm256_cvtepi32_pd(half == 0 ? _mm256_castsi256_si128(all)
                                      : _mm256_extracti128_si256(all, 1));
}

template <class P>
auto as_shorts(P first, P second) {
  const __m256i mixed =
      _mm256_packs_epi32(reinterpret_cast<__m256i>(first), reinterpret_cast<__m256i>(second));
  return reinterpret_cast<__v16hu>(_mm256_permute4x64_epi64(mixed, 0xD8));
}
