// The slides and jumps of one front. Each function says whether it reached anything new.

/// Adds `cells` to what a site has seen.
inline bool land(WaveState& wave, Site site, const Lanes& cells) {
  Lanes& seen = wave.visited[site.slot()].seen;
  if (!any(cells & ~seen)) return false;
  seen |= cells;
  wave.arrivals.push_back(site);
  return true;
}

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
[[gnu::always_inline]] inline bool jump_short(WaveState& wave, const Front& front,
                                              const Terrain& terrain) {
  Landings landings;
  landings.add_all<1>(raised<1 - group * lane_count>(front.cells), terrain);
  landings.add_all<2>(raised<2 - group * lane_count>(front.cells), terrain);
  landings.add_all<3>(raised<3 - group * lane_count>(front.cells), terrain);

  const TileIndex stride = wave.free->stride();
  Visited* const visited = wave.visited.data();
  const auto for_each_landing = [&](auto visit) {
    visit(front.site, landings.home);
    visit(front.site.beside(1), landings.abroad[east]);
    visit(front.site.beside(-1), landings.abroad[west]);
    visit(front.site.beside(stride), landings.abroad[south]);
    visit(front.site.beside(-stride), landings.abroad[north]);
  };
  Lanes fresh{};
  for_each_landing([&](Site site, Lanes& cells) {
    // Whatever this group has seen, it saw with less energy than the next group has used.
    if constexpr (group == 1) cells &= ~visited[site.slot()].seen[lane_count - 1];
    fresh |= cells & ~visited[site.slot() + group * wave.sheet_size].seen;
  });
  if (!any(fresh)) return false;

  Site* arrivals = wave.arrivals.make_room(5);
  for_each_landing([&](Site site, const Lanes& cells) {
    arrive(visited, site.above(group * wave.sheet_size), cells, arrivals);
  });
  wave.arrivals.set_end(arrivals);
  return true;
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
            Tiles::bit_of(end) & ~wave.visited[site.slot()].seen[lane_count - 1];
        gained |= land(wave, site.above((lane + walls) / lane_count * wave.sheet_size), cells);
      }
    });
  }
  return gained;
}

/// The jumps that use up this group's energy levels.
[[gnu::noinline]] inline bool jump_to_later_groups(WaveState& wave, const Front& front,
                                                   const Terrain& terrain) {
  const int group = static_cast<int>(front.site.slot() / wave.sheet_size) % wave.groups;
  if (group == wave.groups - 1) return false;
  const bool gained = jump_short<1>(wave, front, terrain);
  return jump_long(wave, front, terrain, group) || gained;
}

/// The cells of a tile from which a step in this direction leaves the map.
template <Direction direction>
Word at_map_edge(const Tiles& free, TileIndex tile) {
  const Cell corner = free.cell_of(tile, 0);
  const int line = direction == east    ? free.width() - 1 - corner.x
                   : direction == west  ? corner.x * 8
                   : direction == south ? free.height() - 1 - corner.y
                                        : corner.y * 8;
  if (line >= 8) return 0;
  return direction == east || direction == west ? west_column << line : north_row << 8 * line;
}

/// Follows `sliding` from tile to tile until every cell has met a wall or the map's edge.
template <Direction direction>
bool slide(WaveState& wave, Site site, Lanes sliding) {
  const Tiles& free = *wave.free;
  const std::uint32_t next_slide = wave.groups * wave.sheet_size;
  bool gained = false;
  for (;;) {
    sliding = sweep<direction>(sliding, free[site.tile()]);
    wave.slid[site.slot()].of[direction / 2] |= sliding;
    if (std::uint32_t& mark = wave.last_front[site.slot()]; mark == 0) {
      mark = 1;
      wave.touched.push_back(site);
    }
    const Word unstopped = free_ahead<direction, 1>(free, site.tile());
    if (Lanes stopped = sliding & ~unstopped & ~wave.visited[site.slot()].seen; any(stopped)) {
      if (wave.edge == Edge::cliff) stopped &= ~at_map_edge<direction>(free, site.tile());
      gained |= land(wave, site.above(next_slide), stopped);
    }
    sliding = beyond<direction, 1>(sliding & unstopped);
    if (!any(sliding)) return gained;
    site = site.beside(tile_step<direction>(free.stride()));
  }
}

/// Slides both ways along one axis, from the cells whose run has not been slid along yet.
template <Direction direction>
[[gnu::noinline]] bool slide_both_ways(WaveState& wave, Site site, const Lanes& starts) {
  const bool gained = slide<direction>(wave, site, starts);
  return slide<opposite(direction)>(wave, site, starts) || gained;
}

inline bool slide_all(WaveState& wave, const Front& front, const Terrain& terrain) {
  // If the next sheet stood on these cells `lead` steps ago, it has since walked to the end of
  // every slide that is no longer than that.
  const std::uint32_t ahead = front.site.slot() + wave.groups * wave.sheet_size;
  const std::uint32_t lead =
      any(front.cells & ~wave.visited[ahead].fronted) ? 0 : wave.time + 2 - wave.last_front[ahead];
  const LanePair& slid = wave.slid[front.site.slot()];
  bool gained = false;
  if (terrain.longest_slide[0] > lead && any(front.cells & ~slid.of[0])) {
    gained |= slide_both_ways<east>(wave, front.site, front.cells & ~slid.of[0]);
  }
  if (terrain.longest_slide[1] > lead && any(front.cells & ~slid.of[1])) {
    gained |= slide_both_ways<south>(wave, front.site, front.cells & ~slid.of[1]);
  }
  return gained;
}
