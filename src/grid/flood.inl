/// One round of growth, sideways and then up and down. `Bits` is a word or a vector of words.
template <bool corners, class Bits>
inline Bits grow(Bits bits, Bits open) {
  Bits wide = bits | (bits & ~east_column) << 1 | (bits & ~west_column) >> 1;
  if constexpr (!corners) wide &= open;
  return (wide | wide << 8 | wide >> 8) & open;
}

/// The open cells of one tile that connect with `bits` inside it.
template <bool corners>
inline Word fill_tile(Word bits, Word open) {
  if (open == all_bits) return open;
  for (;;) {
    const Word before = grow<corners>(grow<corners>(bits, open), open);
    bits = grow<corners>(before, open);
    if (bits == before) return bits;
  }
}

#if LABYRINTH_AVX2
using Lanes [[gnu::vector_size(32)]] = Word;

inline Lanes gather(const Word* words, const TileIndex* tiles) {
  return Lanes{words[tiles[0]], words[tiles[1]], words[tiles[2]], words[tiles[3]]};
}

/// As fill_tile, for eight tiles. They share one loop, and so one mispredicted exit.
template <bool corners>
inline void fill_eight(const FloodState& state, const TileIndex* tiles) {
  const std::array open{gather(state.open, tiles), gather(state.open, tiles + 4)};
  std::array bits{gather(state.reached, tiles), gather(state.reached, tiles + 4)};
  for (std::size_t i = 0; i < 2; ++i) bits[i] |= Lanes(open[i] == all_bits);
  for (Lanes change{1}; _mm256_testz_si256(__m256i(change), __m256i(change)) == 0;) {
    change = Lanes{};
    for (std::size_t i = 0; i < 2; ++i) {
      const Lanes before = grow<corners>(grow<corners>(bits[i], open[i]), open[i]);
      bits[i] = grow<corners>(before, open[i]);
      change |= bits[i] ^ before;
    }
  }
  for (std::size_t i = 0; i < 8; ++i) state.reached[tiles[i]] = bits[i / 4][i % 4];
}
#endif

/// Offers the cells next to a filled tile's own to its neighbours.
template <bool corners>
inline void spill(FloodState& state, TileIndex tile, TileIndex stride) {
  const Word bits = state.reached[tile];
  const Word tall = corners ? bits | step_north(bits) | step_south(bits) : bits;
  const Word wide = corners ? bits | step_east(bits) | step_west(bits) : bits;
  state.offer(tile + 1, cross_east(tall));
  state.offer(tile - 1, cross_west(tall));
  state.offer(tile + stride, cross_south(wide));
  state.offer(tile - stride, cross_north(wide));
  if constexpr (corners) {
    state.offer(tile + stride + 1, cross_south(cross_east(bits)));
    state.offer(tile + stride - 1, cross_south(cross_west(bits)));
    state.offer(tile - stride + 1, cross_north(cross_east(bits)));
    state.offer(tile - stride - 1, cross_north(cross_west(bits)));
  }
}

/// Returns the size of the next wave.
template <bool corners>
inline std::size_t advance_wave(FloodState state, std::span<const TileIndex> wave,
                                TileIndex stride) {
  std::size_t done = 0;
#if LABYRINTH_AVX2
  for (; done + 8 <= wave.size(); done += 8) fill_eight<corners>(state, wave.data() + done);
#endif
  for (const TileIndex tile : wave.subspan(done)) {
    state.reached[tile] = fill_tile<corners>(state.reached[tile], state.open[tile]);
  }
  for (const TileIndex tile : wave) state.is_waiting[tile] = false;
  for (const TileIndex tile : wave) spill<corners>(state, tile, stride);
  return state.waiting_count;
}
