// Moves of a whole tile's cells, in one word or in every lane at once.

enum Direction { east, west, south, north };  // In the order of straight_headings.

inline bool any(const Lanes& lanes) {
#if LABYRINTH_AVX2
  const auto bits = reinterpret_cast<__m256i>(lanes);
  return _mm256_testz_si256(bits, bits) == 0;
#else
  return (lanes[0] | lanes[1] | lanes[2] | lanes[3]) != 0;
#endif
}

/// Whether `cells` has any that `others` lacks.
inline bool any_outside(const Lanes& cells, const Lanes& others) {
#if LABYRINTH_AVX2
  return _mm256_testc_si256(reinterpret_cast<__m256i>(others), reinterpret_cast<__m256i>(cells)) ==
         0;
#else
  return any(cells & ~others);
#endif
}

/// Adds 1 to `count` if any_outside(cells, others). Lists grow by this, with no branch.
inline void count_if_outside(std::size_t& count, const Lanes& cells, const Lanes& others) {
#if LABYRINTH_AVX2
  // Compilers spend three instructions on what the carry flag gives in one.
  asm("vptest %1, %2; sbb $-1, %0" : "+r"(count) : "x"(cells), "x"(others) : "cc");
#else
  count += any_outside(cells, others) ? 1 : 0;
#endif
}

/// Moves lane i to lane i + count, with zeros behind. `count` may be negative.
template <int count>
Lanes raised(const Lanes& lanes) {
  if constexpr (count >= 0) {
    return __builtin_shufflevector(Lanes{}, lanes, 4 - count, 5 - count, 6 - count, 7 - count);
  } else {
    return __builtin_shufflevector(lanes, Lanes{}, -count, 1 - count, 2 - count, 3 - count);
  }
}

constexpr Direction opposite(Direction direction) { return static_cast<Direction>(direction ^ 1); }

template <Direction direction>
TileIndex tile_step(TileIndex stride) {
  return straight_headings[direction].dx + straight_headings[direction].dy * stride;
}

/// Moves cells by `steps`, and drops those that leave the tile.
template <Direction direction, int steps, class Cells>
constexpr Cells within(const Cells& cells) {
  constexpr Word staying = west_column * (0xFF >> steps);
  if constexpr (direction == east) return (cells & staying) << steps;
  if constexpr (direction == west) return (cells >> steps) & staying;
  if constexpr (direction == south) return cells << 8 * steps;
  if constexpr (direction == north) return cells >> 8 * steps;
}

/// The cells that within() drops, as cells of the tile that they enter.
template <Direction direction, int steps, class Cells>
Cells beyond(const Cells& cells) {
  return within<opposite(direction), 8 - steps>(cells);
}

/// The cells of a tile that have one of `here` or of `next`, the following tile, `steps` ahead.
template <Direction direction, int steps, class Cells>
Cells ahead(const Cells& here, const Cells& next) {
  return within<opposite(direction), steps>(here) | beyond<opposite(direction), steps>(next);
}

template <Direction direction, int steps>
Word free_ahead(const Tiles& free, TileIndex tile) {
  return ahead<direction, steps>(free[tile], free[tile + tile_step<direction>(free.stride())]);
}

/// `cells`, and the free cells in line ahead of them up to a wall or the tile's edge.
template <Direction direction, class Cells>
Cells sweep(Cells cells, Word free) {
  const Word free_2 = free & within<direction, 1>(free);
  const Word free_4 = free_2 & within<direction, 2>(free_2);
  cells |= within<direction, 1>(cells) & free;
  cells |= within<direction, 2>(cells) & free_2;
  return cells | (within<direction, 4>(cells) & free_4);
}

/// The cells with two free cells in line on either side. From the rest, walking does as well.
template <Direction direction>
Word has_room(const Tiles& free, TileIndex tile) {
  constexpr Direction back = opposite(direction);
  return (free_ahead<direction, 1>(free, tile) & free_ahead<direction, 2>(free, tile)) |
         (free_ahead<back, 1>(free, tile) & free_ahead<back, 2>(free, tile));
}
