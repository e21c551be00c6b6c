#include <cmath>

#include "commands.hpp"
#include "question.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

/// Rounds down to the decimals that are shown, so that the radius shown still gets through.
std::optional<double> rounded_down(std::optional<double> radius, double parts) {
  if (!radius) return std::nullopt;
  return std::floor(*radius * parts + 1e-7) / parts;
}

Value radius_in_metres(std::optional<double> radius, const Subject& subject) {
  if (!radius || !subject.map.frame) return {};
  return rounded_down(*radius * subject.map.frame->resolution, 1e5);
}

std::string summarise(const ClearanceResult& result, const Subject& subject) {
  if (result.status != Status::found) return "Unreachable: no walk joins the start to the goal.\n";
  const std::string mover = result.radius
                                ? "disc that gets through has radius " +
                                      with_metres(rounded_down(result.radius, 1e5),
                                                  radius_in_metres(result.radius, subject))
                                : "square that gets through has side " +
                                      with_metres(result.side, subject.metres(result.side));
  const std::string limit =
      result.limited_by == LimitedBy::gap
          ? "is stopped by the gap at " + with_metres(result.gap, subject.metres(result.gap))
          : concat("does not fit at the ", result.limited_by == LimitedBy::from ? "start" : "goal");
  return concat("The widest ", mover, ".\nA wider one ", limit, ".\n");
}

Answer ask(const Subject& subject) {
  Answer answer{.from = subject.from(), .to = subject.to()};
  const ClearanceResult& result =
      answer.keep(clearance(subject.map.grid, answer.from.place, answer.to.place,
                            {.round = subject.settings.round, .control = subject.control}));
  answer.status = result.status;
  answer.fields = {{"status", result.status},
                   {"side", result.side},
                   {"radius", result.radius},
                   {"limited_by", result.limited_by},
                   {"gap", result.gap}};
  answer.metres = {{"side", subject.metres(result.side)},
                   {"radius", radius_in_metres(result.radius, subject)},
                   {"gap", subject.metres(result.gap)}};
  answer.summary = summarise(result, subject);
  answer.draw = [&result](Picture& picture) { picture.draw(result); };
  return answer;
}

}  // namespace

Question clearance_question() {
  return {"clearance",
          {{"status", Key::Kind::word, {"found", "unreachable"}},
           {.name = "side", .excludes = "--round"},
           {.name = "radius", .needs = "--round"},
           {"limited_by", Key::Kind::word, {"gap", "from", "to"}},
           {"gap", Key::Kind::cell},
           {.name = "metres.side", .excludes = "--round"},
           {.name = "metres.radius", .needs = "--round"}},
          ask};
}

Command clearance_command() {
  return with_map_options({
      .summary = "Find the widest mover that gets through, and what stops a wider one",
      .description =
          "The answer is the largest --agent, or with --round the largest --radius, for which "
          "'labyrinth route' finds a way.",
      .groups = {end_options(), clearance_options()},
      .examples = {{"Find the narrowest door on the best way", "clearance level.txt"},
                   {"Size a round robot", "clearance map.yaml --from 0m,0m --to 4m,2m --round"}},
      .exit_statuses = "0 found; 1 unreachable; 2 bad input or usage.",
      .run = [](const Arguments& arguments) { return run_question(arguments, ask); },
  });
}

}  // namespace labyrinth::cli
