#include "judge_options.hpp"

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
  judge::Options options{.strict = arguments.has("--strict")};
  options.max_cells = arguments.integer("--max-cells", 1, INT64_MAX).value_or(options.max_cells);
  options.control.threads = static_cast<int>(arguments.integer("--threads", 0, 1024).value_or(0));
  options.control.max_memory = arguments.bytes("--max-memory").value_or(options.control.max_memory);
  return options;
}

OptionGroup judge_limits() {
  return {"Limits",
          {{"--threads", "N", "Use at most N threads (default: one for each core)"},
           {"--max-cells", "N", "Refuse a map of more cells (default: 2^30)"},
           {"--max-memory", "BYTES", "Refuse a search that needs more memory (default: 8G)"}}};
}

}  // namespace labyrinth::cli
