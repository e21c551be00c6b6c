// One key of a SweepSearch: gather its seeds, fill towards the goal, then seed the later keys.

#include "route/sheets/lanes.inl"

// After the moves that it builds on.
#include "route/sheets/jump_masks.inl"

/// Calls visit.operator()<direction>() for all four.
template <class Visit>
[[gnu::always_inline]] inline void for_each_direction(Visit visit) {
  visit.template operator()<east>();
  visit.template operator()<west>();
  visit.template operator()<south>();
  visit.template operator()<north>();
}

/// A tile's top-left cell, relative to the goal.
inline Cell corner_of(const SweepSearch& search, TileIndex tile) {
  const Cell corner = search.free->cell_of(tile, 0);
  return {corner.x - search.goal.x, corner.y - search.goal.y};
}

/// How far a tile's hindmost cells can go in a direction before they pass the goal.
template <Direction direction>
int headroom(Cell corner) {
  return std::array{-corner.x, corner.x + 7, -corner.y, corner.y + 7}[direction];
}

/// The cells that a move in this direction can enter without passing the goal.
template <Direction direction>
Word short_of_goal(int room) {
  if (room >= 7) return all_bits;
  if constexpr (direction == east) return first_columns(room + 1);
  if constexpr (direction == west) return ~first_columns(7 - room);
  if constexpr (direction == south) return first_rows(room + 1);
  if constexpr (direction == north) return ~first_rows(7 - room);
}

/// Adds cells to the current key. `ring()` gives the site's distance in tiles from the goal.
template <class Ring>
[[gnu::always_inline]] inline void arrive(SweepSearch& search, Site site, const Lanes& cells,
                                          Ring ring) {
  Lanes& seen = search.seen[site.slot()].cells;
  if (!any_outside(cells, seen)) return;
  if (!any_outside(seen, search.settled[site.slot()].cells)) search.waiting.file(ring(), site);
  seen |= cells;
}

/// Returns the distance in tiles of the farthest site reached.
inline int gather_seeds(SweepSearch& search) {
  const Tiles& free = *search.free;
  int farthest = 0;
  const auto seed = [&](Site site, const Lanes& cells) {
    arrive(search, site, cells, [&] {
      const Cell corner = corner_of(search, site.tile());
      const int ring = std::abs((corner.x + 7) >> 3) + std::abs((corner.y + 7) >> 3);
      farthest = std::max(farthest, ring);
      return ring;
    });
  };
  // A walk away from the goal adds 2 to the key. The other walks were part of the fill.
  List<Front>& two_keys_ago = search.filled[search.key % 2];
  for (const Front& front : two_keys_ago) {
    Lanes stepped{};
    for_each_direction([&]<Direction direction>() {
      const Site next = front.site.beside(tile_step<direction>(free.stride()));
      seed(next, beyond<direction, 1>(front.cells) & free[next.tile()]);
      stepped |= within<direction, 1>(front.cells);
    });
    seed(front.site, stepped & free[front.site.tile()]);
  }
  two_keys_ago.clear();
  search.seeds.drain(search.key % search.seeds.holes(), [&](SweepSearch::Seed one) {
    const Site site(one.slot, static_cast<TileIndex>(one.slot % search.sheet_size));
    seed(site, (((Lanes{} | one.lanes) >> Lanes{0, 1, 2, 3}) & 1) << one.bit);
  });
  return farthest;
}

/// Closes a site's new cells under the moves towards the goal, and hands on those that leave it.
inline void fill(SweepSearch& search, Site site, int ring) {
  if (!any(search.settled[site.slot()].cells)) search.touched.push_back(site.slot());
  if (search.leaves_out(search.least_cost(site.slot(), search.key))) {
    search.settled[site.slot()] = search.seen[site.slot()];
    return;
  }
  const Tiles& free = *search.free;
  SweepSearch::Ground& ground = search.ground[site.tile()];
  if (!std::exchange(ground.surveyed, true) && search.energy > 0) {
    ground.jumps = jump_masks(free, site.tile());
  }
  const Cell corner = corner_of(search, site.tile());
  const Word free_here = free[site.tile()];
  const Lanes settled = search.settled[site.slot()].cells;
  Lanes cells = search.seen[site.slot()].cells & ~settled;
  Lanes jumped_out[4]{};
  for (Lanes before{}; any_outside(cells, before);) {
    do {
      before = cells;
      for_each_direction([&]<Direction direction>() {
        const int room = headroom<direction>(corner);
        if (room > 0) cells = sweep<direction>(cells, free_here & short_of_goal<direction>(room));
      });
      cells &= ~settled;
    } while (any_outside(cells, before) && free_here != all_bits);
    before = cells;
    if (ground.jumps.any_short == 0) break;
    for_each_direction([&]<Direction direction>() {
      const int room = headroom<direction>(corner);
      if (room <= 0) return;
      const Landings landed = landings<direction>(before, ground.jumps);
      cells |= landed.home & short_of_goal<direction>(room) & ~settled;
      jumped_out[direction] = landed.abroad;
    });
  }
  search.seen[site.slot()].cells = settled | cells;
  search.filled[search.key % 2].push_back({cells, site, search.key});
  for_each_direction([&]<Direction direction>() {
    const int room = headroom<direction>(corner) - 8;
    if (room < 0) return;
    const Site next = site.beside(tile_step<direction>(free.stride()));
    const Lanes entering = beyond<direction, 1>(cells) | jumped_out[direction];
    arrive(search, next, entering & (free[next.tile()] & short_of_goal<direction>(room)),
           [&] { return ring - 1; });
  });
}

#include "route/sweep/sweep_seeds.inl"

inline void note_goal(SweepSearch& search, const Front& front) {
  const int bit = std::countr_zero(Tiles::bit_of(search.goal));
  for_each_bit(simd::lanes_with_bit(front.cells, bit), [&](int lane) {
    const SheetPoint end{static_cast<int>(front.site.slot() / search.sheet_size), lane,
                         search.goal};
    const std::int64_t cost = search.start_key + search.key + search.cost_less_key(end);
    if (search.best_cost && cost >= *search.best_cost) return;
    search.best_cost = cost;
    search.ceiling = std::min(search.ceiling, cost);
    search.best_end = end;
  });
}

[[gnu::flatten]] inline void run_sweeps(SweepSearch& search) {
  const TileIndex goal_tile = search.free->tile_of(search.goal);
  const std::uint32_t last_sheet = search.slides * search.sheet_size;
  for (; !search.best_cost || search.start_key + search.key < *search.best_cost; ++search.key) {
    search.sliders.drain(search.key % search.sliders.holes(), [&](const SweepSearch::Sliders& due) {
      if ((due.axes & 1) != 0) sow_slides<east>(search, due);
      if ((due.axes & 2) != 0) sow_slides<south>(search, due);
    });
    for (int ring = gather_seeds(search); !search.waiting.empty(); --ring) {
      search.waiting.drain(ring, [&](Site site) { fill(search, site, ring); });
    }
    const List<Front>& filled = search.filled[search.key % 2];
    for (const Front& front : filled) {
      if (front.site.tile() == goal_tile) note_goal(search, front);
      sow_jumps(search, front);
      if (front.site.slot() < last_sheet) file_sliders(search, front);
    }
    for (const Front& front : filled) {
      search.settled[front.site.slot()] = search.seen[front.site.slot()];
      if (search.tracing) search.trail.push_back(front);
    }
    search.monitor->advance(4 * std::ssize(filled) + 1);
    if (search.seeds.empty() && search.sliders.empty() && filled.empty() &&
        search.filled[(search.key + 1) % 2].empty())
      return;
  }
}
