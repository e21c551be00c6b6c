// Sweep, then flood, from the starts. Whatever lies beside a reached cell and is not reached is a
// wall or the map's edge, so the faces are the perimeter of the reached cells: two for each run of
// them along a row or a column. The entrances' faces on the map's edge are then taken off.

#include "labyrinth/walls.hpp"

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
  Bitmap top_and_bottom(grid.width(), 2);
  Bitmap left_and_right(grid.height(), 2);
  for_each_word(grid, place, [&](int y, int word, Word bits) {
    if (y == 0) top_and_bottom.row(0)[word] |= bits;
    if (y == grid.height() - 1) top_and_bottom.row(1)[word] |= bits;
    if (word == 0 && (bits & 1) != 0) left_and_right.set(y, 0);
    if (word == last_x / 64 && (bits >> last_x % 64) != 0) left_and_right.set(y, 1);
  });
  return top_and_bottom.count() + left_and_right.count();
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
