// Short jumps, for all of a tile's cells at once.

template <Direction direction>
void add_jumps(const Tiles& free, TileIndex tile, JumpMasks& masks) {
  const std::array<Word, short_jump> landing{free_ahead<direction, 2>(free, tile),
                                             free_ahead<direction, 3>(free, tile),
                                             free_ahead<direction, 4>(free, tile)};
  const Word facing_wall = free[tile] & ~free_ahead<direction, 1>(free, tile);
  Word still_over_walls = facing_wall;
  for (int i = 0; i < short_jump; ++i) {
    masks.over[direction][i] = still_over_walls & landing[i];
    still_over_walls &= ~landing[i];
  }
  masks.any_short |= facing_wall & ~still_over_walls;
  masks.maybe_long |= still_over_walls;
}

inline JumpMasks jump_masks(const Tiles& free, TileIndex tile) {
  JumpMasks masks{};
  add_jumps<east>(free, tile, masks);
  add_jumps<west>(free, tile, masks);
  add_jumps<south>(free, tile, masks);
  add_jumps<north>(free, tile, masks);
  return masks;
}

/// Where jumps end: in their own tile, and in the next.
struct Landings {
  Lanes home;
  Lanes abroad;
};

/// The jumps from `cells` that end in their own group of energy levels (0) or in the next (1).
template <Direction direction, int group = 0>
Landings landings(const Lanes& cells, const JumpMasks& masks) {
  const Lanes over_1 = raised<1 - group * lane_count>(cells) & masks.over[direction][0];
  const Lanes over_2 = raised<2 - group * lane_count>(cells) & masks.over[direction][1];
  const Lanes over_3 = raised<3 - group * lane_count>(cells) & masks.over[direction][2];
  return {
      within<direction, 2>(over_1) | within<direction, 3>(over_2) | within<direction, 4>(over_3),
      beyond<direction, 2>(over_1) | beyond<direction, 3>(over_2) | beyond<direction, 4>(over_3)};
}

template <int walls>
Lanes jumpers_to_unseen_over(const Seen* seen, std::int64_t stride, const JumpMasks& masks) {
  const Lanes& here = seen->cells;
  return raised<-walls>(
      (masks.over[east][walls - 1] & ~ahead<east, walls + 1>(here, seen[1].cells)) |
      (masks.over[west][walls - 1] & ~ahead<west, walls + 1>(here, seen[-1].cells)) |
      (masks.over[south][walls - 1] & ~ahead<south, walls + 1>(here, seen[stride].cells)) |
      (masks.over[north][walls - 1] & ~ahead<north, walls + 1>(here, seen[-stride].cells)));
}

/// The cells with a jump that ends, in the same group, where nothing has been.
inline Lanes jumpers_to_unseen(const Seen* seen, std::int64_t stride, const JumpMasks& masks) {
  return jumpers_to_unseen_over<1>(seen, stride, masks) |
         jumpers_to_unseen_over<2>(seen, stride, masks) |
         jumpers_to_unseen_over<3>(seen, stride, masks);
}
