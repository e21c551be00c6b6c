// The small parsers: places, lengths, scenario files, requirements and options' values.

#include "check/requirement.hpp"
#include "formats/scenarios.hpp"
#include "labyrinth/walls.hpp"
#include "targets.hpp"

namespace labyrinth::fuzz {

void words_target(std::string_view input) {
  static const Map map{.grid = Grid::from_rows({"...#.", "...#."}),
                       .markers = {{"S", "", {}}, {"gate", "exit", {{3, 0}, {4, 1}}}},
                       .frame = Frame{0.5, {-1, 2}, 0.3},
                       .files = {"yard.map"}};
  unless_refused([&] { return walls(map.grid, parse_place(map, input)); });
  require(unless_refused([&] { return parse_length(map, input); }).value_or(0) >= 0,
          "a length is not negative");
  if (const auto scenarios = unless_refused([&] { return detail::parse_scenarios(map, input); })) {
    const auto report = detail::run_scenarios(map.grid, *scenarios, {.control = {.threads = 1}});
    require(report.scenarios == std::ssize(*scenarios), "every scenario is run");
  }

  unless_refused([&] {
    const query::Requirement requirement = query::parse_requirement(input);
    for (const query::Key& key : query::find_question("route")->keys) {
      if (key.name == requirement.key) query::check_fit(requirement, key);
    }
    require(requirement.comparison != query::Comparison::equal ||
                requirement.holds(requirement.expected),
            "a value equals itself");
    return requirement.holds({}) + requirement.holds(2.0) + requirement.holds(Cell{1, 2}) +
           requirement.holds(std::string("found"));
  });

  for (const query::OptionGroup& group : query::option_groups()) {
    for (const query::Option& option : group.options) {
      unless_refused([&] {
        query::Arguments arguments;
        arguments.add(option, std::string(input));
        return arguments.has(option.name);
      });
    }
  }
}

}  // namespace labyrinth::fuzz
