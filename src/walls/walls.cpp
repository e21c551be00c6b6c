// Sweep, then flood, from the starts. Whatever lies beside a reached cell and is not reached is a
// wall or the map's edge, so the faces are the perimeter of the reached cells: two for each run of
// them along a row or a column. The entrances' faces on the map's edge are then taken off.

#include "labyrinth/walls.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <string>

#include "error/mention.hpp"
#include "grid/kernels.hpp"
#include "grid/places.hpp"
#include "walls/outlines.hpp"
#include "walls/pockets.hpp"
#include "walls/sweeps.hpp"

namespace labyrinth::detail {
namespace {

struct Extent {
  std::int64_t cells;
  std::int64_t faces;
};

}  // namespace
}  // namespace labyrinth::detail

#define LABYRINTH_KERNEL "walls/faces.inl"
#include "simd/each_backend.hpp"

namespace labyrinth {
namespace detail {
namespace {

void check_length(double length, const char* option) {
  if (std::isfinite(length) && length > 0) return;
  throw Error(Error::Code::bad_option, mention(option) + " must be a finite number above 0");
}

/// The faces between a place's cells and the outside of the map, each counted once.
std::int64_t edge_faces(const Grid& grid, const Place& place) {
  const int last_x = grid.width() - 1;
  const int last_y = grid.height() - 1;
  // A row for each side of the map.
  Bitmap sides(std::max(grid.width(), grid.height()), 4);
  for_each_word(grid, place, [&](int y, int word, Word bits) {
    if (y == 0) sides.row(0)[word] |= bits;
    if (y == last_y) sides.row(1)[word] |= bits;
    if (word == 0 && (bits & 1) != 0) sides.set(y, 2);
    if (word == last_x / 64 && (bits >> last_x % 64) != 0) sides.set(y, 3);
  });
  return sides.count();
}

WallsResult survey(const Grid& grid, const Place& from, const WallsOptions& options) {
  Monitor monitor(options.control, cell_count(grid) / 16);
  Bitmap reached = reachable_rows(grid, from, options.entrance, monitor);
  const Extent extent = LABYRINTH_DISPATCH(measure)(reached);

  WallsResult result;
  result.faces = extent.faces;
  if (!options.entrance.empty()) result.faces -= edge_faces(grid, options.entrance);
  result.length = static_cast<double>(result.faces) * options.cell_size;
  result.area = result.length * options.height;
  if (!std::isfinite(result.area))
    throw Error(Error::Code::bad_option,
                mention("cell-size") + " and " + mention("height") + " make too large an area");
  result.reachable_cells = extent.cells;
  result.sealed_cells = grid.free_cells() - extent.cells;
  if (options.outline) result.outlines = trace_outlines(reached, monitor);
  if (options.pockets && result.sealed_cells != 0) {
    result.pockets = find_pockets(free_tiles(grid), reached, monitor);
  }
  result.reachable = Access::make_mask(std::move(reached));
  return result;
}

}  // namespace
}  // namespace detail

WallsResult walls(const Grid& grid, const Place& from, const WallsOptions& options) {
  detail::check_length(options.cell_size, "cell-size");
  detail::check_length(options.height, "height");
  if (!options.entrance.empty()) detail::check_end(grid, options.entrance, "entrance");
  if (!from.empty() || options.entrance.empty()) detail::check_end(grid, from, "start");
  return detail::survey(grid, from, options);
}

}  // namespace labyrinth
