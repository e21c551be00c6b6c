// Blocking positions for ends of many pieces, by branch and bound. An area of positions is dropped
// when none of them is open, or when filling all of them at once does not separate. Otherwise it
// is halved, so the work gathers round the map's bottlenecks.

#include "barrier/pieces/separation.hpp"
#include "barrier/positions.hpp"

namespace labyrinth::detail {
namespace {

void search(const Area& area, Separation& separation, Positions& positions) {
  if (!any_cell(positions.open(), area, true)) return;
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
  search(first, separation, positions);
  search(second, separation, positions);
}

}  // namespace

void bisect_positions(const Meeting& meeting, Positions& positions, Monitor& monitor) {
  const Area all{0, 0, meeting.region.width() - positions.footprint().width + 1,
                 meeting.region.height() - positions.footprint().height + 1};
  if (!any_cell(positions.open(), all, true)) return;
  Separation separation(meeting, monitor);
  search(all, separation, positions);
}

}  // namespace labyrinth::detail
