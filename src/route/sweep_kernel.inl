// One key of a SweepSearch: gather its seeds, fill towards the goal, then seed the later keys.

#include "route/lanes.inl"

// After the moves that it builds on.
#include "route/jump_masks.inl"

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
  for (const Front& front : search.filled[(search.key + 1) % 3]) {
    Lanes stepped{};
    for_each_direction([&]<Direction direction>() {
      const Site next = front.site.beside(tile_step<direction>(free.stride()));
      seed(next, beyond<direction, 1>(front.cells) & free[next.tile()]);
      stepped |= within<direction, 1>(front.cells);
    });
    seed(front.site, stepped & free[front.site.tile()]);
  }
  search.seeds.drain(search.key % search.seeds.holes(), [&](SweepSearch::Seed one) {
    const Site site(one.slot, static_cast<TileIndex>(one.slot % search.sheet_size));
    seed(site, (((Lanes{} | one.lanes) >> Lanes{0, 1, 2, 3}) & 1) << one.bit);
  });
  return farthest;
}

/// Whether every cell of a site, at the current key, already costs as much as the best route.
inline bool too_costly(const SweepSearch& search, Site site, int ring) {
  if (!search.best_cost) return false;
  const std::int64_t slides_left = search.slides - site.slot() / search.sheet_size;
  const int farthest = 8 * ring + 14;
  return search.start_key + search.key + slides_left * search.slide_gain - farthest >=
         *search.best_cost;
}

/// Closes a site's new cells under the moves towards the goal, and hands on those that leave it.
inline void fill(SweepSearch& search, Site site, int ring) {
  if (too_costly(search, site, ring)) {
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
  search.filled[search.key % 3].push_back({cells, site, search.key});
  for_each_direction([&]<Direction direction>() {
    const int room = headroom<direction>(corner) - 8;
    if (room < 0) return;
    const Site next = site.beside(tile_step<direction>(free.stride()));
    const Lanes entering = beyond<direction, 1>(cells) | jumped_out[direction];
    arrive(search, next, entering & (free[next.tile()] & short_of_goal<direction>(room)),
           [&] { return ring - 1; });
  });
}

/// Bit i says whether lane i holds the cell.
inline unsigned lanes_holding(const Lanes& cells, int bit) {
#if LABYRINTH_AVX2
  return _mm256_movemask_pd(reinterpret_cast<__m256d>(cells << (63 - bit)));
#else
  const Lanes flags = ((cells >> bit) & 1) << Lanes{0, 1, 2, 3};
  return flags[0] | flags[1] | flags[2] | flags[3];
#endif
}

inline Word in_any_lane(const Lanes& cells) { return cells[0] | cells[1] | cells[2] | cells[3]; }

/// Files the end of a slide or a jump, whose key is `base` plus the change in distance to the goal.
inline void sow(SweepSearch& search, std::uint32_t sheet_start, Cell from, Cell to, unsigned lanes,
                std::uint32_t base) {
  const std::uint32_t slot = sheet_start + search.free->tile_of(to);
  const int bit = 8 * (to.y & 7) + (to.x & 7);
  lanes &= ~lanes_holding(search.seen[slot].cells, bit) & 15;
  if (lanes == 0) return;
  const std::uint32_t key = base + manhattan(to, search.goal) - manhattan(from, search.goal);
  search.seeds.file(key & (search.seeds.holes() - 1),
                    {slot, static_cast<std::uint8_t>(bit), static_cast<std::uint8_t>(lanes)});
}

/// The jumps that the fill left out, since they lead away from the goal.
inline void sow_jumps(SweepSearch& search, const Front& front) {
  const JumpMasks& masks = search.ground[front.site.tile()].jumps;
  if (!any(raised<1>(front.cells) & masks.any_short)) return;
  const Lanes jumpers = front.cells & jumpers_to_unseen(&search.seen[front.site.slot()],
                                                        search.free->stride(), masks);
  for_each_bit(in_any_lane(jumpers), [&](int bit) {
    const Cell cell = search.free->cell_of(front.site.tile(), bit);
    unsigned kinds = 0;
    for (int kind = 0; kind < 4 * short_jump; ++kind) {
      kinds |= (masks.over[kind / short_jump][kind % short_jump] >> bit & 1) << kind;
    }
    for_each_bit(kinds, [&](int kind) {
      const int walls = kind % short_jump + 1;
      sow(search, front.site.slot() - front.site.tile(), cell,
          moved(cell, straight_headings[kind / short_jump], walls + 1),
          lanes_holding(jumpers, bit) << walls, search.key + 1 + walls);
    });
  });
}

/// Files the cells that should slide along one axis: those with no cheaper neighbour on their run.
template <Direction forward>
void file_sliders(SweepSearch& search, const Front& front) {
  const Cell corner = corner_of(search, front.site.tile());
  const Seen* const seen = &search.seen[front.site.slot()];
  const Seen* const settled = &search.settled[front.site.slot()];
  // A neighbour costs no more if its key is lower, or is the same and it is farther from the goal.
  const auto cheaper_behind = [&]<Direction direction>() {
    constexpr Direction back = opposite(direction);
    const std::int64_t step = tile_step<back>(search.free->stride());
    const int room = headroom<direction>(corner);
    return ahead<back, 1>(settled->cells, settled[step].cells) |
           (ahead<back, 1>(seen->cells, seen[step].cells) & short_of_goal<direction>(room));
  };
  Lanes starts = front.cells & ~seen[search.sheet_size].cells &
                 ~cheaper_behind.template operator()<forward>() &
                 ~cheaper_behind.template operator()<opposite(forward)>();
  if (!any(starts)) return;
  starts &= has_room<forward>(*search.free, front.site.tile());
  if (!any(starts)) return;
  constexpr unsigned axis = forward / 2;
  const std::uint32_t due =
      search.key + 1 + search.slide_gain - search.reach->longest_from(front.site.tile(), axis);
  search.sliders.file(
      due & (search.sliders.holes() - 1),
      {{starts[0], starts[1], starts[2], starts[3]}, front.site.slot(), search.key, axis});
}

template <Direction forward>
void sow_slides(SweepSearch& search, const SweepSearch::Sliders& sliders) {
  // From the cells that the next sheet has reached by now, it walks anywhere as soon as they slide.
  const auto& [first, second, third, fourth] = sliders.cells;
  const Lanes starts =
      Lanes{first, second, third, fourth} & ~search.seen[sliders.slot + search.sheet_size].cells;
  if (!any(starts)) return;
  const auto tile = static_cast<TileIndex>(sliders.slot % search.sheet_size);
  const Cell corner = search.free->cell_of(tile, 0);
  for_each_bit(in_any_lane(starts), [&](unsigned bit) {
    const Cell cell{corner.x + static_cast<int>(bit % 8), corner.y + static_cast<int>(bit / 8)};
    const auto slide = [&](Heading heading) {
      if (const auto end = search.abilities.slide(cell, heading)) {
        sow(search, sliders.slot - tile + search.sheet_size, cell, *end, lanes_holding(starts, bit),
            sliders.key + 1 + search.slide_gain);
      }
    };
    slide(straight_headings[forward]);
    slide(straight_headings[opposite(forward)]);
  });
}

inline void note_goal(SweepSearch& search, const Front& front) {
  const int bit = std::countr_zero(Tiles::bit_of(search.goal));
  for_each_bit(lanes_holding(front.cells, bit), [&](int lane) {
    const SheetPoint end{static_cast<int>(front.site.slot() / search.sheet_size), lane,
                         search.goal};
    const std::int64_t cost = search.start_key + search.key + search.cost_less_key(end);
    if (search.best_cost && cost >= *search.best_cost) return;
    search.best_cost = cost;
    search.best_end = end;
  });
}

[[gnu::flatten]] inline void run_sweeps(SweepSearch& search) {
  const TileIndex goal_tile = search.free->tile_of(search.goal);
  const std::uint32_t last_sheet = search.slides * search.sheet_size;
  for (; !search.best_cost || search.start_key + search.key < *search.best_cost; ++search.key) {
    List<Front>& filled = search.filled[search.key % 3];
    filled.clear();
    search.sliders.drain(search.key % search.sliders.holes(), [&](const SweepSearch::Sliders& due) {
      (due.axis == 0 ? sow_slides<east>(search, due) : sow_slides<south>(search, due));
    });
    for (int ring = gather_seeds(search); !search.waiting.empty(); --ring) {
      search.waiting.drain(ring, [&](Site site) { fill(search, site, ring); });
    }
    for (const Front& front : filled) {
      if (front.site.tile() == goal_tile) note_goal(search, front);
      sow_jumps(search, front);
      if (front.site.slot() >= last_sheet) continue;
      file_sliders<east>(search, front);
      file_sliders<south>(search, front);
    }
    for (const Front& front : filled) {
      search.settled[front.site.slot()] = search.seen[front.site.slot()];
      if (search.tracing) search.trail.push_back(front);
    }
    search.monitor->advance(4 * std::ssize(filled) + 1);
    if (search.seeds.empty() && search.sliders.empty() && filled.empty() &&
        search.filled[(search.key + 2) % 3].empty())
      return;
  }
}
