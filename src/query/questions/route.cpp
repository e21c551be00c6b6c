#include <algorithm>

#include "error/mention.hpp"
#include "map/maze/maze.hpp"
#include "query/questions/all.hpp"
#include "query/questions/story.hpp"

namespace labyrinth::query {
namespace {

struct Findings : RouteResult {
  Budgets budgets{};
};

Findings solve_route(const Subject& subject) {
  const Grid& grid = subject.map.grid;
  const MoveOptions options = subject.move_options();
  if (subject.arguments.has("prepare")) {
    subject.warn(compose("{} has no use for one route; it serves {}", detail::mention("prepare"),
                         detail::mention("scenarios")));
  }
  Findings found{route(grid, subject.start.place, subject.goal.place, options)};
  if (const auto doubt = detail::doubt_about_route(subject.map, found)) subject.warn(*doubt);
  if (subject.arguments.has("budgets")) {
    found.budgets = budgets(grid, subject.start.place, subject.goal.place, options);
  }
  return found;
}

std::string move_counts(const RouteResult& route) {
  using enum MoveKind;
  const bool used_abilities = *route.slides_used + *route.energy_used > 0;
  std::vector<std::string> counts;
  for (const MoveKind kind : {walk, glide, link, slide, jump}) {
    const std::int64_t count = std::ranges::count(route.moves, kind, &Move::kind);
    const bool is_listed =
        kind == slide || kind == jump ? used_abilities : kind == walk || count > 0;
    if (is_listed) counts.push_back(counted(count, name(kind)));
  }
  if (counts.size() == 1) return "";
  return compose("{} and {}{}.\n", detail::join(std::span(counts).first(counts.size() - 1), ", "),
                 counts.back(), used_abilities ? compose(" ({} energy)", *route.energy_used) : "");
}

std::string length_lines(const RouteResult& route, const Subject& subject) {
  std::string lines;
  if (subject.map.frame && cost_in_metres(subject, *route.cost).is_null()) {
    lines = compose("It is {} long.\n", length_text(subject, route.length));
  }
  if (route.waypoints.empty()) return lines;
  const auto describe = [&](Cell cell) {
    return to_text(subject.map.frame ? position_in_metres(subject, cell) : cell);
  };
  return compose(
      "{}{}, over a length of {}: {}", lines, counted(std::ssize(route.waypoints), "waypoint"),
      length_text(subject, route.waypoints_length), first_few(route.waypoints, "  ", describe));
}

std::string describe(const RouteResult& route, const Subject& subject) {
  if (route.status == Status::found) {
    return compose("Route of cost {} from {} to {}.\n{}{}", cost_text(subject, route.cost),
                   cell_text(subject, route.from), cell_text(subject, route.to), move_counts(route),
                   story_of(route, subject, false) + length_lines(route, subject));
  }
  std::string cause = "the mover does not fit at the start";
  if (route.nearest) {
    cause = compose(
        "{}the reachable cell nearest the goal is {}",
        route.reason == Reason::goal_too_tight ? "the mover does not fit at the goal; " : "",
        cell_text(subject, route.nearest));
  }
  const bool wide = subject.size("agent") != Size{1, 1} || subject.arguments.has("radius");
  return compose("Unreachable: {}.\n{}", cause,
                 wide ? "'labyrinth clearance' finds the widest mover that gets through.\n" : "");
}

std::string budget_table(const Budgets& budgets) {
  std::vector<std::vector<std::string>> rows{{"energy:"}};
  for (std::size_t energy = 0; energy < budgets.front().size(); ++energy) {
    rows.front().push_back(std::to_string(energy));
  }
  std::size_t width = rows.front().back().size();
  for (const auto& costs : budgets) {
    rows.push_back({counted(std::ssize(rows) - 1, "slide")});
    for (const std::optional<double>& cost : costs) {
      width = std::max(width, rows.back().emplace_back(cost ? to_text(*cost) : "-").size());
    }
  }
  const std::size_t label_width = std::max(rows.front().front().size(), rows.back().front().size());
  std::string table = "Cost with each allowance:\n";
  for (const auto& row : rows) {
    for (const std::string& entry : row) {
      const std::size_t room = 2 + (&entry == row.data() ? label_width : width);
      table.append(room - entry.size(), ' ') += entry;
    }
    table += '\n';
  }
  return table;
}

std::string summarise_route(const Findings& found, const Subject& subject) {
  return describe(found, subject) + (found.budgets.empty() ? "" : budget_table(found.budgets));
}

void draw_route(const Findings& found, const Subject& subject, Picture& picture) {
  const MoveOptions options = subject.move_options();
  // The summary names the keys and the doors by their markers.
  if (!options.rules.doors.empty() || !options.rules.locks.empty())
    draw_markers(subject.map, picture);
  picture.draw(found, options);
}

Usage route_usage() {
  return map_usage({
      .name = "route",
      .summary = "Find the cheapest way from the start to the goal",
      .description =
          "A walk costs its length times its cell's cost, and every other move costs 1. When there "
          "is no way, the answer names the reachable cell nearest the goal.",
      .groups = {"start", "goal", "moves", "costs", "cost rule", "rules", "smoothing",
                 "more routes", "preparing"},
      .examples = {{"Solve a maze between the gaps in its border", "route maze.png"},
                   {"See which ability skips a level",
                    "route level.txt --slides 2 --jump-energy 2 --budgets"},
                   {"Drive a round robot",
                    "route map.yaml --from 0m,0m --to 4m,2m --radius 0.3m --smooth"}},
      .exit_statuses = "0 found; 1 unreachable, or a scenario differs; 2 bad input or usage.",
  });
}

}  // namespace

const Question& route_question() {
  const Members<Findings> member;
  static const Question question{
      .usage = route_usage(),
      .methods = methods(solve_route, summarise_route, draw_route),
      .keys = with_events<Findings>(
          {{"status", member(&Findings::status), {}, {"found", "unreachable"}},
           {"cost", member.cost(&Findings::cost), cost_in_metres},
           {"from", member(&Findings::from), position_in_metres},
           {"to", member(&Findings::to), position_in_metres},
           {"moves", member(&Findings::moves), position_in_metres},
           {"slides_used", member(&Findings::slides_used)},
           {"energy_used", member(&Findings::energy_used)},
           {"nearest", member(&Findings::nearest), position_in_metres},
           {"length", member.cost(&Findings::length), length_in_metres},
           {"reason",
            member(&Findings::reason),
            {},
            {"start_too_tight", "goal_too_tight", "no_way"}},
           {.name = "waypoints",
            .source = member(&Findings::waypoints),
            .metres = position_in_metres,
            .needs = "smooth",
            .shown = Key::Shown::if_asked},
           {.name = "waypoints_length",
            .source = member.cost(&Findings::waypoints_length),
            .metres = length_in_metres,
            .needs = "smooth",
            .shown = Key::Shown::if_asked},
           {.name = "budgets",
            .source = member.cost(&Findings::budgets),
            .needs = "budgets",
            .shown = Key::Shown::if_asked}}),
      .variant = {"scenarios", scenarios_question},
  };
  return question;
}

const Usage& router_usage() {
  static const Usage usage{.name = "router",
                           .summary = "Answer many routes on one map",
                           .groups = {"moves", "costs", "cost rule", "rules", "smoothing",
                                      "preparing", "reading", "map limit", "search limits"}};
  return usage;
}

Subject between_ends(const Map& map, Arguments arguments, Warn on_warning) {
  Subject subject{
      .map = map, .arguments = std::move(arguments), .on_warning = std::move(on_warning)};
  find_both_ends(subject);
  if (subject.start.inside || subject.goal.inside) {
    throw Error(
        "a Router cannot use this maze's own ends while its outside is open; load the map with " +
        detail::mention("inside"));
  }
  subject.on_warning = nullptr;
  return subject;
}

Answer route_answer(Subject subject, RouteResult route) {
  return {route_question(), std::move(subject), Findings{std::move(route)}};
}

}  // namespace labyrinth::query
