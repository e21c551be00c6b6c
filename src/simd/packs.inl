// Vectors of 16-bit or 32-bit integers, or of doubles, as wide as the back end's registers.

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
using BitsOf = std::conditional_t<sizeof(T) == 2, std::int16_t,
                                  std::conditional_t<sizeof(T) == 4, std::int32_t, std::int64_t>>;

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

/// The bits that are set in any 64 of a pack.
template <class P>
std::uint64_t bits_of_all_lanes(P pack) {
  const auto words = reinterpret_cast<Pack<std::uint64_t>>(pack);
  std::uint64_t all = 0;
  for (int i = 0; i < pack_size<std::uint64_t>; ++i) all |= words[i];
  return all;
}

/// Whether any bit is set.
template <class P>
bool any_bit(P pack) {
  if constexpr (sizeof(P) == sizeof(Quad)) {
    return any(reinterpret_cast<Quad>(pack));
  } else {
    return bits_of_all_lanes(pack) != 0;
  }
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
template <bool high, class P, std::size_t... lane>
P interleave(P a, P b, std::index_sequence<lane...>) {
  constexpr std::size_t group = 16 / sizeof(a[0]);
  return __builtin_shufflevector(a, b,
                                 (lane % 2 * sizeof...(lane) + lane / group * group +
                                  (high ? group / 2 : 0) + lane % group / 2)...);
}

/// Transposes a square of pack_size numbers a side, whose rows lie `stride` packs apart.
template <class P>
[[gnu::always_inline]] inline void transpose_square(const P* from, P* to, int stride) {
  // Shuffles within 16 bytes are the cheap ones, so the loads make the moves between halves.
  constexpr int rows = 16 / sizeof(from[0][0]);
  constexpr std::make_index_sequence<sizeof(P) / sizeof(from[0][0])> lanes;
#pragma GCC unroll 2
  for (int half = 0; half < pack_bytes / 16; ++half) {
    P packs[rows];
#pragma GCC unroll 8
    for (int y = 0; y < rows; ++y) packs[y] = same_halves(from + y * stride, rows * stride, half);
    // Each perfect shuffle moves one bit of a number's row into its column.
#pragma GCC unroll 3
    for (int bit = 1; bit < rows; bit *= 2) {
      P mixed[rows];
#pragma GCC unroll 4
      for (int y = 0; y < rows / 2; ++y) {
        mixed[2 * y] = interleave<false>(packs[y], packs[y + rows / 2], lanes);
        mixed[2 * y + 1] = interleave<true>(packs[y], packs[y + rows / 2], lanes);
      }
#pragma GCC unroll 8
      for (int y = 0; y < rows; ++y) packs[y] = mixed[y];
    }
#pragma GCC unroll 8
    for (int y = 0; y < rows; ++y) to[(half * rows + y) * stride] = packs[y];
  }
}
