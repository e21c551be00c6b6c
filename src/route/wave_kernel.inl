// One step of the wave: every front walks, then uses its abilities, and what they reached first
// becomes the next fronts. Walks go first so that an ability counts only where it gains time.
// Few abilities ever do, so each site remembers the cells whose abilities are spent, and a front
// on those only walks.

#include "route/wave_lanes.inl"

/// Adds `cells` to what a site has seen, and lists the site if any are new, without a branch.
inline void arrive(Seen& seen, Site site, const Lanes& cells, Site*& arrivals) {
  const Lanes before = seen.cells;
  seen.cells = before | cells;
  *arrivals = site;
  arrivals += any_outside(cells, before) ? 1 : 0;
}

/// As arrive(), where new cells are rare. Returns whether there were any.
inline bool land(WaveState& wave, Site site, const Lanes& cells) {
  Lanes& seen = wave.seen[site.slot()].cells;
  if (!any_outside(cells, seen)) return false;
  seen |= cells;
  wave.arrivals.push_back(site);
  return true;
}

inline void touch(WaveState& wave, Site site) {
  if (!std::exchange(wave.is_touched[site.slot()], true)) wave.touched.push_back(site);
}

#include "route/wave_jumps.inl"
#include "route/wave_slides.inl"
#include "route/wave_terrain.inl"

inline void walk(WaveState& wave) {
  const Word* const free = wave.free->words().data();
  const Word* const exits = wave.exits.data();
  const std::int64_t stride = wave.free->stride();
  Seen* const seen = wave.seen.data();
  Site* arrivals = wave.arrivals.make_room(5 * wave.fronts.size());
  const Front** const first_leaving = wave.leaving.make_room(wave.fronts.size());
  const Front** leaving = first_leaving;
  for (const Front& front : wave.fronts) {
    const Lanes cells = front.cells;
    const Site site = front.site;
    const Lanes stepped = within<east, 1>(cells) | within<west, 1>(cells) |
                          within<south, 1>(cells) | within<north, 1>(cells);
    arrive(seen[site.slot()], site, stepped & free[site.tile()], arrivals);
    *leaving = &front;
    leaving += any(cells & exits[site.tile()]) ? 1 : 0;
  }
  for (const Front* front : std::span(first_leaving, leaving)) {
    const Lanes cells = front->cells;
    const Site site = front->site;
    const Word* const free_here = free + site.tile();
    Seen* const seen_here = seen + site.slot();
    const auto enter = [&](std::int64_t step, const Lanes& entering) {
      arrive(seen_here[step], site.beside(step), entering & free_here[step], arrivals);
    };
    enter(1, beyond<east, 1>(cells));
    enter(-1, beyond<west, 1>(cells));
    enter(stride, beyond<south, 1>(cells));
    enter(-stride, beyond<north, 1>(cells));
  }
  wave.arrivals.set_end(arrivals);
}

inline Record record_of(const Front& front, std::uint32_t slot, std::uint32_t time) {
  Record record{{}, slot, time};
  std::memcpy(record.cells.data(), &front.cells, sizeof record.cells);
  return record;
}

inline void use_abilities(WaveState& wave, const Front& front) {
  History& history = wave.history[front.site.slot()];
  touch(wave, front.site);
  if (front.site.slot() >= wave.last_slide_slot) history.slid[0] = history.slid[1] = ~Lanes{};
  if (wave.terrain.size() == 0) {
    history.jumped = ~Lanes{};
    return;
  }
  Terrain& terrain = wave.terrain[front.site.tile()];
  if (terrain.longest_slide[0] == 0) survey(wave, front.site.tile(), terrain);
  bool gained = any_outside(front.cells, history.jumped) && jump(wave, front, terrain, history);
  if (any_outside(front.cells, history.slid[0]))
    gained |= slide<east>(wave, front, terrain, history);
  if (any_outside(front.cells, history.slid[1]))
    gained |= slide<south>(wave, front, terrain, history);
  if (wave.tracing && gained)
    wave.departures.push_back(record_of(front, front.site.slot(), wave.time));
}

inline void fill_outbox(WaveState& wave) {
  const std::uint32_t first_slot = wave.last_slide_slot;
  const std::uint32_t time = wave.time;
  Record* records = wave.outbox->make_room(wave.fronts.size());
  for (const Front& front : wave.fronts) {
    const std::uint32_t slot = front.site.slot();
    *records = record_of(front, slot - first_slot, time);
    records += slot >= first_slot ? 1 : 0;
  }
  wave.outbox->set_end(records);
}

/// Slides from the fronts that the inbox holds for this moment. Their own wave walks and jumps.
inline void read_inbox(WaveState& wave) {
  const Record* record = wave.inbox.data();
  const Record* const end = record + wave.inbox.size();
  for (; record != end && record->time == wave.time; ++record) {
    Lanes cells;
    std::memcpy(&cells, record->cells.data(), sizeof cells);
    History& history = wave.history[record->slot];
    if (!any_outside(cells, history.slid[0] & history.slid[1])) continue;
    history.jumped = ~Lanes{};
    wave.seen[record->slot].cells |= cells;
    const auto tile = static_cast<TileIndex>(record->slot % wave.sheet_size);
    use_abilities(wave, {cells, Site(record->slot, tile)});
  }
  wave.inbox = {record, end};
}

/// Returns whether a new front touches `watched`.
inline bool form_fronts(WaveState& wave, const Tiles& watched) {
  const Seen* const seen = wave.seen.data();
  History* const histories = wave.history.data();
  std::uint32_t* const last_front = wave.last_front.data();
  const Word* const watched_cells = watched.words().data();
  const std::uint32_t time = wave.time;
  wave.fronts.clear();
  wave.able.clear();
  Front* fronts = wave.fronts.make_room(wave.arrivals.size());
  const Front** able = wave.able.make_room(wave.arrivals.size());
  Lanes sighted{};
  for (const Site site : wave.arrivals) {
    History& history = histories[site.slot()];
    const Lanes all_seen = seen[site.slot()].cells;
    const Lanes cells = all_seen & ~history.fronted;
    history.fronted = all_seen;
    last_front[site.slot()] = time;
    sighted |= cells & watched_cells[site.tile()];
    *able = fronts;
    able += any_outside(cells, history.jumped & history.slid[0] & history.slid[1]) ? 1 : 0;
    fronts->cells = cells;
    fronts->site = site;
    fronts += any(cells) ? 1 : 0;
  }
  wave.fronts.set_end(fronts);
  wave.able.set_end(able);
  wave.arrivals.clear();
  if (wave.tracing && time % 3 != 0) {
    LanePair* const phases = wave.phases.data();
    for (const Front& front : wave.fronts)
      phases[front.site.slot()].of[time % 3 - 1] |= front.cells;
  }
  return any(sighted);
}

inline bool advance_wave(WaveState& wave, const Tiles& watched, Pause pause) {
  if (!wave.arrivals.empty() && form_fronts(wave, watched)) return true;
  while (wave.time < pause.at_time && pause.after_fronts > 0) {
    if (wave.fronts.empty() && wave.inbox.empty()) break;
    pause.after_fronts -= static_cast<std::int64_t>(wave.fronts.size());
    wave.monitor->advance(static_cast<std::int64_t>(wave.fronts.size()));
    if (wave.outbox != nullptr) fill_outbox(wave);
    walk(wave);
    for (const Front* front : wave.able) use_abilities(wave, *front);
    if (!wave.inbox.empty()) read_inbox(wave);
    ++wave.time;
    if (form_fronts(wave, watched)) return true;
  }
  return false;
}
