// Whatever gets through, anything narrower does too. So double the mover until it fails, then
// halve the difference. Each trial is the question that route() would face: the mover's positions
// as a grid, and one flood that stops at the goal.

#include "labyrinth/clearance.hpp"

#include <utility>

#include "clearance/disc.hpp"
#include "clearance/gap.hpp"
#include "clearance/mover.hpp"
#include "clearance/square.hpp"
#include "grid/flood.hpp"
#include "grid/margin.hpp"
#include "grid/places.hpp"
#include "grid/thin.hpp"

namespace labyrinth {
namespace detail {
namespace {

/// One mover, by its rank from 1 among all that differ in where they can stand.
struct Trial {
  std::int64_t rank;
  Course course;
};

/// A disc touches a wall at an odd square or the sum of two, so only 1, 2, 9, 10, 17... matter.
std::int64_t squared_diameter_of(std::int64_t rank) { return (rank - 1) / 2 * 8 + 2 - rank % 2; }

Course turned(const Course& course) {
  return {detail::turned(course.positions), detail::turned(course.from), detail::turned(course.to)};
}

/// The widest mover that passes and the next, given the narrowest. make(passed, rank) builds the
/// course of a wider mover than `passed`.
template <class Make>
std::pair<Trial, Trial> search(Trial passed, int growth, Make make, Monitor& monitor) {
  std::optional<Trial> failed;
  while (!failed || failed->rank - passed.rank > 1) {
    const std::int64_t rank = failed ? (passed.rank + failed->rank) / 2 : passed.rank * growth;
    Trial trial{rank, make(passed, rank)};
    const auto& [positions, from, to] = trial.course;
    if (has_free_cell(positions, from) && has_free_cell(positions, to) &&
        connected(positions, from, to, monitor)) {
      passed = std::move(trial);
    } else {
      failed = std::move(trial);
    }
  }
  return {std::move(passed), std::move(*failed)};
}

LimitedBy what_stops(const Course& course) {
  if (!has_free_cell(course.positions, course.from)) return LimitedBy::from;
  return has_free_cell(course.positions, course.to) ? LimitedBy::gap : LimitedBy::to;
}

/// The widest square that passes, and the next.
std::pair<Trial, Trial> search_squares(const Course& given, Monitor& monitor) {
  const Grid& grid = given.positions;
  const auto make = [&](const Trial& passed, std::int64_t rank) {
    const int narrower = static_cast<int>(passed.rank);
    const int side = static_cast<int>(rank);
    return Course{
        enlarge_rectangles(passed.course.positions, {narrower, narrower}, {side, side}, monitor),
        rectangles_covering(grid, given.from, {side, side}, monitor),
        rectangles_covering(grid, given.to, {side, side}, monitor)};
  };
  return search({1, given}, 2, make, monitor);
}

std::pair<Trial, Trial> search_discs(const Course& given, Monitor& monitor) {
  Discs discs(given.positions, monitor);
  const auto make = [&](const Trial&, std::int64_t rank) {
    return Course{discs.centres(squared_diameter_of(rank)), given.from, given.to};
  };
  return search({1, given}, 4, make, monitor);
}

ClearanceResult measure(const Course& asked, bool round, Monitor& monitor) {
  const Grid& grid = asked.positions;
  const auto turned_if_tall = [&](const Course& course) {
    return is_tall(grid) ? turned(course) : course;
  };
  const Course given = turned_if_tall(asked);
  ClearanceResult result;
  if (!connected(given.positions, given.from, given.to, monitor)) return result;
  result.status = Status::found;
  const auto [passed, failed] = (round ? search_discs : search_squares)(given, monitor);
  if (round) {
    result.radius = radius_of(squared_diameter_of(passed.rank));
  } else {
    result.side = static_cast<int>(passed.rank);
  }
  result.limited_by = what_stops(failed.course);
  if (result.limited_by != LimitedBy::gap) return result;

  // Ties between gaps go by x, then y, so these are sought upright.
  const Course narrow = turned_if_tall(passed.course);
  const Course wide = turned_if_tall(failed.course);
  result.gap = round ? disc_gap(grid, *result.radius, narrow, wide, monitor)
                     : square_gap(grid, *result.side, narrow, wide, monitor);
  return result;
}

}  // namespace
}  // namespace detail

ClearanceResult clearance(const Grid& grid, const Place& from, const Place& to,
                          const ClearanceOptions& options) {
  using namespace detail;
  check_end(grid, from, "start");
  check_end(grid, to, "goal");
  check_margin(options.margin);
  Monitor monitor(options.control, cell_count(grid) / 2);
  const auto widened = [&](const Place& end) -> Place {
    if (options.margin == 0) return end;
    return Access::make_mask(with_margin(grid, end, options.margin, monitor));
  };
  return measure({grid, widened(from), widened(to)}, options.round, monitor);
}

}  // namespace labyrinth
