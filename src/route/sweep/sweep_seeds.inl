// The moves that raise the key: slides, and jumps away from the goal.

inline Word in_any_lane(const Lanes& cells) { return cells[0] | cells[1] | cells[2] | cells[3]; }

/// Files the end of a slide or a jump, whose key is `base` plus the change in distance to the goal.
inline void sow(SweepSearch& search, std::uint32_t sheet_start, Cell from, Cell to, unsigned lanes,
                std::uint32_t base) {
  const std::uint32_t slot = sheet_start + search.free->tile_of(to);
  const int bit = 8 * (to.y & 7) + (to.x & 7);
  lanes &= ~simd::lanes_with_bit(search.seen[slot].cells, bit) & 15;
  if (lanes == 0) return;
  const std::uint32_t key = base + manhattan(to, search.goal) - manhattan(from, search.goal);
  if (search.leaves_out(search.least_cost(slot, key))) return;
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
          simd::lanes_with_bit(jumpers, bit) << walls, search.key + 1 + walls);
    });
  });
}

/// The cells that should slide along one axis: those with no cheaper neighbour on their run.
template <Direction forward>
Lanes sliders_of(const SweepSearch& search, const Front& front) {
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
  const Lanes starts = front.cells & ~seen[search.sheet_size].cells &
                       ~cheaper_behind.template operator()<forward>() &
                       ~cheaper_behind.template operator()<opposite(forward)>();
  return any(starts) ? starts & has_room<forward>(*search.free, front.site.tile()) : starts;
}

inline void file_sliders(SweepSearch& search, const Front& front) {
  const auto due_for = [&](int longest) { return search.key + 1 + search.slide_gain - longest; };
  // No slide does better than to be there already, as many steps sooner as it is long.
  const auto is_too_short = [&](int longest) {
    return search.leaves_out(
        search.least_cost(front.site.slot() + search.sheet_size, due_for(longest)));
  };
  const int longest_across = search.savings.longest_slide(front.site.tile(), 0);
  const int longest_down = search.savings.longest_slide(front.site.tile(), 1);
  if (is_too_short(std::max(longest_across, longest_down))) return;
  const auto file = [&](const Lanes& cells, int longest, unsigned axes) {
    if (!any(cells) || is_too_short(longest)) return;
    const std::uint32_t due = due_for(longest);
    search.sliders.file(
        due & (search.sliders.holes() - 1),
        {{cells[0], cells[1], cells[2], cells[3]}, front.site.slot(), search.key, axes});
  };
  const Lanes across = sliders_of<east>(search, front);
  const Lanes down = sliders_of<south>(search, front);
  // Short slides are the many, and are seldom made, so both axes share one entry.
  constexpr int short_slide = 32;
  if (const int longest = std::max(longest_across, longest_down); longest < short_slide) {
    file(across | down, longest, 3);
  } else {
    file(across, longest_across, 1);
    file(down, longest_down, 2);
  }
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
        sow(search, sliders.slot - tile + search.sheet_size, cell, *end,
            simd::lanes_with_bit(starts, bit), sliders.key + 1 + search.slide_gain);
      }
    };
    slide(straight_headings[forward]);
    slide(straight_headings[opposite(forward)]);
  });
}
