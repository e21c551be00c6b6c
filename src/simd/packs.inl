// Vectors of 32-bit integers or of doubles, as wide as the back end's registers.

template <class T>
struct PackOf {
  // NOLINTNEXTLINE(modernize-use-using): GCC drops the attribute from an alias.
  typedef T Type __attribute__((vector_size(pack_bytes)));
};
template <class T>
using Pack = typename PackOf<T>::Type;
template <class T>
inline constexpr int pack_size = pack_bytes / sizeof(T);
/// The signed integer of the same size.
template <class T>
using BitsOf = std::conditional_t<sizeof(T) == 4, std::int32_t, std::int64_t>;

template <class P>
P lesser(P a, P b) {
  return a < b ? a : b;
}
template <class P>
P greater(P a, P b) {
  return a > b ? a : b;
}

/// Each lane with its number: 0, 1, 2 and so on.
template <class T>
Pack<T> lane_numbers() {
  Pack<T> numbers{};
  for (int i = 0; i < pack_size<T>; ++i) numbers[i] = i;
  return numbers;
}

template <class P>
auto least_lane(P pack) {
  if constexpr (sizeof(P) / sizeof(pack[0]) == 8) {
    pack = lesser(pack, __builtin_shufflevector(pack, pack, 4, 5, 6, 7, 0, 1, 2, 3));
    pack = lesser(pack, __builtin_shufflevector(pack, pack, 2, 3, 0, 1, 6, 7, 4, 5));
  } else if constexpr (sizeof(P) / sizeof(pack[0]) == 4) {
    pack = lesser(pack, __builtin_shufflevector(pack, pack, 2, 3, 0, 1));
  }
  return lesser(pack[0], pack[1]);
}

/// Whether any bit is set.
template <class P>
bool any_bit(P pack) {
  const auto words = reinterpret_cast<Pack<std::uint64_t>>(pack);
  std::uint64_t all = 0;
  for (int i = 0; i < pack_size<std::uint64_t>; ++i) all |= words[i];
  return all != 0;
}

/// Of two packs of doubles side by side, the pack that starts one lane before the second.
template <class P>
P one_lane_before(P first, P second) {
  if constexpr (sizeof(P) == 16) {
    return __builtin_shufflevector(first, second, 1, 2);
  } else {
    const P middle = __builtin_shufflevector(first, second, 2, 3, 4, 5);
    return __builtin_shufflevector(middle, second, 1, 4, 3, 6);
  }
}

/// Likewise, the pack that starts one lane after the first.
template <class P>
P one_lane_after(P first, P second) {
  if constexpr (sizeof(P) == 16) {
    return __builtin_shufflevector(first, second, 1, 2);
  } else {
    const P middle = __builtin_shufflevector(first, second, 2, 3, 4, 5);
    return __builtin_shufflevector(first, middle, 1, 4, 3, 6);
  }
}

/// Alternates the lanes of two packs, from the low or the high part of every 16 bytes.
template <bool high, class P>
P interleave(P a, P b) {
  constexpr int lanes = sizeof(P) / sizeof(a[0]);
  constexpr int i = high ? 8 / sizeof(a[0]) : 0;
  if constexpr (lanes == 2) {
    return __builtin_shufflevector(a, b, i, i + 2);
  } else if constexpr (lanes == 8) {
    return __builtin_shufflevector(a, b, i, i + 8, i + 1, i + 9, i + 4, i + 12, i + 5, i + 13);
  } else if constexpr (sizeof(P) == 16) {
    return __builtin_shufflevector(a, b, i, i + 4, i + 1, i + 5);
  } else {
    return __builtin_shufflevector(a, b, i, i + 4, i + 2, i + 6);
  }
}

/// Transposes a square of pack_size numbers a side, whose rows lie `stride` packs apart.
template <class P>
[[gnu::always_inline]] inline void transpose_square(const P* from, P* to, int stride) {
  // Shuffles within 16 bytes are the cheap ones, so the loads make the moves between halves.
  constexpr int rows = 16 / sizeof(from[0][0]);
#pragma GCC unroll 2
  for (int half = 0; half < pack_bytes / 16; ++half) {
    P in[rows];
#pragma GCC unroll 4
    for (int y = 0; y < rows; ++y) in[y] = same_halves(from + y * stride, rows * stride, half);
    P* const out = to + half * rows * stride;
    if constexpr (rows == 2) {
      out[0] = interleave<false>(in[0], in[1]);
      out[stride] = interleave<true>(in[0], in[1]);
    } else {
      const P even_low = interleave<false>(in[0], in[2]);
      const P odd_low = interleave<false>(in[1], in[3]);
      const P even_high = interleave<true>(in[0], in[2]);
      const P odd_high = interleave<true>(in[1], in[3]);
      out[0] = interleave<false>(even_low, odd_low);
      out[stride] = interleave<true>(even_low, odd_low);
      out[2 * stride] = interleave<false>(even_high, odd_high);
      out[3 * stride] = interleave<true>(even_high, odd_high);
    }
  }
}
