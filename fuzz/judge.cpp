// Judge mode's reader, its strict form and the checker. An input's parts are the cases, a
// contestant's output and the jury's answer.

#include "judge/judge.hpp"

#include <algorithm>

#include "judge/naive_solvers.hpp"
#include "judge/verify.hpp"
#include "targets.hpp"

namespace labyrinth::fuzz {
namespace {

judge::Options judge_options(bool strict) {
  return {.strict = strict, .max_cells = 1 << 16, .control = {.threads = 1}};
}

std::optional<std::string> answers(judge::Problem problem, std::string_view cases, bool strict) {
  return unless_refused([&] {
    std::string output;
    judge::Input input = judge::Input::of_text(cases);
    answer_cases(problem, input, judge_options(strict),
                 {[&](std::string_view lines) { output += lines; }, [](const std::string&) {}});
    return output;
  });
}

judge::Verdict verdict_on(judge::Problem problem, std::string_view cases, std::string_view output,
                          std::string_view answer) {
  judge::Input inputs[] = {judge::Input::of_text(cases), judge::Input::of_text(output),
                           judge::Input::of_text(answer)};
  return verify(problem, inputs[0], inputs[1], inputs[2], judge_options(false)).verdict;
}

}  // namespace

void judge_target(std::string_view input) {
  const std::string_view cases = take_part(input);
  const std::string_view output = take_part(input);
  for (const judge::Rules& rules : judge::all_rules) {
    const std::optional<std::string> lenient = answers(rules.problem, cases, false);
    if (lenient) verdict_on(rules.problem, cases, output, input);
    std::optional<std::string> strict = answers(rules.problem, cases, true);
    if (!strict) continue;
    require(strict == lenient, "a valid input has one reading");
    require(verdict_on(rules.problem, cases, *strict, *strict) == judge::Verdict::accepted,
            "the checker accepts the solver's answers");
    if (cases.size() > 200) continue;
    std::ranges::replace(*strict, '\n', '/');
    require(*strict == judge::naive::answers(rules.problem, std::string(cases)),
            "the answers are the naive solver's");
  }
}

}  // namespace labyrinth::fuzz
