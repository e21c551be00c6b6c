#include "labyrinth/distance.hpp"

#include "error/mention.hpp"
#include "route/field.hpp"
#include "route/plan.hpp"

namespace labyrinth {

DistanceResult distance(const Grid& grid, const Place& from, const MoveOptions& options) {
  detail::Stage stage(grid, options);
  const std::optional<Place> start = stage.end(from, "start");
  return start ? detail::field_from(stage, *start) : detail::Field(stage).finish();
}

DistanceResult distance_to(const Grid& grid, const Place& to, const MoveOptions& options) {
  detail::Stage stage(grid, options);
  if (stage.has_abilities()) {
    throw Error(Error::Code::bad_option,
                detail::mention("to") + " cannot be combined with " +
                    detail::mention(options.slides > 0 ? "slides" : "jump-energy") +
                    ", since a cell's first step would depend on how much is left");
  }
  if (!options.rules.doors.empty() || !options.rules.locks.empty()) {
    throw Error(Error::Code::bad_option,
                detail::mention("to") + " cannot be combined with " +
                    detail::mention(options.rules.doors.empty() ? "lock" : "door") +
                    ", since a cell's first step would depend on which keys are held");
  }
  const std::optional<Place> goal = stage.end(to, "goal");
  return goal ? detail::field_to(stage, *goal) : detail::Field(stage, true).finish();
}

}  // namespace labyrinth
