/// Growth inside a tile. `Bits` is one tile, or a vector of them.
template <bool corners, class Bits>
class Growth {
 public:
  explicit Growth(Bits open)
      : open_(open),
        from_west_(open & ~west_column),
        from_east_(open & ~east_column),
        two_from_west_(from_west_ & from_west_ << 1),
        two_from_east_(from_east_ & from_east_ >> 1),
        two_from_north_(open & open << 8),
        two_from_south_(open & open >> 8) {}

  /// Up to two steps sideways, then up to two up or down. Taking two at once shortens the chain of
  /// dependent instructions, which is all that a winding corridor waits for.
  [[nodiscard]] Bits grow(Bits bits) const {
    if constexpr (corners) {
      bits |= (bits & ~east_column) << 1 | (bits & ~west_column) >> 1;
      return (bits | bits << 8 | bits >> 8) & open_;
    } else {
      bits = (bits | (bits << 1 & from_west_) | (bits >> 1 & from_east_)) |
             ((bits << 2 & two_from_west_) | (bits >> 2 & two_from_east_));
      return ((bits | bits << 8 | bits >> 8) & open_) |
             ((bits << 16 & two_from_north_) | (bits >> 16 & two_from_south_));
    }
  }

 private:
  Bits open_;
  Bits from_west_;
  Bits from_east_;
  Bits two_from_west_;
  Bits two_from_east_;
  Bits two_from_north_;
  Bits two_from_south_;
};

#if LABYRINTH_AVX2
using Batch [[gnu::vector_size(32)]] = Word;
inline constexpr std::size_t batch_size = 4;

inline Batch gather(const Word* words, const TileIndex* tiles) {
  return Batch{words[tiles[0]], words[tiles[1]], words[tiles[2]], words[tiles[3]]};
}
inline bool contains(Batch a, Batch b) { return _mm256_testc_si256(__m256i(a), __m256i(b)) != 0; }
inline Batch all_if_full(Batch open) { return Batch(open == all_bits); }
inline Word lane(Batch batch, std::size_t index) { return batch[index]; }
#else
using Batch = Word;
inline constexpr std::size_t batch_size = 1;

inline Batch gather(const Word* words, const TileIndex* tiles) { return words[tiles[0]]; }
inline bool contains(Batch a, Batch b) { return (b & ~a) == 0; }
inline Batch all_if_full(Batch open) { return open == all_bits ? all_bits : 0; }
inline Word lane(Batch batch, std::size_t) { return batch; }
#endif

/// Adds to each tile of a batch the open cells that connect with its reached ones inside it.
template <bool corners>
inline void fill(const FloodState& state, const TileIndex* tiles) {
  const Batch open = gather(state.open, tiles);
  const Growth<corners, Batch> growth(open);
  Batch bits = growth.grow(gather(state.reached, tiles) | all_if_full(open));
  Batch before;
  do {
    before = growth.grow(growth.grow(bits));
    bits = growth.grow(before);
  } while (!contains(before, bits));
  for (std::size_t i = 0; i < batch_size; ++i) {
    state.reached[tiles[i]] = lane(bits, i);
    state.is_waiting[tiles[i]] = false;
  }
}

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

/// Returns the size of the next wave. `wave` has room after it for one more batch.
template <bool corners>
inline std::size_t advance_wave(const FloodState& given, std::span<TileIndex> wave,
                                TileIndex stride) {
  FloodState state{given.open, given.reached, given.is_waiting, given.waiting, 0};
  // Tile 0 is empty, so it can pad the last batch.
  std::fill_n(wave.data() + wave.size(), batch_size - 1, 0);
  for (std::size_t i = 0; i < wave.size(); i += batch_size) fill<corners>(state, &wave[i]);
  for (const TileIndex tile : wave) spill<corners>(state, tile, stride);
  return state.waiting_count;
}
