// The near side is every narrow square that lies inside a wide one which the start can reach. The
// far side is what narrow squares reach from the goal without entering the near side. Where a
// narrow square steps from one to the other, the wide square round it cannot follow: it is caught
// between two walls that are exactly a narrow square apart. The gap is midway between them.

#include <algorithm>
#include <optional>

#include "clearance/gap.hpp"
#include "grid/flood.hpp"
#include "grid/places.hpp"

namespace labyrinth::detail {
namespace {

/// A narrow square on the near side, and the way to one on the far side.
struct Crossing {
  Cell near;
  Cell heading;
  friend auto operator<=>(const Crossing&, const Crossing&) = default;
};

/// The narrow squares inside the given wide ones.
Tiles squares_inside(const Tiles& wide, const Monitor& monitor) {
  Tiles inside(wide, monitor);
  const auto with_east = [&](TileIndex tile) {
    return wide[tile] | step_east(wide[tile]) | cross_east(wide[tile - 1]);
  };
  for (TileIndex tile = wide.stride() + 1; tile < std::ssize(wide.words()); ++tile) {
    const Word row = with_east(tile);
    inside[tile] = row | step_south(row) | cross_south(with_east(tile - wide.stride()));
  }
  return inside;
}

std::optional<Crossing> first_crossing(const Tiles& near, const Tiles& far) {
  std::optional<Crossing> first;
  const TileIndex stride = near.stride();
  for (TileIndex tile = 0; tile < std::ssize(near.words()); ++tile) {
    if (near[tile] == 0) continue;
    const auto offer = [&](Cell heading, Word far_ahead) {
      for_each_bit(near[tile] & far_ahead, [&](int bit) {
        const Crossing crossing{near.cell_of(tile, bit), heading};
        if (!first || crossing < *first) first = crossing;
      });
    };
    offer({1, 0}, step_west(far[tile]) | cross_west(far[tile + 1]));
    offer({-1, 0}, step_east(far[tile]) | cross_east(far[tile - 1]));
    offer({0, 1}, step_north(far[tile]) | cross_north(far[tile + stride]));
    offer({0, -1}, step_south(far[tile]) | cross_south(far[tile - stride]));
  }
  return first;
}

/// Follows the two lines of cells that flank the crossing square, backwards from just ahead of it,
/// to the first wall on each. Returns the cell midway between the two.
Cell between_flanks(const Grid& grid, int side, const Crossing& crossing) {
  const bool along_x = crossing.heading.x != 0;
  const bool forwards = crossing.heading.x + crossing.heading.y > 0;
  const auto cell_at = [&](int along, int across) {
    if (!forwards) along = side - 1 - along;
    return Cell{crossing.near.x + (along_x ? along : across),
                crossing.near.y + (along_x ? across : along)};
  };
  const auto first_wall = [&](int across) {
    int along = side;
    while (along >= 0 && grid.is_free(cell_at(along, across))) --along;
    return along;
  };
  return cell_at((first_wall(-1) + first_wall(side) + 1) / 2, side / 2);
}

/// With no crossing, the narrow route sets out from a cell of the start where it is already past
/// the near side. Returns the middle of the first such square.
Cell tight_start(const Course& narrow, int side, const Tiles& far, Monitor& monitor) {
  Cell first{far.width(), 0};
  for_each_cell(narrow.positions, narrow.from, [&](Cell cell) {
    monitor.advance(1);
    if (far.test(cell)) first = std::min(first, cell);
  });
  return {first.x + side / 2, first.y + side / 2};
}

}  // namespace

Cell square_gap(const Grid& grid, int side, const Course& narrow, const Course& wide,
                Monitor& monitor) {
  const Tiles& positions = free_tiles(narrow.positions);
  const Tiles near = squares_inside(reachable_from(wide.positions, wide.from, monitor), monitor);
  Tiles beyond(positions, monitor);
  std::ranges::transform(positions.words(), near.words(), beyond.words().begin(),
                         [](Word all, Word taken) { return all & ~taken; });
  Flood far(beyond, monitor);
  far.seed(narrow.positions, narrow.to);
  far.run();
  const std::optional<Crossing> crossing = first_crossing(near, far.reached());
  return crossing ? between_flanks(grid, side, *crossing)
                  : tight_start(narrow, side, far.reached(), monitor);
}

}  // namespace labyrinth::detail
