#include "query/questions/all.hpp"
#include "query/questions/define.hpp"

namespace labyrinth::query {

template <>
constexpr std::string_view record_name<Detour> = "Detour";
template <>
constexpr auto record<Detour> =
    std::tuple(std::pair("at", &Detour::at), std::pair("cost", &Detour::cost));

namespace {

PlacementsResult solve_placements(const Subject& subject) {
  const Arguments& arguments = subject.arguments;
  const Size footprint = *subject.size("footprint");
  BuildOptions options = subject.build_options();
  options.detours = arguments.has("detours");
  if (!arguments.has("each") || !arguments.has("from")) {
    return placements(subject.map.grid, subject.start.place, subject.goal.place, footprint,
                      options);
  }
  std::vector<Place> starts;
  for (const Value& start : arguments.values("from"))
    starts.push_back(place_of(subject.map, start));
  return placements_each(subject.map.grid, starts, subject.goal.place, footprint, options);
}

std::string detour_lines(const std::vector<Detour>& detours) {
  if (detours.empty()) return "None of them makes the walk longer.\n";
  const auto describe = [](const Detour& one) {
    return compose("{} ({})", to_text(one.at), one.cost);
  };
  return compose("The walk gets longer with {} of them: {}", detours.size(),
                 first_few(detours, "  ", describe));
}

std::string summarise_placements(const PlacementsResult& result, const Subject& subject) {
  if (result.status == Status::already_separated) {
    return subject.arguments.has("each") ? "Already separated: a start has no walk to the goal.\n"
                                         : already_separated_summary;
  }
  const std::string building =
      compose("A {}x{} building", result.footprint.width, result.footprint.height);
  const std::string blocking =
      result.blocking.empty()
          ? "nowhere.\n"
          : compose("at {}.\nTop-left cells: {}", counted(*result.count, "position"),
                    first_few(result.blocking, "  ", to_text));
  return compose("{} blocks {}It is allowed at {}.\n{}", building, blocking,
                 counted(result.allowed->count(), "position"),
                 subject.arguments.has("detours") ? detour_lines(result.detours) : "");
}

Usage placements_usage() {
  return map_usage({
      .name = "placements",
      .summary = "List every position where a building separates the start from the goal",
      .description = "The building stands on free cells only. A position is its top-left cell.",
      .groups = {"placements", "start", "goal", "margin", "building"},
      .required = {"footprint"},
      .examples = {{"Find where a 2x2 tower would seal the level",
                    "placements level.txt --footprint 2x2"},
                   {"Keep a way open from each of two spawns",
                    "placements level.txt --footprint 2x2 --from A --from B --to G --each"},
                   {"Find the tower that lengthens the walk most",
                    "placements level.txt --footprint 2x2 --detours"}},
      .exit_statuses =
          "0 answered, even with no position; 1 already separated; 2 bad input or usage.",
  });
}

}  // namespace

const Question& placements_question() {
  const Members<PlacementsResult> member;
  static const Question question{
      .usage = placements_usage(),
      .methods = methods(solve_placements, summarise_placements, draw_obstacle<PlacementsResult>),
      .keys = {{"status", member(&PlacementsResult::status), {}, {"found", "already_separated"}},
               {"count", member(&PlacementsResult::count)},
               {"blocking", member(&PlacementsResult::blocking), position_in_metres},
               {"allowed", member(&PlacementsResult::allowed)},
               {.name = "detours",
                .source = member(&PlacementsResult::detours),
                .needs = "detours",
                .shown = Key::Shown::if_asked},
               {.name = "footprint",
                .source = member(&PlacementsResult::footprint),
                .shown = Key::Shown::never}},
  };
  return question;
}

}  // namespace labyrinth::query
