// A wall k rows away rules out the centres within half_width[k] columns of it, so a small disc
// gathers and widens the wall rows within its reach, 64 cells at a time. That costs more as the
// radius grows, so a large disc looks up the room at each cell instead.

#include "clearance/disc.hpp"

#include <algorithm>
#include <vector>

#include "clearance/mover.hpp"
#include "clearance/room.hpp"
#include "error/mention.hpp"
#include "grid/access.hpp"
#include "grid/kernels.hpp"
#include "runtime/counted.hpp"

namespace labyrinth::detail {
namespace {

constexpr int most_rows_to_gather = 64;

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
  Bitmap scratch(free.width(), 2, monitor);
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

void keep_roomy(const std::uint32_t* room, std::uint32_t needed, Bitmap& centres,
                Monitor& monitor) {
  Vector<std::uint8_t> fits(centres.width(), monitor);
  for (int y = 0; y < centres.height(); ++y, room += fits.size()) {
    std::transform(room, room + fits.size(), fits.begin(),
                   [needed](std::uint32_t here) { return here >= needed; });
    pack_equal(fits, 1, centres.row(y));
    monitor.advance(centres.words());
  }
}

}  // namespace

Grid Discs::centres(std::int64_t squared_diameter) {
  if (squared_diameter <= 1) return *grid_;
  Bitmap clear(grid_->width(), grid_->height(), *monitor_);
  const std::int64_t shorter = std::min(grid_->width(), grid_->height());
  if (squared_diameter > shorter * shorter) return Access::make_grid(std::move(clear), *monitor_);
  if (squared_diameter <= squared_span(most_rows_to_gather + 1)) {
    gather_rows(free_rows(*grid_), half_widths(squared_diameter), clear, *monitor_);
  } else {
    if (room_.size() == 0) room_ = measure_room(*grid_, *monitor_);
    keep_roomy(room_.data(), static_cast<std::uint32_t>(squared_diameter), clear, *monitor_);
  }
  return Access::make_grid(std::move(clear), *monitor_);
}

Grid disc_positions(const Grid& grid, double radius, Monitor& monitor) {
  if (!std::isfinite(radius) || radius < 0) {
    throw Error(Error::Code::bad_option, mention("radius") + " must be a finite number, 0 or more");
  }
  radius = std::min<double>(radius, max_side);
  auto squared_diameter = static_cast<std::int64_t>(4 * radius * radius * (1 - 1e-15));
  while (radius_of(squared_diameter) < radius) ++squared_diameter;
  return Discs(grid, monitor).centres(squared_diameter);
}

}  // namespace labyrinth::detail
