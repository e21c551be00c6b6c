#include "judge/verify.hpp"
#include "judged.hpp"
#include "support/reports.hpp"

namespace labyrinth::judge {
namespace {

using test::expect_reports;

void answer_quietly(Problem problem, const std::string& text, const Control& control) {
  Input input = Input::of_text(text);
  answer_cases(problem, input, {.control = control}, {[](std::string_view) {}, {}});
}

TEST(JudgeProgress, OverManyTinyCases) {
  const std::string text =
      text_of({.family = "open", .size = {4, 4}, .problem = Problem::wallpaper, .cases = 20'000});
  expect_reports(
      4, [&](const Control& control) { answer_quietly(Problem::wallpaper, text, control); });
  expect_reports(4, [&](const Control& control) {
    Input cases = Input::of_text(text);
    Input nothing = Input::of_text("");
    (void)verify(Problem::wallpaper, cases, nothing, nothing, {.control = control});
  });
}

TEST(JudgeProgress, WhileOneCaseIsRead) {
  const std::string lines =
      text_of({.family = "open", .size = {1000, 1000}, .problem = Problem::minotaur});
  std::string pasted = lines;
  std::ranges::replace(pasted, '\n', ' ');
  for (const std::string& text : {lines, pasted}) {
    expect_reports(12, [&](const Control& control) {
      Input input = Input::of_text(text);
      const Options options{.control = control};
      (void)CaseReader(Problem::minotaur, input, options).next();
    });
  }
}

TEST(JudgeProgress, WithSeveralThreads) {
  const std::string text =
      text_of({.family = "braid", .size = {300, 300}, .problem = Problem::banana, .cases = 12});
  // The first two come before any helper can have taken over the reader.
  expect_reports(2, [&](Control control) {
    control.threads = 3;
    answer_quietly(Problem::banana, text, control);
  });
}

TEST(JudgeProgress, WhileAMapIsDrawn) {
  for (const char* family : {"noise", "maze", "caves"}) {
    expect_reports(3, [&](const Control& control) {
      (void)generate_grid({.family = family, .size = {1200, 1200}, .control = control});
    });
  }
}

}  // namespace
}  // namespace labyrinth::judge
