// Breadth-first search, one cell at a time. In narrow corridors a tile's fill would take only a
// cell or two. No step branches on the map.

#include "route/walk/corridor_field.hpp"

#include "grid/places.hpp"
#include "route/parts/cell_flags.hpp"
#include "route/sheets/runs.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {
namespace {

/// A cell's index in the field, and among the flags, which have a guard round them.
struct Indices {
  std::ptrdiff_t in_field;
  std::ptrdiff_t in_flags;
};

}  // namespace

std::int64_t count_open_squares(const Grid& grid) {
  const Bitmap& free = free_rows(grid);
  std::int64_t squares = 0;
  for (int y = 0; y < free.height(); ++y) {
    const Word* const upper = free.row(y);
    const Word* const lower = free.row(y + 1);
    for (int word = 0; word < free.words(); ++word) {
      squares +=
          std::popcount(starts_of<2>(upper[word] & lower[word], upper[word + 1] & lower[word + 1]));
    }
  }
  return squares;
}

void fill_corridor_field(const Grid& grid, const Place& from, Field& field, Monitor& monitor) {
  const std::ptrdiff_t width = grid.width();
  const std::ptrdiff_t stride = width + 1;
  Buffer<CellFlag> all_flags = open_cell_flags(grid, monitor);
  CellFlag* const flags = all_flags.data() + stride;

  List<Indices> front(monitor);
  List<Indices> next(monitor);
  for_each_cell(grid, from, [&](Cell cell) {
    const Indices spot{cell.y * width + cell.x, cell.y * stride + cell.x};
    if (std::exchange(flags[spot.in_flags], CellFlag::closed) == CellFlag::open)
      front.push_back(spot);
  });
  double* const costs = field.unreached().data();
  std::int64_t reached = 0;
  double cost = 0;
  for (;; ++cost) {
    next.clear();
    Indices* end = next.make_room(4 * front.size());
    for (const Indices spot : front) {
      costs[spot.in_field] = cost;
      const auto step = [&](std::ptrdiff_t in_field, std::ptrdiff_t in_flags) {
        *end = {spot.in_field + in_field, spot.in_flags + in_flags};
        end += static_cast<int>(std::exchange(flags[spot.in_flags + in_flags], CellFlag::closed));
      };
      step(-width, -stride);
      step(-1, -1);
      step(1, 1);
      step(width, stride);
    }
    next.set_end(end);
    reached += std::ssize(front);
    monitor.advance(std::ssize(front));
    if (next.empty()) break;
    std::swap(front, next);
  }
  Cell farthest{grid.width(), 0};
  for (const Indices spot : front) {
    const Cell cell{static_cast<int>(spot.in_field % width),
                    static_cast<int>(spot.in_field / width)};
    farthest = std::min(cell, farthest);
  }
  field.sum_up(reached, farthest, cost);
}

}  // namespace labyrinth::detail
