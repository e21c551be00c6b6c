// Breadth-first search, one cell at a time, for maps where a tile's fill would take only a few.
// It works in the field itself. A cell that has not been reached holds infinity, with its open
// headings in the lowest four bits. Read as an integer, that is more than any cost, and no cost has
// those bits. So a visit is a minimum and a table look-up, and never branches on the map.

#include "route/walk/corridor_field.hpp"

#include <cstring>
#include <limits>

#include "grid/places.hpp"
#include "route/sheets/runs.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {
namespace {

constexpr Word no_cost = std::bit_cast<Word>(std::numeric_limits<double>::infinity());
/// Bit i stands for straight_headings[i].
constexpr Word heading_bits = 15;

/// A cell's index times 16, plus the headings that do not lead back to where it was reached from.
using Visit = Word;

struct Flood {
  std::int64_t reached = 0;
  double max_cost = 0;
  /// The cells that cost so much, and perhaps some that were reached sooner.
  std::span<const Visit> last_front;
};

}  // namespace
}  // namespace labyrinth::detail

#define LABYRINTH_KERNEL "route/walk/corridor_field.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {

std::int64_t count_open_squares(const Grid& grid) {
  return LABYRINTH_DISPATCH(open_squares)(free_rows(grid));
}

void fill_corridor_field(const Grid& grid, const Place& from, Field& field, Monitor& monitor) {
  const std::size_t width = grid.width();
  LABYRINTH_DISPATCH(write_headings)(free_rows(grid), field);
  const std::span<double> costs = field.costs();

  List<Visit> visits(monitor);
  for_each_cell(grid, from, [&](Cell cell) {
    visits.push_back(16 * Word{cell.y * width + cell.x} + heading_bits);
  });
  const Flood flood = LABYRINTH_DISPATCH(flood_cells)(costs.data(), width, visits, monitor);
  if (flood.reached < grid.free_cells()) LABYRINTH_DISPATCH(erase_headings)(costs, monitor);

  Cell farthest{grid.width(), 0};
  for (const Visit visit : flood.last_front) {
    const auto index = static_cast<std::size_t>(visit / 16);
    const Cell cell{static_cast<int>(index % width), static_cast<int>(index / width)};
    if (costs[index] == flood.max_cost) farthest = std::min(cell, farthest);
  }
  field.sum_up(flood.reached, farthest, flood.max_cost);
}

}  // namespace labyrinth::detail
