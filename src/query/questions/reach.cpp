#include "error/mention.hpp"
#include "labyrinth/audit.hpp"
#include "map/places/places.hpp"
#include "query/questions/all.hpp"
#include "query/questions/story.hpp"

namespace labyrinth::query {
namespace {

struct NamedTarget : Target {
  std::string name;
};

}  // namespace

template <>
constexpr std::string_view record_name<NamedTarget> = "Target";
template <>
constexpr auto record<NamedTarget> =
    std::tuple(std::pair("name", &NamedTarget::name), std::pair("at", &NamedTarget::at),
               std::pair("cost", &NamedTarget::cost));

namespace {

struct Tally {
  Status status = Status::found;
  std::int64_t reachable_cells = 0;
  std::int64_t missed = 0;
  std::vector<NamedTarget> targets;
  Mask reachable;
};

struct Targets {
  std::vector<std::string> names;
  std::vector<Place> places;

  void add(std::string name, Place place) {
    names.push_back(std::move(name));
    places.push_back(std::move(place));
  }
};

Targets targets_of(const Subject& subject) {
  const Map& map = subject.map;
  Targets targets;
  std::vector<bool> is_target(map.markers.size());
  const auto add_marker = [&](const Marker& marker) {
    const auto index = static_cast<std::size_t>(&marker - map.markers.data());
    if (!is_target[index]) targets.add(label_of(marker), marker.area);
    is_target[index] = true;
  };
  for (const auto& [option, value] : subject.arguments.given()) {
    if (option->name != "to" && option->name != "target") continue;
    const auto* text = value.get<std::string>();
    std::vector<const Marker*> markers;
    if (text != nullptr && !detail::coordinates(map, *text)) {
      markers = detail::markers_called(map, *text);
    }
    for (const Marker* marker : markers) add_marker(*marker);
    if (!markers.empty()) continue;
    const bool has_name = value.get<Cell>() != nullptr || value.get<Rect>() != nullptr;
    targets.add(text != nullptr ? *text
                : has_name      ? to_text(value)
                                : "cells",
                place_of(map, value));
  }
  if (!targets.places.empty()) return targets;
  for (const Marker& marker : map.markers) add_marker(marker);
  if (map.markers.empty()) {
    subject.warn(compose("the map has no markers, so there is no target to miss; name some with {}",
                         detail::mention("to")));
  }
  return targets;
}

Tally solve_reach(const Subject& subject) {
  Targets targets = targets_of(subject);
  const ReachResult result = reach(subject.map.grid, subject.start.place, targets.places,
                                   {subject.move_options(), subject.arguments.has("beside")});
  Tally tally{result.status, result.reachable_cells, result.missed, {}, result.reachable};
  for (std::size_t i = 0; i < result.targets.size(); ++i) {
    tally.targets.push_back({result.targets[i], std::move(targets.names[i])});
  }
  return tally;
}

std::string summarise_reach(const Tally& tally, const Subject& subject) {
  const std::string targets = counted(std::ssize(tally.targets), "target");
  const std::string cells = counted(tally.reachable_cells, "cell");
  if (tally.missed == 0)
    return compose("None of {} is missed, and {} can be reached.\n", targets, cells);
  std::string text = compose("Missed {} of {}; {} can be reached.\n", tally.missed, targets, cells);
  for (const NamedTarget& target : tally.targets) {
    if (target.cost) continue;
    text += compose("  '{}' at {}{}\n", to_text(target.name), cell_text(subject, target.at),
                    subject.map.grid.is_free(target.at) ? "" : ", in a wall");
  }
  return text;
}

void draw_reach(const Tally& tally, const Subject& subject, Picture& picture) {
  draw_markers(subject.map, picture);
  picture.draw(ReachResult{tally.status,
                           tally.reachable_cells,
                           tally.missed,
                           {tally.targets.begin(), tally.targets.end()},
                           tally.reachable});
}

Value targets_in_metres(const Subject& subject, const Value& targets) {
  const List& all = targets.as<List>();
  return List{all.size, [&subject, all](std::size_t index) {
                Fields target = all.item(index).as<Fields>();
                for (auto& [key, value] : target) {
                  if (key == "at") value = position_in_metres(subject, value);
                  if (key == "cost") value = cost_in_metres(subject, value);
                }
                return target;
              }};
}

Usage reach_usage() {
  return map_usage({
      .name = "reach",
      .summary = "Find whether each target can be reached",
      .description =
          "Each --to and --target is a target, as is each marker that one matches. By default "
          "every marker is. Each is tried by itself, from the start. A target inside walls is "
          "missed, and no error.",
      .groups = {"start", "goal", "targets", "moves", "costs", "cost rule", "rules"},
      .examples = {{"Try every marker", "reach level.txt --door A a"},
                   {"Stand next to each chest", "reach level.tmx --to 'chest*' --beside"}},
      .exit_statuses = "0 none is missed; 1 some target is; 2 bad input or usage.",
  });
}

}  // namespace

const Question& reach_question() {
  const Members<Tally> member;
  static const Question question{
      .usage = reach_usage(),
      .find_ends = find_start,
      .methods = methods(solve_reach, summarise_reach, draw_reach),
      .keys = {{"status", member(&Tally::status), {}, {"found", "unreachable"}},
               {"reachable_cells", member(&Tally::reachable_cells)},
               {"missed", member(&Tally::missed)},
               {"targets", member.cost(&Tally::targets), targets_in_metres},
               {.name = "reachable",
                .source = member(&Tally::reachable),
                .shown = Key::Shown::in_bindings}},
  };
  return question;
}

}  // namespace labyrinth::query
