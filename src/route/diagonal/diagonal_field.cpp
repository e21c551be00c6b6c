// Dijkstra's algorithm with no heap. No step costs less than 1, so the cells whose costs share a
// whole part cannot improve each other, and may be settled in any order. No step costs 2, so three
// such buckets are live at once. Until a cell is settled, the field holds its exact Cost.

#include "route/diagonal/diagonal_field.hpp"

#include <bit>

#include "route/cost.hpp"
#include "route/path.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {
namespace {

/// Settled costs are stored negated, so that as integers they lie below every Cost, while
/// infinity lies above.
Cost stored(double entry) { return std::bit_cast<Cost>(entry); }

/// Bits 0 to 2 say which of the cells at x - 1, x and x + 1 are free.
unsigned free_around(const Word* row, int x) {
  const Word* word = row + ((x - 1) >> 6);
  const int shift = (x - 1) & 63;
  return static_cast<unsigned>(word[0] >> shift | (word[1] << 1) << (63 - shift)) & 7;
}

}  // namespace

void fill_diagonal_field(const Grid& grid, const Place& from, std::span<double> field,
                         Monitor& monitor) {
  const Bitmap& free = free_rows(grid);
  const std::ptrdiff_t width = grid.width();
  List<Cell> now(monitor);
  List<Cell> next(monitor);
  List<Cell> after_next(monitor);
  for_each_cell(grid, from, [&](Cell cell) {
    field[cell.y * width + cell.x] = std::bit_cast<double>(Cost{0});
    now.push_back(cell);
  });
  for (Cost next_ends = 2 * straight_cost; !now.empty() || !next.empty();
       next_ends += straight_cost) {
    for (const Cell cell : now) {
      double* const here = &field[cell.y * width + cell.x];
      const Cost cost = stored(*here);
      if (cost < 0) continue;
      *here = -to_double(cost);
      const auto relax = [&](bool allowed, int dx, int dy) {
        const Cost offered = cost + walk_cost({dx, dy});
        if (!allowed || offered >= stored(here[dy * width + dx])) return;
        here[dy * width + dx] = std::bit_cast<double>(offered);
        (offered < next_ends ? next : after_next).push_back({cell.x + dx, cell.y + dy});
      };
      const unsigned level = free_around(free.row(cell.y), cell.x);
      relax((level & 1) != 0, -1, 0);
      relax((level & 4) != 0, 1, 0);
      for (const int dy : {-1, 1}) {
        const unsigned beside = free_around(free.row(cell.y + dy), cell.x);
        if ((beside & 2) == 0) continue;
        relax(true, 0, dy);
        relax((beside & level & 1) != 0, -1, dy);
        relax((beside & level & 4) != 0, 1, dy);
      }
    }
    monitor.advance(static_cast<std::int64_t>(now.size()));
    now.clear();
    swap(now, next);
    swap(next, after_next);
  }
  for (double& cost : field) cost = std::abs(cost);
}

}  // namespace labyrinth::detail
