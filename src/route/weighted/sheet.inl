// A number for each cell of a window.

using simd::greater;
using simd::lesser;
using simd::Pack;

constexpr int last = window_side - 1;

template <class T>
constexpr int packs_in_row = window_side / simd::pack_size<T>;

template <class T>
Pack<T> all(T value) {
  return value - Pack<T>{};
}

template <class T>
Pack<simd::BitsOf<T>> differing_bits(Pack<T> a, Pack<T> b) {
  return reinterpret_cast<Pack<simd::BitsOf<T>>>(a) ^ reinterpret_cast<Pack<simd::BitsOf<T>>>(b);
}

/// For each cell of a row's pack i, the bit that stands for its column.
template <class Bits>
Pack<Bits> column_bits(int i) {
  return 1 << (simd::lane_numbers<Bits>() + i * simd::pack_size<Bits>);
}

/// Turns totals as they are stored into numbers, and back.
template <class T>
Pack<T> flip(Pack<T> pack) {
  return reinterpret_cast<Pack<T>>(differing_bits<T>(pack, all(unreached<T>)));
}

template <class T>
struct Row {
  Pack<T> packs[packs_in_row<T>];

  Pack<T>& operator[](int i) { return packs[i]; }
  const Pack<T>& operator[](int i) const { return packs[i]; }
  [[nodiscard]] T cell(int x) const {
    T value;
    std::memcpy(&value, reinterpret_cast<const char*>(packs) + x * sizeof(T), sizeof(T));
    return value;
  }
  /// For each cell of pack i, the number to its left, or to its right.
  [[nodiscard]] Pack<T> left(int i) const {
    return simd::one_lane_before(i > 0 ? packs[i - 1] : all(unreached<T>), packs[i]);
  }
  [[nodiscard]] Pack<T> right(int i) const {
    return simd::one_lane_after(packs[i],
                                i + 1 < packs_in_row<T> ? packs[i + 1] : all(unreached<T>));
  }
};

/// Pack by pack, so that a row can stay in registers.
template <class T>
[[gnu::always_inline]] inline void copy(const Row<T>& from, Row<T>& to) {
#pragma GCC unroll 8
  for (int i = 0; i < packs_in_row<T>; ++i) to[i] = from[i];
}

/// The rows past the window's keep sheets from lying a multiple of 4096 bytes apart, where a load
/// from one would wait for a store to another.
template <class T>
using Sheet = Row<T>[window_side + 3];

template <class T>
void transpose(const Sheet<T>& from, Sheet<T>& to) {
  constexpr int side = simd::pack_size<T>;
  const auto* const in = reinterpret_cast<const Pack<T>*>(from);
  auto* const out = reinterpret_cast<Pack<T>*>(to);
#pragma GCC unroll 2
  for (int i = 0; i < packs_in_row<T>; ++i) {
#pragma GCC unroll 8
    for (int j = 0; j < packs_in_row<T>; ++j) {
      simd::transpose_square(in + i * side * packs_in_row<T> + j,
                             out + j * side * packs_in_row<T> + i, packs_in_row<T>);
    }
  }
}
