#include "commands.hpp"
#include "heap.hpp"
#include "judge/judge.hpp"
#include "judge_options.hpp"
#include "options.hpp"
#include "progress.hpp"
#include "streams.hpp"

namespace labyrinth::cli {
namespace {

void answer_with_progress(judge::Problem problem, judge::Input& input, judge::Options options) {
  Progress progress;
  options.control.progress = [&](double share) { progress.show(share); };
  const auto erasing = [&](void (*write)(std::string_view)) {
    return [&progress, write](std::string_view text) {
      progress.erase();
      write(text);
    };
  };
  judge::answer_cases(problem, input, options, {erasing(print), erasing(warn)});
}

int run(const Arguments& arguments) {
  share_heap_between_threads();
  const bool kattis = arguments.has("--kattis");
  judge::Options options = judge_options(arguments);
  options.strict = options.strict || kattis;
  judge::Input input = judge::Input::open(arguments.text("FILE").value_or("-"));
  try {
    answer_with_progress(problem_of(arguments), input, options);
  } catch (const Error& error) {
    if (!kattis || error.kind() != Error::Kind::input) throw;
    print_error(error.what());
    return kattis_rejected;
  }
  return kattis ? kattis_accepted : exit_answered;
}

}  // namespace

Command judge_command() {
  return {
      .summary = "Answer a contest problem's cases, one line each",
      .description =
          "minotaur: a case is 'width height' and rows of '.' and '#'. Prints the smallest square "
          "that blocks the way between the top-left and bottom-right cells as 'side x y', counted "
          "from 1, or 'Impossible'.\n"
          "wallpaper: a case is 'side' and rows of '.' and '#'. Prints the area of the walls that "
          "visitors from those two corners can see, at 9 square metres a face.\n"
          "banana: a case is 'rows columns' and rows of '0', '1', one 'c' and one 'p'. Prints the "
          "fewest moves from 'c' to 'p', with 3 slides and 3 units of jump energy.",
      .operands = {problem_operand(),
                   {.name = "FILE", .help = "Any number of cases; by default standard input"}},
      .groups = {{"Validating",
                  {{"--strict", "", "Enforce the statement's bounds, promises and exact layout"},
                   {"--kattis", "",
                    "As --strict, but exit 42 for valid input and 43 for invalid"}}},
                 limit_options()},
      .examples = {{"Answer a file of cases", "judge minotaur cases.in"},
                   {"Validate a test before it goes to a judge", "judge banana --strict < 01.in"}},
      .exit_statuses = "0 every case answered; 2 bad input or usage.",
      .run = run,
  };
}

}  // namespace labyrinth::cli
