#include <array>
#include <filesystem>

#include "commands.hpp"
#include "judge/verify.hpp"
#include "judge_options.hpp"
#include "options.hpp"
#include "platform/output_file.hpp"
#include "streams.hpp"
#include "text/escape.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

using judge::Input;
using judge::Judgement;
using judge::Verdict;

struct Files {
  std::string input;
  std::string output;
  std::optional<std::string> answer;
  std::optional<std::filesystem::path> report;
};

Files files_of(const Arguments& arguments) {
  Files files{*arguments.text("INPUT"), *arguments.text("OUTPUT"), arguments.text("ANSWER"), {}};
  if (arguments.has("--kattis")) {
    // The same operands are then INPUT ANSWER FEEDBACK_DIR, and any more are a package's flags.
    if (!files.answer) throw UsageError("--kattis needs INPUT, ANSWER and FEEDBACK_DIR");
    files = {files.input, "-", files.output,
             std::filesystem::path(*files.answer) / "judgemessage.txt"};
  } else if (const std::vector<std::string>& rest = arguments.texts("REPORT"); !rest.empty()) {
    if (rest.size() > 1) throw UsageError(concat("unexpected argument '", rest[1], "'"));
    files.report = rest.front();
  }
  if (int{files.input == "-"} + int{files.output == "-"} + int{files.answer == "-"} > 1) {
    throw UsageError("only one file can come from standard input");
  }
  for (const std::string& read : {files.input, files.output, files.answer.value_or("")}) {
    std::error_code missing;
    if (files.report && std::filesystem::equivalent(*files.report, read, missing)) {
      throw UsageError(concat("the report would overwrite '", read, "'"));
    }
  }
  return files;
}

Judgement judge_files(judge::Problem problem, const Files& files, const judge::Options& options) {
  Verdict if_unopened = Verdict::jury_failure;
  try {
    Input input = Input::open(files.input);
    Input answer = files.answer ? Input::open(*files.answer) : Input::of_text("");
    if_unopened = Verdict::wrong_format;
    Input output = Input::open(files.output);
    return judge::verify(problem, input, output, answer, options);
  } catch (const Error& error) {
    return {if_unopened, error.what()};
  }
}

int run(const Arguments& arguments) {
  const Files files = files_of(arguments);
  const auto [verdict, message, error] =
      judge_files(problem_of(arguments), files, judge_options(arguments));
  const auto status = static_cast<int>(verdict);
  const std::string line = detail::terminal_text(message) + '\n';
  if (files.report) {
    detail::OutputFile report(*files.report);
    report.write(line);
    report.commit();
  }
  constexpr std::array prefixes{"ok ", "wrong answer ", "wrong output format ", "FAIL "};
  print_diagnostic(prefixes.at(status) + line);
  if (!arguments.has("--kattis") || verdict == Verdict::jury_failure) return status;
  return verdict == Verdict::accepted ? kattis_accepted : kattis_rejected;
}

int error_status(std::span<const std::string_view> /*words*/) {
  return static_cast<int>(Verdict::jury_failure);
}

}  // namespace

Command verify_command() {
  return {
      .summary = "Check a program's output for a contest problem, and say what is wrong",
      .description =
          "Solves each case and accepts any optimal answer, so every smallest square passes. The "
          "verdict goes to standard error. Arguments and exit statuses are those of a testlib "
          "checker.\n"
          "With --kattis it is an output validator in the problem package format: the operands "
          "after PROBLEM are INPUT ANSWER FEEDBACK_DIR, the output comes on standard input, and "
          "the verdict also goes to judgemessage.txt in that folder.",
      .operands = {problem_operand(),
                   {.name = "INPUT", .help = "The cases", .required = true},
                   {.name = "OUTPUT", .help = "What the program printed", .required = true},
                   {.name = "ANSWER", .help = "The jury's output, which is checked too"},
                   {.name = "REPORT", .help = "A file to write the verdict to", .repeats = true}},
      .groups = {{"Judging systems",
                  {{"--kattis", "", "Use the problem package format's arguments and statuses"},
                   {"--testset", "NAME", "Ignored; testlib's callers pass it"},
                   {"--group", "NAME", "Ignored; testlib's callers pass it"}}},
                 limit_options()},
      .examples = {{"Check a solution's output", "verify minotaur 01.in 01.out"},
                   {"As an output validator",
                    "verify minotaur --kattis 01.in 01.ans feedback/ < 01.out"}},
      .exit_statuses =
          "0 accepted; 1 wrong answer; 2 wrong output format; 3 bad input, jury answer or usage. "
          "With --kattis: 42 accepted; 43 rejected; 3 as before.",
      .run = run,
      .error_status = error_status,
  };
}

}  // namespace labyrinth::cli
