// Blocking positions for ends of many pieces, by branch and bound. An area of positions is dropped
// when none of them lies between two walls, or when filling all of them at once does not separate.
// Otherwise it is halved, so the work gathers round the map's bottlenecks.

#include <utility>

#include "barrier/pieces/separation.hpp"
#include "barrier/positions.hpp"

namespace labyrinth::detail {
namespace {

/// The 64 cells of a row from column `x`, which is from -1 to the width.
Word cells_from(const Bitmap& cells, int x, int y) {
  const Word* word = cells.row(y) + (x >> 6);
  const int shift = x & 63;
  return shift == 0 || x >> 6 == cells.words() ? word[0] >> shift
                                               : word[0] >> shift | word[1] << (64 - shift);
}

/// Of the 64 positions from `first`, those whose rim meets a wall afresh at least twice.
Word between_two_walls(const Bitmap& region, Cell first, Size footprint) {
  Cell at{first.x - 1, first.y - 1};
  Word before = cells_from(region, at.x, at.y);
  Word once = 0;
  Word twice = 0;
  const auto go = [&](int dx, int dy, int steps) {
    for (int step = 0; step <= steps; ++step) {
      at = {at.x + dx, at.y + dy};
      const Word here = cells_from(region, at.x, at.y);
      const Word meets_wall = std::exchange(before, here) & ~here;
      twice |= once & meets_wall;
      once |= meets_wall;
    }
  };
  go(1, 0, footprint.width);
  go(0, 1, footprint.height);
  go(-1, 0, footprint.width);
  go(0, -1, footprint.height);
  return twice;
}

/// The open positions that could split the region at all.
Bitmap candidates_in(const Bitmap& region, const Positions& positions, Monitor& monitor) {
  const Size footprint = positions.footprint();
  Bitmap candidates(region.width(), region.height(), monitor);
  for (int y = 0; y < region.height(); ++y) {
    for (int word = 0; word < region.words(); ++word) {
      const Word open = positions.open().row(y)[word] & region.row(y)[word];
      if (open == 0) continue;
      candidates.row(y)[word] = open & between_two_walls(region, {64 * word, y}, footprint);
      monitor.advance(footprint.width + footprint.height);
    }
  }
  return candidates;
}

void search(const Area& area, const Bitmap& candidates, Separation& separation,
            Positions& positions) {
  if (!any_cell(candidates, area, true)) return;
  const Size footprint = positions.footprint();
  const auto [left, top, right, bottom] = area;
  const Area outer{left, top, right - 1 + footprint.width, bottom - 1 + footprint.height};
  const Area inner{right - 1, bottom - 1, left + footprint.width, top + footprint.height};
  if (!separation.possible_within(outer, inner, footprint)) return;
  if (area.width() == 1 && area.height() == 1) {
    positions.note_blocking({left, top});
    return;
  }
  Area first = area;
  Area second = area;
  if (area.width() >= area.height()) {
    first.right = second.left = (left + right) / 2;
  } else {
    first.bottom = second.top = (top + bottom) / 2;
  }
  search(first, candidates, separation, positions);
  search(second, candidates, separation, positions);
}

}  // namespace

void bisect_positions(const Meeting& meeting, Positions& positions, Monitor& monitor) {
  const Area all{0, 0, meeting.region.width() - positions.footprint().width + 1,
                 meeting.region.height() - positions.footprint().height + 1};
  const Bitmap candidates = candidates_in(meeting.region, positions, monitor);
  if (!any_cell(candidates, all, true)) return;
  Separation separation(meeting, monitor);
  search(all, candidates, separation, positions);
}

}  // namespace labyrinth::detail
