// Fills in a tile's Terrain.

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
  if (wave.energy > 0) terrain.jumps = jump_masks(free, tile);
  terrain.longest_slide = {
      std::max(slide_bound<east>(free, tile), slide_bound<west>(free, tile)),
      std::max(slide_bound<south>(free, tile), slide_bound<north>(free, tile))};
}
