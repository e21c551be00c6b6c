#include "commands.hpp"
#include "question.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

PlacementsResult solve(const Subject& subject, const Answer& answer, const BuildOptions& options) {
  const Settings& settings = subject.settings;
  if (!settings.each || settings.from.empty()) {
    return placements(subject.map.grid, answer.from.place, answer.to.place, *settings.footprint,
                      options);
  }
  std::vector<Place> starts;
  starts.reserve(settings.from.size());
  for (const std::string& text : settings.from) starts.push_back(parse_place(subject.map, text));
  return placements_each(subject.map.grid, starts, answer.to.place, *settings.footprint, options);
}

std::string summarise(const PlacementsResult& result, const Settings& settings) {
  if (result.status == Status::already_separated) {
    return std::string(settings.each ? "Already separated: a start has no walk to the goal.\n"
                                     : already_separated_summary);
  }
  const std::string building = concat("A ", to_text(settings.footprint->width), "x",
                                      to_text(settings.footprint->height), " building blocks ");
  if (result.blocking.empty()) return building + "nowhere.\n";
  return concat(building, "at ", counted(*result.count, "position"),
                ".\nTop-left cells: ", first_few(result.blocking, "  ", to_text));
}

Answer ask(const Subject& subject) {
  Answer answer{.from = subject.from(), .to = subject.to()};
  const BuildOptions options = subject.build_options();
  const PlacementsResult& result = answer.keep(solve(subject, answer, options));
  answer.status = result.status;
  answer.fields = {
      {"status", result.status}, {"count", result.count}, {"blocking", list_of(result.blocking)}};
  answer.metres = {{"blocking", subject.metres(result.blocking)}};
  answer.summary = summarise(result, subject.settings);
  answer.draw = [&result, options](Picture& picture) {
    picture.no_build(options.no_build).draw(result);
  };
  return answer;
}

}  // namespace

Question placements_question() {
  return {"placements",
          {{"status", Key::Kind::word, {"found", "already_separated"}, "--footprint"},
           {.name = "count", .needs = "--footprint"},
           {.name = "blocking", .needs = "--footprint"}},
          ask};
}

Command placements_command() {
  OptionGroup footprint = footprint_options();
  footprint.options.front().required = true;
  return with_map_options({
      .summary = "List every position where a building separates the start from the goal",
      .description = "The building stands on free cells only. A position is its top-left cell.",
      .groups = {footprint, end_options(), build_options()},
      .examples = {{"Find where a 2x2 tower would seal the level",
                    "placements level.txt --footprint 2x2"},
                   {"Keep a way open from each of two spawns",
                    "placements level.txt --footprint 2x2 --from A --from B --to G --each"}},
      .exit_statuses =
          "0 answered, even with no position; 1 already separated; 2 bad input or usage.",
      .run = [](const Arguments& arguments) { return run_question(arguments, ask); },
  });
}

}  // namespace labyrinth::cli
