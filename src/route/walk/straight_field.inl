#include "route/sheets/lanes.inl"

/// All that `cells` reach inside `open` by stepping away from the anchor, from which the tile's
/// top-left cell lies at `bearing`.
[[gnu::always_inline]] inline Word closed_outwards(Word cells, Word open, Cell bearing) {
  const Word eastward = open & ~first_columns(1 - bearing.x) & ~west_column;
  const Word westward = open & first_columns(-bearing.x);
  const Word southward = open & ~first_rows(1 - bearing.y);
  const Word northward = open & first_rows(-bearing.y);
  for (;;) {
    // A carry runs east along the open cells, and stops at the next row's first.
    const Word entering = cells << 1 & eastward;
    cells |= entering | (eastward & ~(eastward + entering));
    cells = sweep<west>(cells, westward);
    cells = sweep<north>(sweep<south>(cells, southward), northward);
    const Word onward = (step_east(cells) & eastward) | (step_west(cells) & westward);
    if ((onward & ~cells) == 0) return cells;
  }
}

inline void note_rise(Rises& rises, Word cells, std::uint16_t rise) {
  using Pack = simd::Pack<std::uint16_t>;
  constexpr int size = simd::pack_size<std::uint16_t>;
  const Pack bits = (Pack{} + 1) << simd::lane_numbers<std::uint16_t>();
  for (int first = 0; first < 64; first += size) {
    Pack pack;
    std::memcpy(&pack, &rises[first], sizeof pack);
    pack |=
        reinterpret_cast<Pack>((bits & static_cast<std::uint16_t>(cells >> first)) == bits) & rise;
    std::memcpy(&rises[first], &pack, sizeof pack);
  }
}

/// Lists a tile for the current fill, with no branch, unless it is listed or gains nothing.
[[gnu::always_inline]] inline void enter(TileState& tile, Word cells, TileIndex index,
                                         TileIndex*& waiting) {
  const Word before = tile.entered;
  tile.entered = before | (cells & tile.open);
  *waiting = index;
  waiting += static_cast<int>(before == 0) & static_cast<int>(tile.entered != 0);
}

/// What a fill needs at hand. It lists the tiles that it enters, and the seeds of the excess that
/// is 2 more.
struct Fill {
  std::int64_t excess;
  TileState* tiles;
  Rises* rises;
  TileIndex stride;
  TileIndex* waiting;
  Seed* later;
};

/// `bearing` is the tile's own.
[[gnu::always_inline]] inline void fill_tile(Excesses& state, Fill& fill, TileIndex tile,
                                             Cell bearing) {
  TileState* const here = fill.tiles + tile;
  const Word cells = closed_outwards(std::exchange(here->entered, 0), here->open, bearing);
  here->first = std::min(here->first, fill.excess);
  here->open &= ~cells;
  state.reached += std::popcount(cells);
  if (const std::int64_t rise = fill.excess - here->first + 1; rise <= 0xFFFF) [[likely]] {
    here->highest_rise = static_cast<std::uint16_t>(rise);
    note_rise(fill.rises[here->rises], cells, here->highest_rise);
  } else {
    state.outliers.push_back({{cells, tile}, fill.excess});
  }

  const auto step = [&](bool outwards, Word entering, Heading heading) {
    const TileIndex tiles = heading.dx + heading.dy * fill.stride;
    if (outwards) return enter(here[tiles], entering, tile + tiles, fill.waiting);
    entering &= here[tiles].open;
    *fill.later = {entering, tile + tiles};
    fill.later += entering != 0 ? 1 : 0;
  };
  step(false, step_any(cells), {0, 0});
  step(bearing.x > -8, cross_east(cells), {1, 0});
  step(bearing.x <= 0, cross_west(cells), {-1, 0});
  step(bearing.y > -8, cross_south(cells), {0, 1});
  step(bearing.y <= 0, cross_north(cells), {0, -1});
}

/// Fills from `seeds`, and replaces them with those of the excess that is 2 more.
inline void fill_outwards(Excesses& state, std::int64_t excess, List<Seed>& seeds) {
  constexpr std::size_t batch = 64;
  state.waiting.clear();
  TileIndex* waiting = state.waiting.make_room(seeds.size());
  for (const Seed& seed : seeds) enter(state.tiles[seed.tile], seed.cells, seed.tile, waiting);
  state.waiting.set_end(waiting);
  seeds.clear();
  for (std::size_t done = 0; done < state.waiting.size(); done += batch) {
    Fill fill{excess,
              state.tiles.data(),
              state.rises.data(),
              state.free->stride(),
              state.waiting.make_room(4 * batch),
              seeds.make_room(5 * batch)};
    const TileIndex* const first = &state.waiting[done];
    const TileIndex* next = first;
    for (; next != fill.waiting && next != first + batch; ++next) {
      const Cell bearing{fill.tiles[*next].across, fill.tiles[*next].down};
      // Off the anchor's row and column of tiles only the quadrant matters, so the masks fold away.
      if (bearing.x == 1 && bearing.y == 1) {
        fill_tile(state, fill, *next, {1, 1});
      } else if (bearing.x == 1 && bearing.y == -8) {
        fill_tile(state, fill, *next, {1, -8});
      } else if (bearing.x == -8 && bearing.y == 1) {
        fill_tile(state, fill, *next, {-8, 1});
      } else if (bearing.x == -8 && bearing.y == -8) {
        fill_tile(state, fill, *next, {-8, -8});
      } else {
        fill_tile(state, fill, *next, bearing);
      }
    }
    state.waiting.set_end(fill.waiting);
    seeds.set_end(fill.later);
    state.monitor->advance(4 * (next - first));
  }
}

/// Writes the costs of a whole tile, in rows `pitch` apart. Outliers are left out of reach.
[[gnu::always_inline]] inline void write_tile(const Excesses& state, Cell corner, double* costs,
                                              std::size_t pitch) {
  using Pack = simd::Pack<double>;
  constexpr int size = simd::pack_size<double>;
  const Pack out_of_reach = Pack{} + std::numeric_limits<double>::infinity();
  const TileState& tile = state.tiles[state.free->tile_of(corner)];
  if (tile.first == no_excess) {
    for (int y = 0; y < 8; ++y, costs += pitch) {
      for (int x = 0; x < 8; x += size) std::memcpy(costs + x, &out_of_reach, sizeof(Pack));
    }
    return;
  }
  // What each cell of the anchor's row would cost with a rise of 0.
  Pack bases[8 / size];
  for (int x = 0; x < 8; x += size) {
    const Pack across =
        simd::lane_numbers<double>() + static_cast<double>(corner.x + x - state.anchor.x);
    bases[x / size] = simd::greater(across, -across) + static_cast<double>(tile.first - 1);
  }
  const std::uint16_t* rises = state.rises[tile.rises].data();
  Pack down = Pack{} + static_cast<double>(corner.y - state.anchor.y);
  for (int y = 0; y < 8; ++y, costs += pitch, rises += 8, down += 1) {
    for (int x = 0; x < 8; x += size) {
      const Pack rise = simd::load_as<double>(rises + x);
      const Pack cost = rise + bases[x / size] + simd::greater(down, -down);
      const Pack known = rise == 0 ? out_of_reach : cost;
      std::memcpy(costs + x, &known, sizeof known);
    }
  }
}

inline void write_tiles(const Excesses& state, Field& field) {
  const auto [width, height] = field.size();
  for (int top = 0; top < height; top += 8) {
    const int rows = std::min(8, height - top);
    double* const costs = field.next_rows(rows);
    int left = 0;
    for (; rows == 8 && left + 8 <= width; left += 8) {
      write_tile(state, {left, top}, costs + left, width);
    }
    for (; left < width; left += 8) {
      double whole[8][8];
      write_tile(state, {left, top}, whole[0], 8);
      for (int y = 0; y < rows; ++y) {
        double* const row = costs + std::size_t{1} * y * width + left;
        // A fixed count keeps this from becoming a call.
        for (int x = 0; x < 8; ++x) {
          if (left + x < width) row[x] = whole[y][x];
        }
      }
    }
  }
}
