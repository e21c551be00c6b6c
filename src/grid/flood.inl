using simd::Batch;
using simd::batch_size;
using simd::gather;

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

/// Writes the lanes that have any bits from `count` on, and returns the new count.
inline std::size_t append(Offers& offers, std::size_t count, Batch tiles, Batch bits) {
  return count + simd::pack_nonzero(bits, tiles, &offers.bits[count], &offers.tiles[count]);
}

/// Grows a batch of tiles, and appends the unreached cells next to them to the first `count`
/// offers. Returns the new count. The number of steps is fixed, since no branch on it could be
/// predicted: a tile that needs more makes an offer to itself.
template <bool corners>
inline std::size_t visit(const FloodState& state, const TileIndex* first, std::ptrdiff_t stride,
                         Offers& offers, std::size_t count) {
  simd::Indices tiles;
  for (std::size_t i = 0; i < batch_size; ++i) tiles[i] = first[i];
  const Batch open = gather(state.open, tiles);
  const Growth<corners, Batch> growth(open);
  Batch bits = gather(state.reached, tiles) | simd::all_if_full(open);
#pragma GCC unroll 8
  for (int step = 0; step < steps_in_wave; ++step) bits = growth.grow(bits);

  const Batch indices = simd::widen(first);
  const auto spill = [&](std::ptrdiff_t offset, Batch cells) {
    cells &= gather(state.open + offset, tiles) & ~gather(state.reached + offset, tiles);
    count = append(offers, count, indices + static_cast<Word>(offset), cells);
  };
  const Batch beside = bits | (bits & ~east_column) << 1 | (bits & ~west_column) >> 1;
  const Batch tall = corners ? bits | bits << 8 | bits >> 8 : bits;
  const Batch wide = corners ? beside : bits;
  count = append(offers, count, indices, (beside | wide << 8 | wide >> 8) & open & ~bits);
  spill(-stride, wide << 56);
  spill(-1, (tall & west_column) << 7);
  spill(1, (tall & east_column) >> 7);
  spill(stride, wide >> 56);
  if constexpr (corners) {
    spill(-stride - 1, bits << 63);
    spill(-stride + 1, (bits & east_column) >> 7 << 56);
    spill(stride - 1, (bits & west_column) << 7 >> 56);
    spill(stride + 1, bits >> 63);
  }
  for (std::size_t i = 0; i < batch_size; ++i) {
    state.reached[tiles[i]] = simd::lane(bits, i);
    state.is_waiting[tiles[i]] = false;
  }
  return count;
}

/// Returns the size of the next wave. `wave` has room after it for one more batch.
template <bool corners>
inline std::size_t advance_wave(const FloodState& given, std::span<TileIndex> wave,
                                TileIndex stride) {
  if (wave.empty()) return 0;
  FloodState state{given.open, given.reached, given.is_waiting, given.waiting, 0};
  // The last batch is padded with its last tile, which is grown twice to the same end.
  std::fill_n(wave.data() + wave.size(), batch_size - 1, wave.back());
  Offers offers;
  for (std::size_t next = 0; next < wave.size();) {
    const std::size_t end = std::min(next + Offers::most_tiles, wave.size());
    std::size_t count = 0;
    for (; next < end; next += batch_size) {
      count = visit<corners>(state, &wave[next], stride, offers, count);
    }
    for (std::size_t i = 0; i < count; ++i) {
      state.offer(static_cast<TileIndex>(offers.tiles[i]), offers.bits[i]);
    }
  }
  return state.waiting_count;
}

/// A thin wave would leave lanes idle, and end in a mispredicted branch every few tiles. So its
/// tiles are grown one at a time from a queue, which is `wave` with room for longest_trail more,
/// until that widens. Returns how many were visited, and leaves the rest waiting.
inline std::size_t follow_trail(FloodState& given, std::span<TileIndex> wave, TileIndex stride) {
  const Word* open = given.open;
  Word* reached = given.reached;
  TileIndex* head = wave.data();
  TileIndex* tail = head + wave.size();
  const TileIndex* last = head + longest_trail;
  for (const TileIndex tile : wave) given.is_waiting[tile] = false;
  const auto add = [&](std::ptrdiff_t tile, Word cells) {
    const Word fresh = cells & open[tile] & ~reached[tile];
    reached[tile] |= fresh;
    *tail = static_cast<TileIndex>(tile);
    tail += fresh != 0;
  };
  for (; head != tail && head != last && tail - head <= widest_trail; ++head) {
    const std::ptrdiff_t tile = *head;
    const Growth<false, Word> growth(open[tile]);
    Word bits = reached[tile];
#pragma GCC unroll 8
    for (int step = 0; step < steps_on_trail; ++step) bits = growth.grow(bits);
    reached[tile] = bits;
    add(tile - stride, cross_north(bits));
    add(tile + stride, cross_south(bits));
    add(tile - 1, cross_west(bits));
    add(tile + 1, cross_east(bits));
    add(tile, step_any(bits));
  }
  for (const TileIndex tile : std::span(head, tail)) {
    if (!std::exchange(given.is_waiting[tile], true)) given.waiting[given.waiting_count++] = tile;
  }
  return static_cast<std::size_t>(head - wave.data());
}
