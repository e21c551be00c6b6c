// A square that separates the ends separates any one piece of each. That simpler question has a
// quick answer, which is the whole answer for ends of one piece and a bound for any others.

#include <algorithm>

#include "barrier/square.hpp"
#include "grid/access.hpp"
#include "grid/flood.hpp"
#include "grid/one_tile.hpp"

namespace labyrinth {
namespace detail {
namespace {

bool separates_every_piece(const Meeting& meeting, const Square& square, Monitor& monitor) {
  Tiles open(meeting.region, monitor);
  for (int y = square.at.y; y < square.at.y + square.side; ++y) {
    for (int x = square.at.x; x < square.at.x + square.side; ++x) {
      open[open.tile_of({x, y})] &= ~Tiles::bit_of({x, y});
    }
    monitor.advance(square.side);
  }
  Flood flood(open, monitor);
  for (const Cell cell : meeting.from) flood.seed(cell);
  flood.run();
  return std::ranges::none_of(meeting.to, [&](Cell cell) { return flood.reached().test(cell); });
}

SquareAnswer smallest_square(const Grid& grid, const Place& from, const Place& to,
                             const BuildOptions& options) {
  Monitor monitor(options.control, cell_count(grid));
  if (is_one_tile(grid)) return try_squares(grid, from, to, options);
  const Bitmap& free = free_rows(grid);
  Vector<Cell> starts = piece_samples(grid, from, monitor);
  Vector<Cell> goals = piece_samples(grid, to, monitor);
  if (is_one_cell(from) && is_one_cell(to) && options.no_build.empty() && options.margin == 0) {
    return span_shores(free, nullptr, starts.front(), goals.front(), monitor);
  }
  const Bitmap buildable = buildable_cells(grid, {&from, 1}, to, options, monitor);
  if (starts.size() == 1 && goals.size() == 1) {
    return span_shores(free, &buildable, starts.front(), goals.front(), monitor);
  }

  const std::optional<Meeting> meeting =
      find_meeting(grid, std::move(starts), std::move(goals), monitor);
  if (!meeting || !meeting->is_only) return {!meeting, {}};
  const SquareAnswer bound =
      span_shores(free, &buildable, meeting->from.front(), meeting->to.front(), monitor);
  if (!bound.square || separates_every_piece(*meeting, *bound.square, monitor)) return bound;
  return {false, bisect_squares(*meeting, buildable, bound.square->side, monitor)};
}

}  // namespace
}  // namespace detail

BlockResult block(const Grid& grid, const Place& from, const Place& to,
                  const BuildOptions& options) {
  detail::check_site(grid, {&from, 1}, to, options);
  const auto [is_already_separated, square] = detail::smallest_square(grid, from, to, options);
  if (is_already_separated) return {Status::already_separated, {}, {}};
  if (!square) return {Status::impossible, {}, {}};
  return {Status::found, square->side, square->at};
}

}  // namespace labyrinth
