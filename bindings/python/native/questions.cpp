// Each function converts its arguments, then asks its question with the GIL released.

#include <mutex>

#include "convert.hpp"
#include "formats/scenarios.hpp"

namespace labyrinth::python {
namespace {

using Text = const nb::bytes&;
using Tuple = const nb::tuple&;
/// A tuple, since a bare argument of nanobind's cannot be None.
using Ends = const nb::tuple&;

template <class Question>
auto ask_between(const Map& map, Ends ends, Question question) {
  const Place from = to_start(map, ends[0]);
  const Place to = to_goal(map, ends[1]);
  return without_gil([&] { return question(from, to); });
}

/// From (no_build, margin).
BuildOptions to_build_options(const Map& map, Tuple rules, Tuple limits) {
  return {.no_build = to_place(map, rules[0]),
          .margin = static_cast<int>(to_whole(rules[1], "margin", 0)),
          .control = to_control(limits)};
}

/// Threads that share a router take turns.
class SharedRouter {
 public:
  SharedRouter(const Map& map, Tuple moves, Tuple limits)
      : map_(map), router_(map.grid, to_moves(map, moves, to_control(limits))) {}

  template <auto Method>
  auto ask(Ends ends) {
    return ask_between(map_, ends, [&](const Place& from, const Place& to) {
      const std::scoped_lock lock(turn_);
      return (router_.*Method)(from, to);
    });
  }

 private:
  Map map_;
  Router router_;
  std::mutex turn_;
};

/// The count, and (line, from, to, expected, cost) for each mismatch.
nb::tuple ask_scenarios(const Map& map, Text path, Tuple moves, Tuple limits) {
  const MoveOptions options = to_moves(map, moves, to_control(limits));
  const std::string file = to_text(path);
  const auto report = without_gil([&] { return detail::run_scenarios(map, file, options); });
  nb::list mismatches;
  for (const auto& [scenario, cost] : report.mismatches) {
    mismatches.append(
        nb::make_tuple(scenario.line, scenario.from, scenario.to, scenario.expected, cost));
  }
  return nb::make_tuple(report.scenarios, mismatches);
}

void bind_moving(nb::module_& module) {
  module.def("route", [](const Map& map, Ends ends, Tuple moves, Tuple limits) {
    const MoveOptions options = to_moves(map, moves, to_control(limits));
    return ask_between(map, ends,
                       [&](auto& from, auto& to) { return route(map.grid, from, to, options); });
  });
  module.def("budgets", [](const Map& map, Ends ends, Tuple moves, Tuple limits) {
    const MoveOptions options = to_moves(map, moves, to_control(limits));
    return ask_between(map, ends,
                       [&](auto& from, auto& to) { return budgets(map.grid, from, to, options); });
  });
  module.def("scenarios", ask_scenarios);
  module.def("distance", [](const Map& map, Ends ends, Tuple moves, Tuple limits) {
    const MoveOptions options = to_moves(map, moves, to_control(limits));
    const Place from = to_start(map, ends[0]);
    return without_gil([&] { return distance(map.grid, from, options); });
  });
  module.def("clearance", [](const Map& map, Ends ends, bool round, Tuple limits) {
    const ClearanceOptions options{.round = round, .control = to_control(limits)};
    return ask_between(
        map, ends, [&](auto& from, auto& to) { return clearance(map.grid, from, to, options); });
  });
  nb::class_<SharedRouter>(module, "Router")
      .def(nb::init<const Map&, Tuple, Tuple>())
      .def("route", &SharedRouter::ask<&Router::route>)
      .def("cost", &SharedRouter::ask<&Router::cost>);
}

PlacementsResult ask_placements(const Map& map, Ends ends, Tuple size, bool each, Tuple rules,
                                Tuple limits) {
  const BuildOptions options = to_build_options(map, rules, limits);
  const Size footprint{static_cast<int>(to_whole(size[0], "a footprint's width", 1, max_side)),
                       static_cast<int>(to_whole(size[1], "a footprint's height", 1, max_side))};
  const nb::handle start = ends[0];
  if (!each || !nb::isinstance<nb::list>(start)) {
    return ask_between(map, ends, [&](auto& from, auto& to) {
      return placements(map.grid, from, to, footprint, options);
    });
  }
  std::vector<Place> starts;
  for (const nb::handle part : start) starts.push_back(to_place(map, part));
  const Place to = to_goal(map, ends[1]);
  return without_gil([&] { return placements_each(map.grid, starts, to, footprint, options); });
}

void bind_building(nb::module_& module) {
  module.def("block", [](const Map& map, Ends ends, Tuple rules, Tuple limits) {
    const BuildOptions options = to_build_options(map, rules, limits);
    return ask_between(map, ends,
                       [&](auto& from, auto& to) { return block(map.grid, from, to, options); });
  });
  module.def("placements", ask_placements);
  module.def("cut", [](const Map& map, Ends ends, Tuple rules, Tuple limits) {
    const BuildOptions options = to_build_options(map, rules, limits);
    return ask_between(map, ends,
                       [&](auto& from, auto& to) { return cut(map.grid, from, to, options); });
  });
}

/// `survey` is (entrance, cell_size, height, outline, pockets).
WallsResult ask_walls(const Map& map, Ends ends, Tuple survey, Tuple limits) {
  const double resolution = map.frame ? map.frame->resolution : 1;
  const WallsOptions options{
      .entrance = to_place(map, survey[0]),
      .cell_size = survey[1].is_none() ? resolution : to_number(survey[1], "cell_size"),
      .height = to_number(survey[2], "height"),
      .outline = nb::cast<bool>(survey[3]),
      .pockets = nb::cast<bool>(survey[4]),
      .control = to_control(limits)};
  const Place from = to_start(map, ends[0]);
  return without_gil([&] { return walls(map.grid, from, options); });
}

void bind_enclosing(nb::module_& module) {
  module.def("walls", ask_walls);
  module.def("count_regions", [](const Map& map, Tuple limits) {
    return without_gil(
        [&, control = to_control(limits)] { return count_regions(map.grid, control); });
  });
  module.def("label_regions", [](const Map& map, Tuple limits) {
    const Control control = to_control(limits);
    return to_table<std::int32_t>(without_gil([&] { return label_regions(map.grid, control); }),
                                  map.grid.height(), map.grid.width());
  });
}

}  // namespace

void bind_questions(nb::module_& module) {
  bind_moving(module);
  bind_building(module);
  bind_enclosing(module);
}

}  // namespace labyrinth::python
