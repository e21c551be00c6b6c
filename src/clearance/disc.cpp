// A wall k rows away rules out the centres within half_width[k] columns of it. A small disc
// gathers and widens the wall rows within its reach, 64 cells at a time. A large one needs only
// the nearest wall in each column, so its cost does not grow with the radius.

#include "clearance/disc.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "clearance/mover.hpp"
#include "grid/access.hpp"
#include "runtime/reservation.hpp"

namespace labyrinth::detail {
namespace {

// About where the two methods cost the same. Up to here, no row widens by a whole word at once.
constexpr int most_rows_to_gather = 96;

/// The square of twice the distance, along one axis, from a centre to a cell this many away.
std::int64_t squared_span(std::int64_t cells) {
  return cells == 0 ? 0 : (2 * cells - 1) * (2 * cells - 1);
}

/// For each row offset at which the disc overlaps a cell, the largest column offset that does.
std::vector<int> half_widths(std::int64_t squared_diameter) {
  int reach = 0;
  while (squared_span(reach + 1) < squared_diameter) ++reach;
  std::vector<int> widths;
  for (int rows = 0, columns = reach; rows <= reach; ++rows) {
    while (squared_span(rows) + squared_span(columns) >= squared_diameter) --columns;
    widths.push_back(columns);
  }
  return widths;
}

/// The cells of a row whose neighbours on both sides are in it too.
void narrow(const Word* row, int words, Word* narrowed) {
  for (int i = 0; i < words; ++i) {
    narrowed[i] = row[i] & (row[i] << 1 | row[i - 1] >> 63) & (row[i] >> 1 | row[i + 1] << 63);
  }
}

void gather_rows(const Bitmap& free, const std::vector<int>& widths, Bitmap& centres,
                 Monitor& monitor) {
  const int reach = widths.front();
  const int words = free.words();
  Bitmap scratch(free.width(), 2);
  for (int y = reach; y < free.height() - reach; ++y) {
    Word* clear = scratch.row(0);
    Word* spare = scratch.row(1);
    std::copy_n(free.row(y), words, clear);
    for (int rows = 0; rows <= reach; ++rows) {
      const Word* above = free.row(y - rows);
      const Word* below = free.row(y + rows);
      Word any = 0;
      for (int i = 0; i < words; ++i) any |= clear[i] &= above[i] & below[i];
      if (any == 0) break;
      for (int width = rows < reach ? widths[rows + 1] : 0; width < widths[rows]; ++width) {
        narrow(clear, words, spare);
        std::swap(clear, spare);
      }
    }
    std::copy_n(clear, words, centres.row(y));
    monitor.advance(std::int64_t{words} * (reach + 1));
  }
}

/// The first wall of a column at or below row y. The map's edge counts.
int next_wall(const Word* column, int y) {
  int word = y / 64;
  Word walls = ~column[word] & all_bits << y % 64;
  while (walls == 0) walls = ~column[++word];
  return 64 * word + std::countr_zero(walls);
}

void sweep_columns(const Grid& grid, std::vector<int> widths, Bitmap& centres, Monitor& monitor) {
  const int reach = widths.front();
  const int width = grid.width();
  const Reservation memory(monitor,
                           Bitmap::bytes_for(grid.height(), width) + 3 * sizeof(int) * width);
  const Bitmap& columns = free_columns(grid);
  widths.push_back(-1);  // A wall out of reach rules out nothing.
  std::vector<int> above(width, -1);
  std::vector<int> below(width, -1);
  std::vector<int> ruled_out(width);
  for (int y = 0; y < grid.height() - reach; ++y) {
    for (int x = 0; x < width; ++x) {
      if (below[x] < y) above[x] = std::exchange(below[x], next_wall(columns.row(x), y));
      ruled_out[x] = widths[std::min({y - above[x], below[x] - y, reach + 1})];
    }
    int west_end = reach - 1;
    for (int x = 0; x < width; ++x) {
      west_end = std::max(west_end, x + ruled_out[x]);
      if (west_end >= x) ruled_out[x] = std::max(ruled_out[x], 0);
    }
    int east_start = width - reach;
    Word clear = 0;
    for (int x = width - 1; x >= 0; --x) {
      east_start = std::min(east_start, x - ruled_out[x]);
      clear = clear << 1 | Word{east_start > x};
      if (x % 64 == 0) centres.row(y)[x / 64] = clear;
    }
    monitor.advance(width);
  }
}

}  // namespace

Grid disc_centres(const Grid& grid, std::int64_t squared_diameter, Monitor& monitor) {
  if (squared_diameter <= 1) return grid;
  Bitmap centres(grid.width(), grid.height());
  const std::int64_t shorter = std::min(grid.width(), grid.height());
  if (squared_diameter <= shorter * shorter) {
    const std::vector<int> widths = half_widths(squared_diameter);
    if (widths.front() <= most_rows_to_gather) {
      gather_rows(free_rows(grid), widths, centres, monitor);
    } else {
      sweep_columns(grid, widths, centres, monitor);
    }
  }
  return Access::make_grid(std::move(centres));
}

Grid disc_positions(const Grid& grid, double radius, Monitor& monitor) {
  if (!std::isfinite(radius) || radius < 0) {
    throw Error("the radius must be a finite number, 0 or more");
  }
  monitor.reserve(Bitmap::bytes_for(grid.width(), grid.height()));
  radius = std::min<double>(radius, max_side);
  auto squared_diameter = static_cast<std::int64_t>(4 * radius * radius * (1 - 1e-15));
  while (radius_of(squared_diameter) < radius) ++squared_diameter;
  return disc_centres(grid, squared_diameter, monitor);
}

}  // namespace labyrinth::detail
