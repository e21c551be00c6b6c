#include "labyrinth/distance.hpp"

#include "error/mention.hpp"
#include "route/field.hpp"
#include "route/plan.hpp"

namespace labyrinth {

DistanceResult distance(const Grid& grid, const Place& from, const MoveOptions& options) {
  return detail::distance_into({}, grid, from, options);
}

DistanceResult distance_to(const Grid& grid, const Place& to, const MoveOptions& options) {
  return detail::distance_to_into({}, grid, to, options);
}

DistanceResult detail::distance_into(Lent lent, const Grid& grid, const Place& from,
                                     const MoveOptions& options) {
  Stage stage(grid, options);
  const std::optional<Place> start = stage.end(from, "start");
  Field field(stage, lent);
  if (start) {
    field_from(stage, *start, field);
  } else {
    field.unreached();
  }
  return std::move(field).finish();
}

DistanceResult detail::distance_to_into(Lent lent, const Grid& grid, const Place& to,
                                        const MoveOptions& options) {
  Stage stage(grid, options);
  if (stage.has_abilities()) {
    throw Error(Error::Code::bad_option,
                mention("to") + " cannot be combined with " +
                    mention(options.slides > 0 ? "slides" : "jump-energy") +
                    ", since a cell's first step would depend on how much is left");
  }
  if (!options.rules.doors.empty() || !options.rules.locks.empty()) {
    throw Error(Error::Code::bad_option,
                mention("to") + " cannot be combined with " +
                    mention(options.rules.doors.empty() ? "lock" : "door") +
                    ", since a cell's first step would depend on which keys are held");
  }
  const std::optional<Place> goal = stage.end(to, "goal");
  Field field(stage, lent);
  if (goal) {
    field_to(stage, *goal, field);
  } else {
    field.unreached();
    field.blank_flow();
  }
  return std::move(field).finish();
}

}  // namespace labyrinth
