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
#include "grid/places.hpp"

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

bool can_stand(const Grid& positions, const Place& place) {
  bool any = false;
  for_each_word(positions, place, [&](int, int, Word) { any = true; });
  return any;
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
    if (can_stand(positions, from) && can_stand(positions, to) &&
        connected(positions, from, to, monitor)) {
      passed = std::move(trial);
    } else {
      failed = std::move(trial);
    }
  }
  return {std::move(passed), std::move(*failed)};
}

LimitedBy what_stops(const Course& course) {
  if (!can_stand(course.positions, course.from)) return LimitedBy::from;
  return can_stand(course.positions, course.to) ? LimitedBy::gap : LimitedBy::to;
}

void measure_square(const Course& given, ClearanceResult& result, Monitor& monitor) {
  const Grid& grid = given.positions;
  const auto make = [&](const Trial& passed, std::int64_t rank) {
    const int side = static_cast<int>(rank);
    return Course{
        enlarge_squares(passed.course.positions, static_cast<int>(passed.rank), side, monitor),
        squares_covering(grid, given.from, side, monitor),
        squares_covering(grid, given.to, side, monitor)};
  };
  const auto [narrow, wide] = search({1, given}, 2, make, monitor);
  result.side = static_cast<int>(narrow.rank);
  result.limited_by = what_stops(wide.course);
  if (result.limited_by != LimitedBy::gap) return;
  result.gap = square_gap(grid, *result.side, narrow.course, wide.course, monitor);
}

void measure_disc(const Course& given, ClearanceResult& result, Monitor& monitor) {
  const Grid& grid = given.positions;
  Discs discs(grid, monitor);
  const auto make = [&](const Trial&, std::int64_t rank) {
    return Course{discs.centres(squared_diameter_of(rank)), given.from, given.to};
  };
  const auto [narrow, wide] = search({1, given}, 4, make, monitor);
  result.radius = radius_of(squared_diameter_of(narrow.rank));
  result.limited_by = what_stops(wide.course);
  if (result.limited_by != LimitedBy::gap) return;
  result.gap = disc_gap(grid, *result.radius, narrow.course, wide.course, monitor);
}

}  // namespace
}  // namespace detail

ClearanceResult clearance(const Grid& grid, const Place& from, const Place& to,
                          const ClearanceOptions& options) {
  using namespace detail;
  check_end(grid, from, "start");
  check_end(grid, to, "goal");
  Monitor monitor(options.control, cell_count(grid) / 2);
  ClearanceResult result;
  if (!connected(grid, from, to, monitor)) return result;
  result.status = Status::found;
  (options.round ? measure_disc : measure_square)({grid, from, to}, result, monitor);
  return result;
}

}  // namespace labyrinth
