#include "route/sheets/lanes.inl"

/// All that `cells` reach inside `open` by stepping away from the anchor, from which the tile's
/// top-left cell lies at `bearing`.
[[gnu::always_inline]] inline Word closed_outwards(Word cells, Word open, Cell bearing) {
  const Word eastward = open & ~first_columns(1 - bearing.x);
  const Word westward = open & first_columns(-bearing.x);
  const Word southward = open & ~first_rows(1 - bearing.y);
  const Word northward = open & first_rows(-bearing.y);
  for (;;) {
    cells = sweep<west>(sweep<east>(cells, eastward), westward);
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
[[gnu::always_inline]] inline void enter(TileState& tile, Word cells, Spot spot, Spot*& waiting) {
  const Word before = tile.entered;
  tile.entered = before | (cells & tile.open);
  *waiting = spot;
  waiting += static_cast<int>(before == 0) & static_cast<int>(tile.entered != 0);
}

/// `bearing` is the tile's corner relative to the anchor, or any that lies the same way from it.
[[gnu::always_inline]] inline void fill_tile(Excesses& state, Spot spot, Cell bearing,
                                             std::int64_t excess, List<Seed>& inward) {
  TileState* const here = &state.tiles[spot.tile];
  const Word cells = closed_outwards(std::exchange(here->entered, 0), here->open, bearing);
  here->first = here->open == (*state.free)[spot.tile] ? excess : here->first;
  here->last = excess;
  here->open &= ~cells;
  state.reached += std::popcount(cells);
  if (const std::int64_t rise = excess - here->first + 1; rise <= 0xFFFF) {
    note_rise(state.rises_at(spot.corner), cells, static_cast<std::uint16_t>(rise));
  } else {
    state.outliers.push_back({{cells, spot}, excess});
  }

  Spot* waiting = state.waiting.make_room(4);
  Seed* later = inward.make_room(5);
  const TileIndex stride = state.free->stride();
  const auto step = [&](bool outwards, Word entering, Heading heading) {
    const TileIndex tiles = heading.dx + heading.dy * stride;
    const Spot next{spot.tile + tiles, moved(spot.corner, heading, 8)};
    if (outwards) return enter(here[tiles], entering, next, waiting);
    entering &= here[tiles].open;
    *later = {entering, next};
    later += entering != 0 ? 1 : 0;
  };
  step(false, step_any(cells), {0, 0});
  step(bearing.x > -8, cross_east(cells), {1, 0});
  step(bearing.x <= 0, cross_west(cells), {-1, 0});
  step(bearing.y > -8, cross_south(cells), {0, 1});
  step(bearing.y <= 0, cross_north(cells), {0, -1});
  state.waiting.set_end(waiting);
  inward.set_end(later);
}

/// Fills from `seeds`, and replaces them with those of the excess that is 2 more.
inline void fill_outwards(Excesses& state, std::int64_t excess, List<Seed>& seeds) {
  state.waiting.clear();
  Spot* waiting = state.waiting.make_room(seeds.size());
  for (const Seed& seed : seeds) enter(state.tiles[seed.spot.tile], seed.cells, seed.spot, waiting);
  state.waiting.set_end(waiting);
  seeds.clear();
  for (std::size_t done = 0; done < state.waiting.size(); ++done) {
    const Spot spot = state.waiting[done];
    const int x = spot.corner.x - state.anchor.x;
    const int y = spot.corner.y - state.anchor.y;
    // Off the anchor's row and column of tiles only the quadrant matters, so the masks fold away.
    if ((x <= 0 && x > -8) || (y <= 0 && y > -8)) {
      fill_tile(state, spot, {x, y}, excess, seeds);
    } else if (x < 0) {
      y < 0 ? fill_tile(state, spot, {-8, -8}, excess, seeds)
            : fill_tile(state, spot, {-8, 1}, excess, seeds);
    } else {
      y < 0 ? fill_tile(state, spot, {1, -8}, excess, seeds)
            : fill_tile(state, spot, {1, 1}, excess, seeds);
    }
    state.monitor->advance(4);
  }
}

/// Writes the costs of eight cells in a row. `first` is what a cell in the anchor's column would
/// cost with a rise of 0, and the first cell lies `across` from that column.
inline void write_costs(const std::uint16_t* rises, double first, int across, double* costs) {
  using Pack = simd::Pack<double>;
  constexpr int size = simd::pack_size<double>;
  using Narrow [[gnu::vector_size(2 * size)]] = std::uint16_t;
  using Whole [[gnu::vector_size(4 * size)]] = std::int32_t;
  for (int i = 0; i < 8; i += size) {
    Narrow narrow;
    std::memcpy(&narrow, rises + i, sizeof narrow);
    const Pack rise = __builtin_convertvector(__builtin_convertvector(narrow, Whole), Pack);
    const Pack x = simd::lane_numbers<double>() + static_cast<double>(across + i);
    const Pack cost = rise + first + simd::greater(x, -x);
    const Pack known = rise == 0 ? Pack{} + std::numeric_limits<double>::infinity() : cost;
    std::memcpy(costs + i, &known, sizeof known);
  }
}

/// Appends every row. Outliers are left out of reach.
inline void append_costs(Excesses& state, Field& field) {
  constexpr int piece = 512;
  alignas(64) std::array<double, piece> costs{};
  const int width = state.free->width();
  const int anchor = state.anchor.x;
  for (int y = 0; y < state.free->height(); ++y) {
    const int down = std::abs(y - state.anchor.y);
    for (int left = 0; left < width; left += piece) {
      const int count = std::min(piece, width - left);
      const TileState* tile = &state.tiles[state.free->tile_of({left, y})];
      const Rises* rises = &state.rises_at({left, y});
      const Word* free = &state.free->words()[state.free->tile_of({left, y})];
      for (int x = 0; x < count; x += 8, ++tile, ++rises, ++free) {
        if (tile->open == *free) {
          std::fill_n(&costs[x], 8, std::numeric_limits<double>::infinity());
          continue;
        }
        write_costs(&(*rises)[8 * (y % 8)], static_cast<double>(tile->first - 1 + down),
                    left + x - anchor, &costs[x]);
      }
      field.append(std::span(costs).first(count));
    }
  }
}
