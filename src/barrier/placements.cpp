// Every position at which a footprint separates the ends. An area of positions is dropped when the
// footprint fits at none of them, or when filling all of them at once does not separate. Otherwise
// it is halved, so the work gathers round the map's bottlenecks.

#include <algorithm>
#include <string>

#include "barrier/separation.hpp"
#include "grid/access.hpp"

namespace labyrinth {
namespace detail {
namespace {

/// Keeps the cells whose neighbour `step` cells to the east is also a member.
void erode_east(Bitmap& cells, int step) {
  const int words = cells.words();
  const int shift = step % 64;
  for (int y = 0; y < cells.height(); ++y) {
    Word* row = cells.row(y);
    for (int word = 0, far = step / 64; word < words; ++word, ++far) {
      row[word] &= far < words ? row[far] >> shift | row[far + 1] << 1 << (63 - shift) : 0;
    }
  }
}

void erode_south(Bitmap& cells, int step) {
  const int words = cells.words();
  for (int y = 0; y < cells.height(); ++y) {
    Word* row = cells.row(y);
    const Word* far = cells.row(std::min(y + step, cells.height()));
    for (int word = 0; word < words; ++word) row[word] &= far[word];
  }
}

/// The top-left cells at which the footprint lies wholly on `cells`.
Bitmap fitting_positions(Bitmap cells, Size footprint, Monitor& monitor) {
  const auto erode_by_doubling = [&](auto erode, int length) {
    for (int done = 1; done < length; done *= 2) {
      erode(cells, std::min(done, length - done));
      monitor.advance(std::int64_t{cells.words()} * cells.height());
    }
  };
  erode_by_doubling(erode_east, std::min(footprint.width, cells.width() + 1));
  erode_by_doubling(erode_south, std::min(footprint.height, cells.height() + 1));
  return cells;
}

/// Moves the blocking positions in `area` from `untried` to `found`.
void collect(const Area& area, Size footprint, Separation& separation, Bitmap& untried,
             std::vector<Cell>& found, Monitor& monitor) {
  if (!any_cell(untried, area, true)) return;
  const auto [left, top, right, bottom] = area;
  const Area outer{left, top, right - 1 + footprint.width, bottom - 1 + footprint.height};
  const Area inner{right - 1, bottom - 1, left + footprint.width, top + footprint.height};
  if (!separation.possible_within(outer, inner, footprint)) return;
  if (area.width() == 1 && area.height() == 1) {
    untried.reset(left, top);
    monitor.reserve(2 * sizeof(Cell));
    found.push_back({left, top});
    return;
  }
  Area first = area;
  Area second = area;
  if (area.width() >= area.height()) {
    first.right = second.left = (left + right) / 2;
  } else {
    first.bottom = second.top = (top + bottom) / 2;
  }
  collect(first, footprint, separation, untried, found, monitor);
  collect(second, footprint, separation, untried, found, monitor);
}

PlacementsResult find_placements(const Grid& grid, std::span<const Place> starts, const Place& to,
                                 Size footprint, const BuildOptions& options) {
  check_site(grid, starts, to, options);
  if (footprint.width < 1 || footprint.height < 1) {
    throw Error("the footprint is " + std::to_string(footprint.width) + " by " +
                std::to_string(footprint.height) + ", but needs at least one cell");
  }
  Monitor monitor(options.control, cell_count(grid) * std::ssize(starts));
  Bitmap untried =
      fitting_positions(buildable_cells(grid, starts, to, options, monitor), footprint, monitor);
  const Area positions{0, 0, grid.width() - footprint.width + 1,
                       grid.height() - footprint.height + 1};
  const std::vector<Cell> goals = piece_samples(grid, to, monitor);
  std::vector<Cell> found;
  for (const Place& start : starts) {
    const std::uint64_t held = monitor.reserved() - 2 * sizeof(Cell) * found.size();
    const std::optional<Meeting> meeting =
        find_meeting(grid, piece_samples(grid, start, monitor), goals, monitor);
    if (!meeting) return {Status::already_separated, {}, {}, footprint};
    if (meeting->is_only && any_cell(untried, positions, true)) {
      Separation separation(*meeting, monitor);
      collect(positions, footprint, separation, untried, found, monitor);
    }
    monitor.release(monitor.reserved() - held - 2 * sizeof(Cell) * found.size());
  }
  std::ranges::sort(found);
  return {Status::found, std::ssize(found), std::move(found), footprint};
}

}  // namespace
}  // namespace detail

PlacementsResult placements(const Grid& grid, const Place& from, const Place& to, Size footprint,
                            const BuildOptions& options) {
  return detail::find_placements(grid, {&from, 1}, to, footprint, options);
}

PlacementsResult placements_each(const Grid& grid, const std::vector<Place>& starts,
                                 const Place& to, Size footprint, const BuildOptions& options) {
  return detail::find_placements(grid, starts, to, footprint, options);
}

}  // namespace labyrinth
