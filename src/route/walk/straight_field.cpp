// A cell's excess is its cost, less its Manhattan distance from an anchor in the start. A step away
// from the anchor keeps the excess and any other adds 2. So the cells of one excess are a flood
// fill that only moves outwards, which takes a whole tile at a time, and open ground is a single
// fill. The field is then written once, in order.

#include "route/walk/straight_field.hpp"

#include <cstring>
#include <limits>

#include "route/sheets/lanes.hpp"
#include "runtime/list.hpp"
#include "runtime/pigeonholes.hpp"

namespace labyrinth::detail {
namespace {

struct Spot {
  TileIndex tile;
  /// The tile's top-left cell.
  Cell corner;
};

struct Seed {
  Word cells;
  Spot spot;
};

struct TileState {
  /// The free cells that have no excess yet, and those of them that the current fill has entered.
  Word open;
  Word entered;
  /// The excess of the tile's first fill, and of its last.
  std::int64_t first;
  std::int64_t last;
};

/// For each cell of a tile: 1 more than its excess over the tile's first, or 0 for none.
using Rises = std::array<std::uint16_t, 64>;

/// Cells whose rise is too great for that.
struct Outlier {
  Seed seed;
  std::int64_t excess;
};

struct Excesses {
  Excesses(const Grid& grid, Cell centre, Monitor& owner)
      : free(&free_tiles(grid)),
        monitor(&owner),
        anchor(centre),
        tiles_across((grid.width() + 7) / 8),
        tiles(owner.buffer<TileState>(free->size())),
        rises(owner.buffer<Rises>(std::uint64_t{tiles_across} * ((grid.height() + 7) / 8))),
        outliers(owner),
        waiting(owner) {
    for (std::size_t tile = 0; tile < tiles.size(); ++tile) tiles[tile].open = free->words()[tile];
  }

  Rises& rises_at(Cell cell) { return rises[(cell.y >> 3) * tiles_across + (cell.x >> 3)]; }

  const Tiles* free;
  Monitor* monitor;
  Cell anchor;
  std::size_t tiles_across;
  Buffer<TileState> tiles;
  Buffer<Rises> rises;
  List<Outlier> outliers;
  /// The tiles that the current fill has entered, in order.
  List<Spot> waiting;
  std::int64_t reached = 0;
};

}  // namespace
}  // namespace labyrinth::detail

#define LABYRINTH_KERNEL "route/walk/straight_field.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {
namespace {

void find_excesses(Excesses& state, const Grid& grid, const Place& from, int spread) {
  Monitor& monitor = *state.monitor;
  Pigeonholes<Cell> starts(spread + 1, monitor);
  for_each_cell(grid, from, [&](Cell cell) { starts.file(manhattan(cell, state.anchor), cell); });
  // By the parity of their excess.
  std::array seeds{List<Seed>(monitor), List<Seed>(monitor)};
  const auto fill = LABYRINTH_DISPATCH(fill_outwards);
  for (std::int64_t excess = -spread; excess <= 0 || !seeds[0].empty() || !seeds[1].empty();
       ++excess) {
    List<Seed>& due = seeds[excess & 1];
    if (excess <= 0) {
      starts.drain(-excess, [&](Cell cell) {
        due.push_back(
            {Tiles::bit_of(cell), {state.free->tile_of(cell), {cell.x & ~7, cell.y & ~7}}});
      });
    }
    if (!due.empty()) fill(state, excess, due);
  }
}

/// Only the tiles whose last fill could have reached the greatest cost are searched for it.
void sum_up(const Excesses& state, Field& field) {
  const Size size = field.size();
  const std::span<const double> costs = field.costs();
  double max_cost = -1;
  Cell farthest;
  const auto for_each_reached = [&](auto visit) {
    for (int y = 0; y < size.height; y += 8) {
      for (int x = 0; x < size.width; x += 8) {
        const TileIndex tile = state.free->tile_of({x, y});
        if (state.tiles[tile].open == (*state.free)[tile]) continue;
        visit(Cell{x, y}, state.tiles[tile].last + manhattan({x + 4, y + 4}, state.anchor));
      }
    }
  };
  std::int64_t highest = std::numeric_limits<std::int64_t>::min();
  for_each_reached([&](Cell, std::int64_t middle) { highest = std::max(highest, middle); });
  for_each_reached([&](Cell corner, std::int64_t middle) {
    // No cell is more than 8 from its tile's middle.
    if (middle + 16 < highest) return;
    const TileIndex tile = state.free->tile_of(corner);
    for_each_bit((*state.free)[tile] & ~state.tiles[tile].open, [&](int bit) {
      const Cell cell{corner.x + bit % 8, corner.y + bit / 8};
      const double cost = costs[static_cast<std::size_t>(cell.y) * size.width + cell.x];
      if (cost < max_cost || (cost == max_cost && cell > farthest)) return;
      max_cost = cost;
      farthest = cell;
    });
  });
  field.sum_up(state.reached, farthest, max_cost);
}

}  // namespace

void fill_straight_field(const Grid& grid, const Place& from, Field& field, Monitor& monitor) {
  const Rect box = bounds_of(grid, from);
  Excesses state(grid, {(box.first.x + box.last.x) / 2, (box.first.y + box.last.y) / 2}, monitor);
  find_excesses(state, grid, from, manhattan(state.anchor, box.last));

  LABYRINTH_DISPATCH(append_costs)(state, field);
  const std::span<double> costs = field.costs();
  const std::size_t width = grid.width();
  for (const Outlier& outlier : state.outliers) {
    for_each_bit(outlier.seed.cells, [&](int bit) {
      const Cell cell = moved(outlier.seed.spot.corner, {bit % 8, bit / 8});
      costs[cell.y * width + cell.x] =
          static_cast<double>(outlier.excess + manhattan(cell, state.anchor));
    });
    monitor.advance(1);
  }
  sum_up(state, field);
}

}  // namespace labyrinth::detail
