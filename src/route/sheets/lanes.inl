// Moves of a whole tile's cells, in one word or in every lane at once.

enum Direction { east, west, south, north };  // In the order of straight_headings.

using simd::any;
using simd::any_outside;
using simd::count_if_outside;
using simd::raised;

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
