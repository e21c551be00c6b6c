// One step of the wave: every front walks, then uses its abilities, and what they reached first
// becomes the next fronts. Walks go first so that an ability counts only where it gains time.

#include "route/wave_lanes.inl"

/// Adds `cells` to what a site has seen, and lists the site if any are new, without a branch.
inline void arrive(Visited* visited, Site site, const Lanes& cells, Site*& arrivals) {
  Lanes& seen = visited[site.slot()].seen;
  *arrivals = site;
  arrivals += any(cells & ~seen) ? 1 : 0;
  seen |= cells;
}

#include "route/wave_abilities.inl"
#include "route/wave_terrain.inl"

inline void walk(WaveState& wave) {
  const Word* const free = wave.free->words().data();
  const TileIndex stride = wave.free->stride();
  Visited* const visited = wave.visited.data();
  Site* arrivals = wave.arrivals.make_room(5 * wave.fronts.size());
  for (const auto [cells, site] : wave.fronts) {
    const auto enter = [&, from = site](TileIndex step, const Lanes& entering) {
      arrive(visited, from.beside(step), entering & free[from.tile() + step], arrivals);
    };
    enter(0, within<east, 1>(cells) | within<west, 1>(cells) | within<south, 1>(cells) |
                 within<north, 1>(cells));
    enter(1, beyond<east, 1>(cells));
    enter(-1, beyond<west, 1>(cells));
    enter(stride, beyond<south, 1>(cells));
    enter(-stride, beyond<north, 1>(cells));
  }
  wave.arrivals.set_end(arrivals);
}

inline void use_abilities(WaveState& wave) {
  for (const Front& front : wave.fronts) {
    Terrain& terrain = wave.terrain[front.site.tile()];
    if (terrain.longest_slide[0] == 0) survey(wave, front.site.tile(), terrain);
    bool gained = false;
    if (terrain.any_jump != 0) {
      if (any(raised<1>(front.cells) & terrain.any_jump))
        gained |= jump_short<0>(wave, front, terrain);
      if (wave.groups > 1) gained |= jump_to_later_groups(wave, front, terrain);
    }
    if (front.site.slot() < wave.slid.size()) gained |= slide_all(wave, front, terrain);
    if (wave.tracing && gained) {
      const Lanes& cells = front.cells;
      wave.departures.push_back(
          {{cells[0], cells[1], cells[2], cells[3]}, front.site.slot(), wave.time});
    }
  }
}

/// Returns whether a new front touches `watched`.
inline bool form_fronts(WaveState& wave, const Tiles& watched) {
  Visited* const visited = wave.visited.data();
  std::uint32_t* const last_front = wave.last_front.data();
  const Word* const watched_cells = watched.words().data();
  const std::uint32_t time = wave.time;
  LanePair* const phases = wave.tracing && time % 3 != 0 ? wave.phases.data() : nullptr;
  wave.fronts.clear();
  Front* fronts = wave.fronts.make_room(wave.arrivals.size());
  Site* touched = wave.touched.make_room(wave.arrivals.size());
  Lanes sighted{};
  for (const Site site : wave.arrivals) {
    Visited& here = visited[site.slot()];
    const Lanes cells = here.seen & ~here.fronted;
    here.fronted = here.seen;
    fronts->cells = cells;
    fronts->site = site;
    fronts += any(cells) ? 1 : 0;
    *touched = site;
    touched += last_front[site.slot()] == 0 ? 1 : 0;
    last_front[site.slot()] = time + 1;
    if (phases != nullptr) phases[site.slot()].of[time % 3 - 1] |= cells;
    sighted |= cells & watched_cells[site.tile()];
  }
  wave.fronts.set_end(fronts);
  wave.touched.set_end(touched);
  wave.arrivals.clear();
  return any(sighted);
}

inline bool advance_wave(WaveState& wave, const Tiles& watched) {
  if (!wave.arrivals.empty() && form_fronts(wave, watched)) return true;
  while (!wave.fronts.empty()) {
    wave.monitor->advance(static_cast<std::int64_t>(wave.fronts.size()));
    walk(wave);
    if (wave.terrain.size() != 0) use_abilities(wave);
    ++wave.time;
    if (form_fronts(wave, watched)) return true;
  }
  return false;
}
