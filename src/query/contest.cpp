#include "query/contest.hpp"

#include <array>
#include <cmath>

#include "query/subject.hpp"
#include "text/escape.hpp"

namespace labyrinth::query {
namespace {

constexpr Option problem_operand{
    .name = "PROBLEM", .type = Type::word, .help = "The problem", .choices = problem_names};

std::vector<std::string_view> family_names() {
  std::vector<std::string_view> names;
  for (const judge::Family& family : judge::families()) names.push_back(family.name);
  return names;
}

std::optional<int> cells_of(const Arguments& arguments, std::string_view name) {
  return arguments.has(name) ? std::optional(arguments.whole(name)) : std::nullopt;
}

}  // namespace

const Usage& judge_usage() {
  static const Usage usage{
      .name = "judge",
      .summary = "Answer a contest problem's cases, one line each",
      .description =
          "minotaur: a case is 'width height' and rows of '.' and '#'. Prints the smallest square "
          "that blocks the way between the top-left and bottom-right cells as 'side x y', counted "
          "from 1, or 'Impossible'.\n"
          "wallpaper: a case is 'side' and rows of '.' and '#'. Prints the area of the walls that "
          "visitors from those two corners can see, at 9 square metres a face.\n"
          "banana: a case is 'rows columns' and rows of '0', '1', one 'c' and one 'p'. Prints the "
          "fewest moves from 'c' to 'p', with 3 slides and 3 units of jump energy.",
      .operands = {problem_operand,
                   {"FILE", Type::path, "", "Any number of cases; by default standard input"}},
      .groups = {"validating", "map limit", "search limits"},
      .required = {"PROBLEM"},
      .examples = {{"Answer a file of cases", "judge minotaur cases.in"},
                   {"Validate a test before it goes to a judge", "judge banana --strict < 01.in"}},
      .exit_statuses = "0 every case answered; 2 bad input or usage.",
  };
  return usage;
}

const Usage& verify_usage() {
  static const Usage usage{
      .name = "verify",
      .summary = "Check a program's output for a contest problem, and say what is wrong",
      .description =
          "Solves each case and accepts any optimal answer, so every smallest square passes. The "
          "verdict goes to standard error. Arguments and exit statuses are those of a testlib "
          "checker.\n"
          "With --kattis it is an output validator in the problem package format: the operands "
          "after PROBLEM are INPUT ANSWER FEEDBACK_DIR, the output comes on standard input, and "
          "the verdict also goes to judgemessage.txt in that folder.",
      .operands = {problem_operand,
                   {"INPUT", Type::path, "", "The cases"},
                   {"OUTPUT", Type::path, "", "What the program printed"},
                   {"ANSWER", Type::path, "", "The jury's output, which is checked too"},
                   {.name = "REPORT",
                    .type = Type::path,
                    .help = "A file to write the verdict to",
                    .repeats = true}},
      .groups = {"judging systems", "map limit", "search limits"},
      .required = {"PROBLEM", "INPUT", "OUTPUT"},
      .examples = {{"Check a solution's output", "verify minotaur 01.in 01.out"},
                   {"As an output validator",
                    "verify minotaur --kattis 01.in 01.ans feedback/ < 01.out"}},
      .exit_statuses =
          "0 accepted; 1 wrong answer; 2 wrong output format; 3 bad input, jury answer or usage. "
          "With --kattis: 42 accepted; 43 rejected; 3 as before.",
  };
  return usage;
}

const Usage& generate_usage() {
  static const Usage usage{
      .name = "generate",
      .summary = "Print a seeded test map, the same bytes on every platform",
      .description =
          "The top-left and bottom-right cells are free, and a walk joins them. A wallpaper case "
          "promises no such walk, so none is dug for it.",
      .operands = {{.name = "FAMILY",
                    .type = Type::word,
                    .help = "The kind of map",
                    .choices = family_names}},
      .groups = {"pattern", "cases", "map limit"},
      .required = {"FAMILY", "size"},
      .examples = {{"A maze to try the other commands on", "generate maze --size 41x21 --seed 7"},
                   {"A full-size test",
                    "generate noise --size 1000x1000 --density 0.38 --as banana"}},
      .exit_statuses = "0 printed; 2 bad usage.",
  };
  return usage;
}

std::vector<std::string_view> problem_names() {
  std::vector<std::string_view> names;
  names.reserve(judge::all_rules.size());
  for (const judge::Rules& rules : judge::all_rules) names.push_back(rules.name);
  return names;
}

judge::Problem problem_of(const Arguments& arguments) {
  return judge::problem_named(*arguments.text("PROBLEM"));
}

judge::Options judge_options(const Arguments& arguments) {
  return {arguments.has("strict"), arguments.whole<std::int64_t>("max-cells"),
          control_of(arguments)};
}

judge::Recipe recipe_of(const Arguments& arguments) {
  judge::Recipe recipe{
      .family = *arguments.text("FAMILY"),
      .size = *arguments.size("size"),
      .seed = arguments.whole<std::uint64_t>("seed"),
      .style = {std::nullopt, cells_of(arguments, "corridor"), cells_of(arguments, "thickness")},
      .turned = arguments.has("turn"),
      .random_ends = arguments.has("random-ends"),
      .cases = arguments.whole<std::int64_t>("cases"),
      .max_cells = arguments.whole<std::int64_t>("max-cells"),
  };
  if (const auto share = arguments.value("density").number()) {
    recipe.style.density = static_cast<judge::Millionths>(std::lround(*share * judge::certain));
  }
  if (const auto name = arguments.text("as")) recipe.problem = judge::problem_named(*name);
  return recipe;
}

judge::Input Document::open() const {
  return text ? judge::Input::of_text(*text, name) : judge::Input::open(name);
}

judge::Judgement verify(const Arguments& arguments, const Document& input, const Document& output,
                        const std::optional<Document>& answer,
                        std::function<void(double)> progress) {
  judge::Options options = judge_options(arguments);
  options.control.progress = std::move(progress);
  judge::Verdict if_unopened = judge::Verdict::jury_failure;
  try {
    judge::Input cases = input.open();
    judge::Input jury = answer.value_or(Document{"", ""}).open();
    if_unopened = judge::Verdict::wrong_format;
    judge::Input printed = output.open();
    return judge::verify(problem_of(arguments), cases, printed, jury, options);
  } catch (const Error& error) {
    return {if_unopened, error.what(), error};
  }
}

std::string verdict_line(const judge::Judgement& judgement) {
  constexpr std::array prefixes{"ok ", "wrong answer ", "wrong output format ", "FAIL "};
  return prefixes.at(static_cast<std::size_t>(judgement.verdict)) +
         detail::terminal_text(judgement.message);
}

}  // namespace labyrinth::query
