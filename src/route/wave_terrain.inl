// Fills in a tile's Terrain.

/// Marks the jumps in one direction, and returns the cells that have a short one.
template <Direction direction>
Word survey_jumps(const Tiles& free, TileIndex tile, Terrain& terrain) {
  const std::array<Word, short_jump> landing{free_ahead<direction, 2>(free, tile),
                                             free_ahead<direction, 3>(free, tile),
                                             free_ahead<direction, 4>(free, tile)};
  const Word facing_wall = free[tile] & ~free_ahead<direction, 1>(free, tile);
  Word still_over_walls = facing_wall;
  for (int i = 0; i < short_jump; ++i) {
    terrain.jumps[direction][i] = still_over_walls & landing[i];
    still_over_walls &= ~landing[i];
  }
  terrain.long_jump |= still_over_walls;
  return facing_wall & ~still_over_walls;
}

/// A bound on the length of a slide from this tile, which gives up on long ones.
template <Direction direction>
std::uint32_t slide_bound(const Tiles& free, TileIndex tile) {
  constexpr std::uint32_t farthest_look = 64;
  Word sliding = free[tile];
  for (std::uint32_t bound = 7; bound < farthest_look; bound += 8) {
    tile += tile_step<direction>(free.stride());
    sliding = beyond<direction, 1>(sliding) & free[tile];
    if (sliding == 0) return bound;
    if (free[tile] != all_bits) {
      sliding = sweep<direction>(sliding, free[tile]);
    } else {
      sliding = within<direction, 7>(sliding);
    }
  }
  return max_side;
}

[[gnu::noinline]] inline void survey(const WaveState& wave, TileIndex tile, Terrain& terrain) {
  const Tiles& free = *wave.free;
  if (wave.energy > 0) {
    terrain.any_jump =
        survey_jumps<east>(free, tile, terrain) | survey_jumps<west>(free, tile, terrain) |
        survey_jumps<south>(free, tile, terrain) | survey_jumps<north>(free, tile, terrain);
    if (wave.energy > short_jump) terrain.any_jump |= terrain.long_jump;
  }
  terrain.longest_slide = {
      std::max(slide_bound<east>(free, tile), slide_bound<west>(free, tile)),
      std::max(slide_bound<south>(free, tile), slide_bound<north>(free, tile))};
}
