// An exact distance transform, from centres to the walls' squares. Only the nearest wall of each
// column matters to a row. A centre meets it either straight up or down, or at a corner on one of
// the lines between columns. Each line gives a parabola along the row, and the room at a centre
// is the lowest of them.

#include "clearance/room.hpp"

#include <algorithm>
#include <span>

#include "clearance/disc.hpp"
#include "grid/access.hpp"
#include "runtime/counted.hpp"

namespace labyrinth::detail {
namespace {

/// The widest disc whose squared diameter fits 32 bits.
constexpr int widest_disc = 65535;

/// The nearest corner of a wall on the line to the left of column `line`.
struct Corner {
  std::int64_t line;
  std::int64_t squared_rise;

  [[nodiscard]] std::int64_t room_at(std::int64_t x) const {
    const std::int64_t half_cells = 2 * (x - line) + 1;
    return half_cells * half_cells + squared_rise;
  }
};

/// Whether `middle` is nowhere nearer than both of the others.
bool is_hidden(const Corner& left, const Corner& middle, const Corner& right) {
  const std::int64_t before = middle.line - left.line;
  const std::int64_t after = right.line - middle.line;
  return (right.squared_rise - middle.squared_rise) * before +
             4 * (before + after) * before * after <=
         (middle.squared_rise - left.squared_rise) * after;
}

/// Turns each cell's rows to the nearest wall of its column into its room.
void finish_row(std::span<std::uint32_t> row, std::span<Corner> corners) {
  const std::int64_t width = std::ssize(row);
  std::size_t count = 1;
  corners[0] = {0, 0};
  for (std::int64_t line = 1; line <= width; ++line) {
    const Corner next{line, line < width ? squared_span(std::min(row[line - 1], row[line])) : 0};
    while (count > 1 && is_hidden(corners[count - 2], corners[count - 1], next)) --count;
    corners[count++] = next;
  }
  std::size_t best = 0;
  for (std::int64_t x = 0; x < width; ++x) {
    while (best + 1 < count && corners[best + 1].room_at(x) <= corners[best].room_at(x)) ++best;
    row[x] = static_cast<std::uint32_t>(std::min(corners[best].room_at(x), squared_span(row[x])));
  }
}

}  // namespace

Buffer<std::uint32_t> measure_room(const Grid& grid, Monitor& monitor) {
  const Bitmap& free = free_rows(grid);
  const auto width = static_cast<std::size_t>(grid.width());
  // A wall further off than this is never the nearest, and the cap keeps products in range.
  const auto cap = static_cast<std::uint32_t>(std::min(grid.width(), grid.height()));
  if (cap > widest_disc) {
    throw limit_error("a large disc needs a map with one side of at most 65535 cells");
  }
  auto room = monitor.buffer<std::uint32_t>(width * grid.height());
  const auto row = [&](int y) { return room.span().subspan(y * width, width); };

  Vector<std::uint32_t> to_wall(width, monitor);
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      to_wall[x] = free.test(x, y) ? std::min(to_wall[x] + 1, cap) : 0;
    }
    std::ranges::copy(to_wall, row(y).begin());
    monitor.advance(free.words());
  }
  std::ranges::fill(to_wall, 0);
  Vector<Corner> corners(width + 1, monitor);
  for (int y = grid.height() - 1; y >= 0; --y) {
    const std::span cells = row(y);
    for (std::size_t x = 0; x < width; ++x) {
      cells[x] = to_wall[x] = std::min(to_wall[x] + 1, cells[x]);
    }
    finish_row(cells, corners);
    monitor.advance(grid.width() / 8);
  }
  return room;
}

}  // namespace labyrinth::detail
