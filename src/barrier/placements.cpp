#include <algorithm>
#include <functional>
#include <string>

#include "barrier/positions.hpp"
#include "error/mention.hpp"
#include "grid/access.hpp"
#include "grid/flood.hpp"

namespace labyrinth {
namespace detail {
namespace {

constexpr std::size_t few_starts = 8;

/// Whether one pass for all is quicker than a search for each start. A pass takes time for each
/// wall face, and a search for each word of cells.
bool repays_one_pass(const Bitmap& free, std::size_t starts) {
  constexpr std::uint64_t words_a_face = 10;
  if (starts <= few_starts) return false;
  std::uint64_t faces = 0;
  for (int y = 0; y < free.height(); ++y) {
    for (const Word cells : std::span(free.row(y), free.words()))
      faces += std::popcount(cells ^ cells << 1);
  }
  return std::uint64_t{starts - few_starts} * free.words() * free.height() > words_a_face * faces;
}

/// Notes the positions that cut all of `starts` off from `goals`. False if they are cut off
/// already.
bool search_from(const Grid& grid, Vector<Cell> starts, const Vector<Cell>& goals,
                 Positions& positions, Monitor& monitor) {
  const auto [width, height] = positions.footprint();
  const bool can_smear = std::max(width, height) <= longest_smear;
  if (can_smear && starts.size() == 1 && goals.size() == 1) {
    return smear_shores(free_rows(grid), starts.front(), goals.front(), positions, monitor);
  }
  const std::optional<Meeting> meeting = find_meeting(grid, std::move(starts), goals, monitor);
  if (meeting && meeting->is_only) bisect_positions(*meeting, positions, monitor);
  return meeting.has_value();
}

/// As search_from for each of `starts` alone, with one pass for all those of a region.
bool search_from_each(const Grid& grid, Vector<Cell> starts, const Vector<Cell>& goals,
                      Positions& positions, Monitor& monitor) {
  while (repays_one_pass(free_rows(grid), starts.size())) {
    Flood flood(free_tiles(grid), monitor);
    flood.seed(starts.back());
    flood.run();
    const auto is_elsewhere = [&](Cell cell) { return !flood.reached().test(cell); };
    Meeting meeting{flood.reached().to_rows(monitor), starts, goals};
    meeting.each = true;
    std::erase_if(meeting.from, is_elsewhere);
    std::erase_if(meeting.to, is_elsewhere);
    if (meeting.to.empty()) return false;
    bisect_positions(meeting, positions, monitor);
    std::erase_if(starts, std::not_fn(is_elsewhere));
  }
  return std::ranges::all_of(starts, [&](Cell start) {
    return search_from(grid, {1, start, monitor}, goals, positions, monitor);
  });
}

bool search(const Grid& grid, std::span<const Place> starts, const Place& to, Positions& positions,
            Monitor& monitor) {
  const Vector<Cell> goals = piece_samples(grid, to, monitor);
  Vector<Cell> of_one_piece(monitor);
  for (const Place& start : starts) {
    Vector<Cell> pieces = piece_samples(grid, start, monitor);
    if (pieces.size() == 1) {
      of_one_piece.push_back(pieces.front());
    } else if (!search_from(grid, std::move(pieces), goals, positions, monitor)) {
      return false;
    }
  }
  return search_from_each(grid, std::move(of_one_piece), goals, positions, monitor);
}

PlacementsResult find_placements(const Grid& grid, std::span<const Place> starts, const Place& to,
                                 Size footprint, const BuildOptions& options) {
  check_site(grid, starts, to, options);
  if (footprint.width < 1 || footprint.height < 1) {
    throw Error(Error::Code::bad_option,
                mention("footprint") + " is " + std::to_string(footprint.width) + " by " +
                    std::to_string(footprint.height) + ", but needs at least one cell");
  }
  Monitor monitor(options.control, cell_count(grid) * std::min(starts.size(), few_starts));
  Positions positions(buildable_cells(grid, starts, to, options, monitor), footprint, monitor);
  if (!search(grid, starts, to, positions, monitor))
    return {Status::already_separated, {}, {}, footprint};

  PlacementsResult result{Status::found, 0, positions.blocking(monitor), footprint};
  result.count = std::ssize(result.blocking);
  if (options.detours) {
    Place from;
    for (const Place& start : starts) from.add(start);
    result.detours = find_detours(grid, from, to, positions.open(), footprint, monitor);
  }
  result.allowed = Access::make_mask(std::move(positions).take_open());
  return result;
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
