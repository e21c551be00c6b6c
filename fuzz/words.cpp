// The small parsers: places, lengths, scenario files and requirements.

#include "../cli/requirement.hpp"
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

  using Kind = cli::Key::Kind;
  static const std::vector<cli::Key> keys = {
      {"cost"}, {"at", Kind::cell}, {"status", Kind::word, {"found", "unreachable"}}};
  unless_refused([&] {
    const cli::Requirement requirement = cli::parse_requirement(input);
    static_cast<void>(cli::find_key(requirement, keys));
    require(
        requirement.comparison != cli::Comparison::equal || requirement.holds(requirement.expected),
        "a value equals itself");
    return requirement.holds({}) + requirement.holds(2.0) + requirement.holds(Cell{1, 2}) +
           requirement.holds(std::string("found"));
  });
}

}  // namespace labyrinth::fuzz
