// One step of the wave: every front walks, then uses its abilities, and what they reached first
// becomes the next fronts. Walks go first so that an ability counts only where it gains time.
// Few abilities ever do, so each site remembers the cells whose abilities are spent, and a front
// on those only walks.

#include "route/sheets/lanes.inl"

// After the moves that it builds on.
#include "route/sheets/jump_masks.inl"

/// Appends to a List that has the room, keeping or dropping each value without a branch.
template <class T>
struct Sieve {
  T* values;
  std::size_t count = 0;

  /// Keeps `value` if any of `cells` lie outside `others`.
  void offer(T value, const Lanes& cells, const Lanes& others) {
    values[count] = value;
    count_if_outside(count, cells, others);
  }
  [[nodiscard]] T* begin() const { return values; }
  [[nodiscard]] T* end() const { return values + count; }
};

/// Adds `cells` to what a site has seen, and lists the site if any are new.
inline void arrive(Seen& seen, Site site, const Lanes& cells, Sieve<Site>& arrivals) {
  const Lanes before = seen.cells;
  seen.cells = before | cells;
  arrivals.offer(site, cells, before);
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

#include "route/wave/wave_jumps.inl"
#include "route/wave/wave_slides.inl"
#include "route/wave/wave_terrain.inl"

/// The walks of `fronts` into the tiles on both sides along one axis.
template <Direction direction>
void walk_out(WaveState& wave, const Sieve<const Front*>& fronts, Sieve<Site>& arrivals) {
  const Word* const free = wave.free->words().data();
  const std::int64_t step = tile_step<direction>(wave.free->stride());
  Seen* const seen = wave.seen.data();
  for (const Front* front : fronts) {
    const Lanes cells = front->cells;
    const Site site = front->site;
    const Word* const free_here = free + site.tile();
    Seen* const seen_here = seen + site.slot();
    arrive(seen_here[step], site.beside(step), beyond<direction, 1>(cells) & free_here[step],
           arrivals);
    arrive(seen_here[-step], site.beside(-step),
           beyond<opposite(direction), 1>(cells) & free_here[-step], arrivals);
  }
}

inline void walk(WaveState& wave) {
  const Word* const free = wave.free->words().data();
  const auto* const inland = wave.inland.data();
  Seen* const seen = wave.seen.data();
  const std::size_t count = wave.fronts.size();
  Sieve<Site> arrivals{wave.arrivals.make_room(5 * count)};
  Sieve<const Front*> going_across{wave.leaving[0].make_room(count)};
  Sieve<const Front*> going_down{wave.leaving[1].make_room(count)};
  for (const Front& front : wave.fronts) {
    const Lanes cells = front.cells;
    const Site site = front.site;
    const Lanes stepped = within<east, 1>(cells) | within<west, 1>(cells) |
                          within<south, 1>(cells) | within<north, 1>(cells);
    arrive(seen[site.slot()], site, stepped & free[site.tile()], arrivals);
    going_across.offer(&front, cells, Lanes{} | inland[site.tile()][0]);
    going_down.offer(&front, cells, Lanes{} | inland[site.tile()][1]);
  }
  walk_out<east>(wave, going_across, arrivals);
  walk_out<south>(wave, going_down, arrivals);
  wave.arrivals.set_end(arrivals.end());
}

inline void use_abilities(WaveState& wave, const Front& front) {
  History& history = wave.history[front.site.slot()];
  touch(wave, front.site);
  if (front.site.slot() >= wave.last_slide_slot) history.slid[0] = history.slid[1] = ~Lanes{};
  Terrain& terrain = wave.terrain[front.site.tile()];
  if (terrain.longest_slide[0] == 0) survey(wave, front.site.tile(), terrain);
  bool gained = any_outside(front.cells, history.jumped) && jump(wave, front, terrain, history);
  if (any_outside(front.cells, history.slid[0]))
    gained |= slide<east>(wave, front, terrain, history);
  if (any_outside(front.cells, history.slid[1]))
    gained |= slide<south>(wave, front, terrain, history);
  if (wave.tracing && gained) wave.departures.push_back({front.cells, front.site, wave.time});
}

inline void fill_outbox(WaveState& wave) {
  const std::uint32_t first_slot = wave.last_slide_slot;
  const std::uint32_t time = wave.time;
  Front* copy = wave.outbox->make_room(wave.fronts.size());
  for (const Front& front : wave.fronts) {
    const Site site = front.site;
    copy->cells = front.cells;
    copy->site = site.below(first_slot);
    copy->time = time;
    copy += site.slot() >= first_slot ? 1 : 0;
  }
  wave.outbox->set_end(copy);
}

/// Slides from the fronts that the inbox holds for this moment. Their own wave walks and jumps.
inline void read_inbox(WaveState& wave) {
  const Front* front = wave.inbox.data();
  const Front* const end = front + wave.inbox.size();
  for (; front != end && front->time == wave.time; ++front) {
    History& history = wave.history[front->site.slot()];
    if (!any_outside(front->cells, history.slid[0] & history.slid[1])) continue;
    history.jumped = ~Lanes{};
    wave.seen[front->site.slot()].cells |= front->cells;
    use_abilities(wave, *front);
  }
  wave.inbox = {front, end};
}

inline void note_first_times(WaveState& wave) {
  LaneTimes* const first_times = wave.first_times.data();
  const std::int64_t stamp = std::int64_t{wave.time} + 1;
  for (const Front& front : wave.fronts) {
    auto& times = first_times[front.site.slot()].of;
    times |= (front.cells != 0) & (times == 0) & stamp;
  }
}

inline void drop_late_lanes(WaveState& wave) {
  for (Front& front : wave.fronts) {
    const std::int64_t time = wave.time - wave.grace[front.site.slot() / wave.sheet_size];
    front.cells &= reinterpret_cast<Lanes>(wave.deadlines[front.site.tile()].of >= time);
  }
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
  Front* const fronts = wave.fronts.make_room(wave.arrivals.size());
  std::size_t count = 0;
  Sieve<const Front*> able{wave.able.make_room(wave.arrivals.size())};
  Lanes sighted{};
  for (const Site site : wave.arrivals) {
    History& history = histories[site.slot()];
    const Lanes all_seen = seen[site.slot()].cells;
    const Lanes before = history.fronted;
    const Lanes cells = all_seen & ~before;
    history.fronted = all_seen;
    last_front[site.slot()] = time;
    sighted |= cells & watched_cells[site.tile()];
    Front& front = fronts[count];
    front.cells = cells;
    front.site = site;
    count_if_outside(count, all_seen, before);
    able.offer(&front, cells, history.jumped & history.slid[0] & history.slid[1]);
  }
  wave.fronts.set_end(fronts + count);
  wave.able.set_end(able.end());
  wave.arrivals.clear();
  if (wave.tracing && time % 3 != 0) {
    LanePair* const phases = wave.phases.data();
    for (const Front& front : wave.fronts)
      phases[front.site.slot()].of[time % 3 - 1] |= front.cells;
  }
  if (wave.first_times.size() != 0) note_first_times(wave);
  // Deadlines are known only to within a tile, so looking more often would gain little.
  if (!wave.deadlines.empty() && time % 8 == 0) drop_late_lanes(wave);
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
