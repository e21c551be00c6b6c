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

struct Seed {
  Word cells;
  TileIndex tile;
};

constexpr std::int64_t no_excess = std::numeric_limits<std::int64_t>::max();

/// For each cell of a tile: 1 more than its excess over the tile's first, or 0 for none.
using Rises = std::array<std::uint16_t, 64>;

/// Cells whose rise is too great for that.
struct Outlier {
  Seed seed;
  std::int64_t excess;
};

struct TileState {
  /// The free cells that have no excess yet, and those of them that the current fill has entered.
  Word open;
  Word entered;
  /// The excess of the tile's first fill.
  std::int64_t first;
  /// Its place among the Rises, which only tiles with free cells have.
  std::uint32_t rises;
  std::uint16_t highest_rise;
  /// Where its top-left cell lies from the anchor, but from -8 to 1: any farther is the same.
  std::int8_t across;
  std::int8_t down;
};

struct Excesses {
  Excesses(const Grid& grid, Cell centre, Monitor& owner)
      : free(&free_tiles(grid)),
        monitor(&owner),
        anchor(centre),
        tiles(owner.buffer<TileState>(free->size())),
        outliers(owner),
        waiting(owner) {
    const auto bearing = [](int offset) {
      return static_cast<std::int8_t>(std::clamp(offset, -8, 1));
    };
    std::uint32_t with_cells = 0;
    for (int y = 0; y < grid.height(); y += 8) {
      TileIndex tile = free->tile_of({0, y});
      const std::int8_t down = bearing(y - centre.y);
      for (int x = 0; x < grid.width(); x += 8, ++tile) {
        const Word cells = (*free)[tile];
        tiles[tile] = {cells, 0, no_excess, with_cells, 0, bearing(x - centre.x), down};
        with_cells += cells != 0 ? 1 : 0;
      }
      owner.advance(grid.width() / 16 + 1);
    }
    rises = owner.buffer<Rises>(with_cells);
  }

  const Tiles* free;
  Monitor* monitor;
  Cell anchor;
  Buffer<TileState> tiles;
  Buffer<Rises> rises;
  List<Outlier> outliers;
  /// The tiles that the current fill has entered, in order.
  List<TileIndex> waiting;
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
        due.push_back({Tiles::bit_of(cell), state.free->tile_of(cell)});
      });
    }
    if (!due.empty()) fill(state, excess, due);
  }
}

struct Farthest {
  double cost = -1;
  Cell cell;

  void offer(Cell other, double other_cost) {
    if (other_cost > cost || (other_cost == cost && other < cell)) *this = {other_cost, other};
  }
};

/// Searches only the tiles whose highest rise could have reached the greatest cost.
void find_farthest(const Excesses& state, Field& field, Farthest& farthest) {
  const Size size = field.size();
  const std::span<const double> costs = field.costs();
  const auto for_each_reached = [&](auto visit) {
    for (int y = 0; y < size.height; y += 8) {
      const TileState* tile = &state.tiles[state.free->tile_of({0, y})];
      for (int x = 0; x < size.width; x += 8, ++tile) {
        if (tile->first == no_excess) continue;
        visit(Cell{x, y},
              tile->first + tile->highest_rise + manhattan({x + 4, y + 4}, state.anchor));
      }
      state.monitor->advance(size.width / 32 + 1);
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
      farthest.offer(cell, costs[static_cast<std::size_t>(cell.y) * size.width + cell.x]);
    });
  });
}

}  // namespace

void fill_straight_field(const Grid& grid, const Place& from, Field& field, Monitor& monitor) {
  const Rect box = bounds_of(grid, from);
  Excesses state(grid, {(box.first.x + box.last.x) / 2, (box.first.y + box.last.y) / 2}, monitor);
  find_excesses(state, grid, from, manhattan(state.anchor, box.last));

  LABYRINTH_DISPATCH(write_tiles)(state, field);
  const std::span<double> costs = field.costs();
  const std::size_t width = grid.width();
  Farthest farthest;
  for (const Outlier& outlier : state.outliers) {
    const Cell corner = state.free->cell_of(outlier.seed.tile, 0);
    for_each_bit(outlier.seed.cells, [&](int bit) {
      const Cell cell = moved(corner, {bit % 8, bit / 8});
      const auto cost = static_cast<double>(outlier.excess + manhattan(cell, state.anchor));
      costs[cell.y * width + cell.x] = cost;
      farthest.offer(cell, cost);
    });
    monitor.advance(1);
  }
  find_farthest(state, field, farthest);
  field.sum_up(state.reached, farthest.cell, farthest.cost);
}

}  // namespace labyrinth::detail
