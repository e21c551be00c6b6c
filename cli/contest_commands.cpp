// judge, verify and generate, with the operands and exit statuses that judging systems expect.

#include <filesystem>

#include "console.hpp"
#include "platform/heap.hpp"
#include "platform/output_file.hpp"
#include "platform/paths.hpp"
#include "progress.hpp"
#include "query/contest.hpp"
#include "text/escape.hpp"

namespace labyrinth::cli {
namespace {

/// The problem package format's statuses for a validator.
constexpr int kattis_accepted = 42;
constexpr int kattis_rejected = 43;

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

struct CheckerFiles {
  std::string input;
  std::string output;
  std::optional<std::string> answer;
  std::optional<std::filesystem::path> report;
};

CheckerFiles files_of(const Arguments& arguments) {
  CheckerFiles files{
      *arguments.text("INPUT"), *arguments.text("OUTPUT"), arguments.text("ANSWER"), {}};
  if (arguments.has("kattis")) {
    // The same operands are then INPUT ANSWER FEEDBACK_DIR, and any more are a package's flags.
    if (!files.answer) throw usage_error("--kattis needs INPUT, ANSWER and FEEDBACK_DIR");
    files = {files.input, "-", files.output, path_of(*files.answer) / "judgemessage.txt"};
  } else if (const std::vector<std::string> rest = arguments.texts("REPORT"); !rest.empty()) {
    if (rest.size() > 1) throw usage_error("unexpected argument " + in_quotes(rest[1]));
    files.report = path_of(rest.front());
  }
  if (int{files.input == "-"} + int{files.output == "-"} + int{files.answer == "-"} > 1) {
    throw usage_error("only one file can come from standard input");
  }
  for (const std::string& read : {files.input, files.output, files.answer.value_or("")}) {
    std::error_code missing;
    if (files.report && std::filesystem::equivalent(*files.report, path_of(read), missing)) {
      throw usage_error(compose("the report would overwrite '{}'", read));
    }
  }
  return files;
}

}  // namespace

int run_judge(const Arguments& arguments) {
  share_heap_between_threads();
  const bool kattis = arguments.has("kattis");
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

int run_verify(const Arguments& arguments) {
  const CheckerFiles files = files_of(arguments);
  const judge::Judgement judgement =
      verify(arguments, {files.input}, {files.output},
             files.answer ? std::optional(Document{*files.answer}) : std::nullopt);
  if (files.report) {
    OutputFile report(*files.report);
    report.write(terminal_text(judgement.message) + '\n');
    report.commit();
  }
  print_diagnostic(verdict_line(judgement) + '\n');
  if (!arguments.has("kattis") || judgement.verdict == judge::Verdict::jury_failure) {
    return static_cast<int>(judgement.verdict);
  }
  return judgement.verdict == judge::Verdict::accepted ? kattis_accepted : kattis_rejected;
}

int run_generate(const Arguments& arguments) {
  judge::generate(recipe_of(arguments), print);
  return exit_answered;
}

}  // namespace labyrinth::cli
