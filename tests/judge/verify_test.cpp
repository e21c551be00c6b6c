#include "judge/verify.hpp"

#include "judged.hpp"
#include "naive_solvers.hpp"

namespace labyrinth::judge {
namespace {

Judgement verdict_on(Problem problem, const std::string& cases, const std::string& printed_text,
                     const std::string& jury_text = "") {
  Input input = Input::of_text(with_breaks(cases));
  Input output = Input::of_text(with_breaks(printed_text));
  Input answer = Input::of_text(with_breaks(jury_text));
  return verify(problem, input, output, answer, {});
}

void expect_verdict(const Judgement& judgement, Verdict verdict, const std::string& words) {
  EXPECT_EQ(judgement.verdict, verdict) << judgement.message;
  EXPECT_NE(judgement.message.find(words), std::string::npos) << judgement.message;
}

const std::string narrows = "6 3/.....#/..#.../#.#.../";

TEST(Verify, AcceptsExactlyTheSmallestSquares) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    const std::string text = text_of({.family = "noise",
                                      .size = {7, 5},
                                      .seed = seed,
                                      .style = {.corridor = 2},
                                      .problem = Problem::minotaur});
    naive::Rows rows;
    for (std::size_t y = 0; y < 5; ++y) rows.push_back(text.substr(4 + 8 * y, 7));
    const std::string answer = naive::answers(Problem::minotaur, text);
    const int smallest = answer.starts_with("Impossible") ? 0 : std::stoi(answer);
    for (int i = 0; i < 4 * 7 * 5; ++i) {
      const int side = 1 + i / 35;
      const Cell at{i % 7, i / 7 % 5};
      const std::string square =
          std::to_string(side) + ' ' + std::to_string(at.x + 1) + ' ' + std::to_string(at.y + 1);
      const bool right = side == smallest && naive::square_blocks(rows, side, at);
      EXPECT_EQ(verdict_on(Problem::minotaur, text, square).verdict,
                right ? Verdict::accepted : Verdict::wrong_answer)
          << text << square;
    }
  }
}

TEST(Verify, SaysWhyASquareIsWrong) {
  for (const auto& [output, words] : std::vector<std::pair<std::string, std::string>>{
           {"Impossible", "the square '1 2 1' blocks"},
           {"0 2 1", "side below 1"},
           {"2 6 1", "outside the map"},
           {"9223372036854775807 2 2", "outside the map"},
           {"1 0 1", "outside the map"},
           {"2 2 1", "covers the wall at column 3, row 2"},
           {"1 1 1", "covers the top-left corner"},
           {"2 5 2", "covers the bottom-right corner"},
           {"1 1 2", "does not block"},
           {"2 4 1", "not the smallest"}}) {
    expect_verdict(verdict_on(Problem::minotaur, narrows, output), Verdict::wrong_answer, words);
  }
}

TEST(Verify, TellsFormatFromAnswer) {
  for (const char* output : {"", "1 2", "1 2 1 1", "+1 2 1", "01 2 1", "1 -0 1", "1.0 2 1",
                             "impossible", "99999999999999999999 2 1"}) {
    EXPECT_EQ(verdict_on(Problem::minotaur, narrows, output).verdict, Verdict::wrong_format)
        << output;
  }
  expect_verdict(verdict_on(Problem::minotaur, narrows, "\xEF\xBB\xBF 1\r/3\t1 //"),
                 Verdict::accepted, "1 case");
}

TEST(Verify, ComparesNumbers) {
  const std::string cases = "1 3/c0p/1 6/c1111p/";
  expect_verdict(verdict_on(Problem::banana, cases, "2/-1/", "2/-1/"), Verdict::accepted,
                 "2 cases");
  expect_verdict(verdict_on(Problem::banana, cases, "2/5/"), Verdict::wrong_answer,
                 "case 2: expected -1, but found 5");
  expect_verdict(verdict_on(Problem::wallpaper, "3/.../.../...", "8"), Verdict::wrong_answer, "72");
}

TEST(Verify, BlamesTheJuryFirst) {
  expect_verdict(verdict_on(Problem::minotaur, narrows, "1 2 1", "1 3 1"), Verdict::accepted, "");
  expect_verdict(verdict_on(Problem::minotaur, narrows, "1 2 1", "2 4 1"), Verdict::jury_failure,
                 "the jury's answer is wrong");
  expect_verdict(verdict_on(Problem::minotaur, narrows + "2 2/.#/#./", "x"), Verdict::jury_failure,
                 "case 2: no walk joins");
  expect_verdict(verdict_on(Problem::minotaur, "2 2/../", ""), Verdict::jury_failure, "cut off");
  expect_verdict(verdict_on(Problem::minotaur, "", ""), Verdict::jury_failure, "no case");
}

TEST(Verify, HandsOnTheErrorBehindAJuryFailure) {
  Input input = Input::of_text("1 3\nc0p\n");
  Input output = Input::of_text("2");
  Input answer = Input::of_text("");
  const Judgement judgement = verify(Problem::banana, input, output, answer, {.max_cells = 1});
  EXPECT_EQ(judgement.verdict, Verdict::jury_failure);
  ASSERT_TRUE(judgement.error);
  EXPECT_EQ(judgement.error->kind(), Error::Kind::limit);
}

}  // namespace
}  // namespace labyrinth::judge
