#include <algorithm>
#include <string>

#include "barrier/positions.hpp"
#include "error/mention.hpp"
#include "grid/access.hpp"

namespace labyrinth {
namespace detail {
namespace {

/// Notes the positions that cut `start` off from `goals`. False if it is cut off already.
bool search_from(const Grid& grid, const Place& start, const Vector<Cell>& goals,
                 Positions& positions, Monitor& monitor) {
  Vector<Cell> starts = piece_samples(grid, start, monitor);
  const auto [width, height] = positions.footprint();
  const bool can_smear = std::max(width, height) <= longest_smear;
  if (can_smear && starts.size() == 1 && goals.size() == 1) {
    return smear_shores(free_rows(grid), starts.front(), goals.front(), positions, monitor);
  }
  const std::optional<Meeting> meeting = find_meeting(grid, std::move(starts), goals, monitor);
  if (meeting && meeting->is_only) bisect_positions(*meeting, positions, monitor);
  return meeting.has_value();
}

PlacementsResult find_placements(const Grid& grid, std::span<const Place> starts, const Place& to,
                                 Size footprint, const BuildOptions& options) {
  check_site(grid, starts, to, options);
  if (footprint.width < 1 || footprint.height < 1) {
    throw Error(Error::Code::bad_option,
                mention("footprint") + " is " + std::to_string(footprint.width) + " by " +
                    std::to_string(footprint.height) + ", but needs at least one cell");
  }
  Monitor monitor(options.control, cell_count(grid) * std::ssize(starts));
  Positions positions(buildable_cells(grid, starts, to, options, monitor), footprint, monitor);
  const Vector<Cell> goals = piece_samples(grid, to, monitor);
  for (const Place& start : starts) {
    if (!search_from(grid, start, goals, positions, monitor)) {
      return {Status::already_separated, {}, {}, footprint};
    }
  }
  std::vector<Cell> blocking = positions.blocking(monitor);
  return {Status::found, std::ssize(blocking), std::move(blocking), footprint};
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
