// The jumps of one front. A function that returns bool says whether it reached anything new.

/// Where a front's jumps land: in its own tile, and in the next one in each direction.
struct Landings {
  Lanes home{};
  Lanes abroad[4]{};

  template <Direction direction, int walls>
  void add(const Lanes& jumpers, const Terrain& terrain) {
    const Lanes able = jumpers & terrain.jumps[direction][walls - 1];
    home |= within<direction, walls + 1>(able);
    abroad[direction] |= beyond<direction, walls + 1>(able);
  }

  template <int walls>
  void add_all(const Lanes& jumpers, const Terrain& terrain) {
    add<east, walls>(jumpers, terrain);
    add<west, walls>(jumpers, terrain);
    add<south, walls>(jumpers, terrain);
    add<north, walls>(jumpers, terrain);
  }
};

/// The short jumps that end in this group of energy levels (`group` 0) or in the next (1).
template <int group>
[[gnu::noinline]] bool jump_short(WaveState& wave, const Front& front, const Terrain& terrain) {
  Landings landings;
  landings.add_all<1>(raised<1 - group * lane_count>(front.cells), terrain);
  landings.add_all<2>(raised<2 - group * lane_count>(front.cells), terrain);
  landings.add_all<3>(raised<3 - group * lane_count>(front.cells), terrain);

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
  enter(0, landings.home);
  enter(1, landings.abroad[east]);
  enter(-1, landings.abroad[west]);
  enter(stride, landings.abroad[south]);
  enter(-stride, landings.abroad[north]);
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
    for_each_bit(front.cells[lane] & terrain.long_jump, [&](int bit) {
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

/// The cells with a jump over `walls` walls that ends, in the same group, where nothing has been.
template <int walls>
Lanes jumpers_to_unseen(const Seen* seen, std::int64_t stride, const Terrain& terrain) {
  const Lanes& here = seen->cells;
  return raised<-walls>(
      (terrain.jumps[east][walls - 1] & ~ahead<east, walls + 1>(here, seen[1].cells)) |
      (terrain.jumps[west][walls - 1] & ~ahead<west, walls + 1>(here, seen[-1].cells)) |
      (terrain.jumps[south][walls - 1] & ~ahead<south, walls + 1>(here, seen[stride].cells)) |
      (terrain.jumps[north][walls - 1] & ~ahead<north, walls + 1>(here, seen[-stride].cells)));
}

inline bool jump(WaveState& wave, const Front& front, const Terrain& terrain, History& history) {
  const Seen* const seen = &wave.seen[front.site.slot()];
  const std::int64_t stride = wave.free->stride();
  history.jumped =
      ~(jumpers_to_unseen<1>(seen, stride, terrain) | jumpers_to_unseen<2>(seen, stride, terrain) |
        jumpers_to_unseen<3>(seen, stride, terrain));
  bool gained = any_outside(front.cells, history.jumped) && jump_short<0>(wave, front, terrain);
  if (wave.groups == 1) return gained;

  const int group = static_cast<int>(front.site.slot() / wave.sheet_size) % wave.groups;
  if (group == wave.groups - 1) return gained;
  history.jumped &= ~terrain.any_jump;
  gained |= jump_short<1>(wave, front, terrain);
  return jump_long(wave, front, terrain, group) || gained;
}
