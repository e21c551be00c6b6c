#include "judge_options.hpp"

#include "options.hpp"

namespace labyrinth::cli {

std::vector<std::string_view> problem_names() {
  std::vector<std::string_view> names;
  names.reserve(judge::all_rules.size());
  for (const judge::Rules& rules : judge::all_rules) names.push_back(rules.name);
  return names;
}

Option problem_operand() {
  return {.name = "PROBLEM", .help = "The problem", .choices = problem_names(), .required = true};
}

judge::Problem problem_of(const Arguments& arguments) {
  return judge::problem_named(*arguments.text("PROBLEM"));
}

judge::Options judge_options(const Arguments& arguments) {
  const Settings settings(arguments);
  return {arguments.has("--strict"), settings.load.max_cells, settings.control};
}

}  // namespace labyrinth::cli
