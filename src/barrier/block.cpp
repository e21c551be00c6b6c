#include "barrier/square.hpp"
#include "grid/access.hpp"

namespace labyrinth {

BlockResult block(const Grid& grid, const Place& from, const Place& to,
                  const BuildOptions& options) {
  using namespace detail;
  check_site(grid, {&from, 1}, to, options);
  Monitor monitor(options.control, cell_count(grid));
  const std::optional<Meeting> meeting = find_meeting(grid, piece_samples(grid, from, monitor),
                                                      piece_samples(grid, to, monitor), monitor);
  if (!meeting) return {Status::already_separated, {}, {}};
  if (!meeting->is_only) return {};
  const Bitmap buildable = buildable_cells(grid, {&from, 1}, to, options, monitor);
  const std::optional<Square> square = bisect_squares(*meeting, buildable, monitor);
  if (!square) return {};
  return {Status::found, square->side, square->at};
}

}  // namespace labyrinth
