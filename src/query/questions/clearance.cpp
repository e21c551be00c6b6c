#include <cmath>

#include "query/questions/all.hpp"
#include "query/questions/define.hpp"

namespace labyrinth::query {
namespace {

/// Rounds down to the decimals that are shown, so that the radius shown still gets through.
double rounded_down(double radius) { return std::floor(radius * 1e5 + 1e-7) / 1e5; }

Value radius_in_metres(const Subject& subject, const Value& radius) {
  if (radius.is_null() || !subject.map.frame) return {};
  return rounded_down(*radius.number() * subject.map.frame->resolution);
}

ClearanceResult solve_clearance(const Subject& subject) {
  return clearance(subject.map.grid, subject.start.place, subject.goal.place,
                   {.round = subject.arguments.has("round"),
                    .control = subject.control,
                    .margin = subject.whole_length("margin")});
}

std::string summarise_clearance(const ClearanceResult& result, const Subject& subject) {
  if (result.status != Status::found) return "Unreachable: no walk joins the start to the goal.\n";
  const std::string limit = result.limited_by == LimitedBy::gap
                                ? "is stopped by the gap at " + cell_text(subject, result.gap)
                                : compose("does not fit at the {}",
                                          result.limited_by == LimitedBy::from ? "start" : "goal");
  const std::string size = result.radius
                               ? "radius " + with_metres(rounded_down(*result.radius),
                                                         radius_in_metres(subject, *result.radius))
                               : "side " + length_text(subject, result.side);
  const std::string advice = result.limited_by == LimitedBy::gap
                                 ? ""
                                 : compose("To find a gap on the way, try a --margin above {}.\n",
                                           length_text(subject, subject.whole_length("margin")));
  return compose("The widest {} that gets through has {}.\nA wider one {}.\n{}",
                 result.radius ? "disc" : "square", size, limit, advice);
}

void draw_clearance(const ClearanceResult& result, const Subject& /*subject*/, Picture& picture) {
  picture.draw(result);
}

Usage clearance_usage() {
  return map_usage({
      .name = "clearance",
      .summary = "Find the widest mover that gets through, and what stops a wider one",
      .description =
          "The answer is the largest --agent, or with --round the largest --radius, for which "
          "'labyrinth route' finds a way.",
      .groups = {"start", "goal", "margin", "clearance"},
      .examples = {{"Find the narrowest door on the best way", "clearance level.txt"},
                   {"Size a round robot", "clearance map.yaml --from 0m,0m --to 4m,2m --round"}},
      .exit_statuses = "0 found; 1 unreachable; 2 bad input or usage.",
  });
}

}  // namespace

const Question& clearance_question() {
  const Members<ClearanceResult> member;
  static const Question question{
      .usage = clearance_usage(),
      .methods = methods(solve_clearance, summarise_clearance, draw_clearance),
      .keys = {{"status", member(&ClearanceResult::status), {}, {"found", "unreachable"}},
               {.name = "side",
                .source = member(&ClearanceResult::side),
                .metres = length_in_metres,
                .excludes = "round"},
               {.name = "radius",
                .source = member(&ClearanceResult::radius),
                .metres = radius_in_metres,
                .needs = "round"},
               {"limited_by", member(&ClearanceResult::limited_by), {}, {"gap", "from", "to"}},
               {"gap", member(&ClearanceResult::gap), position_in_metres}},
  };
  return question;
}

}  // namespace labyrinth::query
