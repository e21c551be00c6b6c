#include "command.hpp"

#include "check/check.hpp"
#include "console.hpp"
#include "query/contest.hpp"

namespace labyrinth::cli {
namespace {

/// A command that is not a question.
struct Tool {
  std::string_view name;
  const Usage& (*usage)();
  int (*run)(const Arguments&);
  int error_status = exit_bad_input;
};

constexpr Tool tools[] = {
    {"check", check_usage, run_check},
    {"judge", judge_usage, run_judge},
    {"verify", verify_usage, run_verify, exit_jury_failure},
    {"generate", generate_usage, run_generate},
    {"completions", completions_usage, run_completions},
    {"manual", manual_usage, run_manual},
};

}  // namespace

Command find_command(std::string_view name) {
  for (const Tool& tool : tools) {
    if (tool.name == name) return {tool.usage(), tool.run, tool.error_status};
  }
  if (const Question* question = find_question(name)) {
    return {question->usage,
            [question](const Arguments& arguments) { return run_question(*question, arguments); }};
  }
  if (name.find_first_of("./") != std::string_view::npos) {
    throw usage_error(compose("a command comes first, as in 'labyrinth route {}'", name));
  }
  std::vector<std::string_view> names{"--help", "--version"};
  for (const Usage* usage : all_usages()) names.push_back(usage->name);
  throw usage_error(compose("unknown command {}{}", in_quotes(name), suggestion(name, names)));
}

std::vector<const Usage*> all_usages() {
  std::vector<const Usage*> usages;
  for (const QuestionEntry& entry : questions()) usages.push_back(&entry.define().usage);
  for (const Tool& tool : tools) usages.push_back(&tool.usage());
  return usages;
}

}  // namespace labyrinth::cli
