// Walk along the faces with the cells on the right hand. Every loop holds the top face of some
// cell, so scan for top faces that no loop has passed yet, and start a loop at each.

#include "walls/outlines.hpp"

#include <bit>

#include "runtime/append.hpp"

namespace labyrinth::detail {
namespace {

constexpr Cell east{1, 0};
constexpr Cell left_of(Cell heading) { return {heading.y, -heading.x}; }
constexpr Cell right_of(Cell heading) { return {-heading.y, heading.x}; }

/// Whether the cell in front of a corner point, on the given side, is a member.
bool member_ahead(const Bitmap& cells, Cell point, Cell heading, Cell side) {
  const auto index = [](int line, int towards) { return towards > 0 ? line : line - 1; };
  return cells.test(index(point.x, heading.x + side.x), index(point.y, heading.y + side.y));
}

/// Turning right comes first, so that walls which touch at a corner stay joined.
Cell next_heading(const Bitmap& cells, Cell point, Cell heading) {
  if (!member_ahead(cells, point, heading, right_of(heading))) return right_of(heading);
  return member_ahead(cells, point, heading, left_of(heading)) ? left_of(heading) : heading;
}

std::vector<Cell> trace_loop(const Bitmap& cells, Cell start, Bitmap& passed, Reservation& answer,
                             Monitor& monitor) {
  std::vector<Cell> loop;
  Cell point = start;
  Cell heading = east;
  do {
    append(loop, point, answer);
    const Cell straight = heading;
    while (heading == straight) {
      if (heading == east) passed.set(point.x, point.y);
      point = {point.x + heading.x, point.y + heading.y};
      heading = next_heading(cells, point, heading);
      monitor.advance(1);
    }
  } while (point != start || heading != east);
  return loop;
}

}  // namespace

std::vector<std::vector<Cell>> trace_outlines(const Bitmap& cells, Monitor& monitor) {
  Bitmap passed(cells.width(), cells.height(), monitor);
  Reservation answer = monitor.hold(0);
  std::vector<std::vector<Cell>> loops;
  for (int y = 0; y < cells.height(); ++y) {
    for (int word = 0; word < cells.words(); ++word) {
      const Word top_faces = cells.row(y)[word] & ~cells.row(y - 1)[word];
      while (const Word left = top_faces & ~passed.row(y)[word]) {
        const Cell start{64 * word + std::countr_zero(left), y};
        append(loops, trace_loop(cells, start, passed, answer, monitor), answer);
      }
    }
  }
  return loops;
}

}  // namespace labyrinth::detail
