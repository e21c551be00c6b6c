// The jumps of one front. A function that returns bool says whether it reached anything new.

/// The short jumps that end in this group of energy levels (`group` 0) or in the next (1).
template <int group>
[[gnu::noinline]] bool jump_short(WaveState& wave, const Front& front, const Terrain& terrain) {
  const Landings eastward = landings<east, group>(front.cells, terrain.jumps);
  const Landings westward = landings<west, group>(front.cells, terrain.jumps);
  const Landings southward = landings<south, group>(front.cells, terrain.jumps);
  const Landings northward = landings<north, group>(front.cells, terrain.jumps);
  const std::int64_t stride = wave.free->stride();
  const std::int64_t lift = group * wave.sheet_size;
  const Site site = front.site.above(lift);
  Seen* const seen = &wave.seen[site.slot()];
  Sieve<Site> arrivals{wave.arrivals.make_room(5)};
  const auto enter = [&](std::int64_t step, Lanes cells) {
    // Whatever this group has seen, it saw with less energy than the next group has used.
    if constexpr (group == 1) cells &= ~seen[step - lift].cells[lane_count - 1];
    arrive(seen[step], site.beside(step), cells, arrivals);
  };
  enter(0, eastward.home | westward.home | southward.home | northward.home);
  enter(1, eastward.abroad);
  enter(-1, westward.abroad);
  enter(stride, southward.abroad);
  enter(-stride, northward.abroad);
  wave.arrivals.set_end(arrivals.end());
  return arrivals.count > 0;
}

/// The jumps over more than `short_jump` walls, one cell at a time.
inline bool jump_long(WaveState& wave, const Front& front, const Terrain& terrain, int group) {
  const std::uint32_t sheet_start = front.site.slot() - front.site.tile();
  bool gained = false;
  for (int lane = 0; lane < lane_count; ++lane) {
    const int energy_left = (wave.groups - group) * lane_count - 1 - lane;
    if (energy_left <= short_jump) break;
    for_each_bit(front.cells[lane] & terrain.jumps.maybe_long, [&](int bit) {
      const Cell cell = wave.free->cell_of(front.site.tile(), bit);
      for (const Heading heading : straight_headings) {
        const int walls = wave.abilities->jump(cell, heading, energy_left);
        if (walls <= short_jump) continue;
        const Cell end = moved(cell, heading, walls + 1);
        const TileIndex tile = wave.free->tile_of(end);
        const Site site(sheet_start + tile, tile);
        Lanes cells{};
        cells[(lane + walls) % lane_count] =
            Tiles::bit_of(end) & ~wave.seen[site.slot()].cells[lane_count - 1];
        gained |= land(wave, site.above((lane + walls) / lane_count * wave.sheet_size), cells);
      }
    });
  }
  return gained;
}

inline bool jump(WaveState& wave, const Front& front, const Terrain& terrain, History& history) {
  history.jumped =
      ~jumpers_to_unseen(&wave.seen[front.site.slot()], wave.free->stride(), terrain.jumps);
  bool gained = any_outside(front.cells, history.jumped) && jump_short<0>(wave, front, terrain);
  if (wave.groups == 1) return gained;

  const int group = static_cast<int>(front.site.slot() / wave.sheet_size) % wave.groups;
  if (group == wave.groups - 1) return gained;
  history.jumped &= ~(terrain.jumps.any_short | terrain.jumps.maybe_long);
  gained |= jump_short<1>(wave, front, terrain);
  return jump_long(wave, front, terrain, group) || gained;
}
