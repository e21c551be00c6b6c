#include "judged.hpp"
#include "naive_solvers.hpp"

namespace labyrinth::judge {
namespace {

TEST(Minotaur, FollowsTheRules) {
  EXPECT_EQ(printed(Problem::minotaur, "2 5/../#./../.#/.."), "1 1 3/");
  EXPECT_EQ(printed(Problem::minotaur, "3 2/.../.#."), "1 2 1/");
  EXPECT_EQ(printed(Problem::minotaur, "3 3/..#/.../#.."), "1 2 2/");
  EXPECT_EQ(printed(Problem::minotaur, "2 2/../.."), "Impossible/");
}

TEST(Minotaur, GivesLargeAnswers) {
  const std::string text =
      text_of({.family = "open", .size = {1500, 1498}, .problem = Problem::minotaur});
  EXPECT_EQ(printed(Problem::minotaur, text), "1498 2 1/");
}

TEST(Minotaur, WarnsOfCornersThatAreApart) {
  const Judged result = judged(Problem::minotaur, "2 2/../../2 2/.#/#./");
  EXPECT_EQ(result.output + result.message(), "Impossible/1 2 1/");
  EXPECT_EQ(result.warnings, std::vector<std::string>{"line 4, column 1: case 2: no walk joins "
                                                      "the two corners; printing '1 2 1'"});
}

TEST(Wallpaper, FollowsTheRules) {
  EXPECT_EQ(printed(Problem::wallpaper, "3/.../.../..."), "72/");
  EXPECT_EQ(printed(Problem::wallpaper, "3/.##/###/##."), "36/");
}

TEST(Banana, FollowsTheRules) {
  EXPECT_EQ(printed(Problem::banana, "1 3/c0p"), "2/");
  EXPECT_EQ(printed(Problem::banana, "1 5/c0p01"), "2/");
  EXPECT_EQ(printed(Problem::banana, "1 5/c00p1"), "1/");
  EXPECT_EQ(printed(Problem::banana, "1 5/c111p"), "1/");
  EXPECT_EQ(printed(Problem::banana, "2 6/c10010/01111p"), "4/");
  EXPECT_EQ(printed(Problem::banana, "2 7/c111011/001001p"), "5/");
  EXPECT_EQ(printed(Problem::banana, "1 7/c00111p"), "2/");
  EXPECT_EQ(printed(Problem::banana, "2 7/c111001/010101p"), "4/");
}

TEST(Banana, WarnsOfAnUnreachableGoal) {
  const Judged result = judged(Problem::banana, "1 6/c1111p");
  EXPECT_EQ(result.output + result.message(), "-1/");
  EXPECT_EQ(result.warnings.size(), 1U);
}

TEST(Banana, CountsPastHalfAMillionSeconds) {
  EXPECT_EQ(printed(Problem::banana, "1 600002/c" + std::string(600'000, '0') + "p"), "600001/");
}

TEST(Problems, TakeSizesBelowTheJudges) {
  EXPECT_EQ(printed(Problem::minotaur, "1 1/./2 1/../3 1/.../1 3/./././"),
            "Impossible/Impossible/1 2 1/1 1 2/");
  EXPECT_EQ(printed(Problem::wallpaper, "1/./2/../../"), "0/36/");
}

TEST(Problems, MatchTheNaiveSolversOnEveryFamily) {
  for (const Rules& rules : all_rules) {
    for (const Family& family : families()) {
      for (Size size : {Size{2, 3}, Size{9, 5}, Size{7, 12}, Size{17, 16}}) {
        if (rules.header == Header::side) size.height = size.width;
        const std::string text = text_of({.family = std::string(family.name),
                                          .size = size,
                                          .problem = rules.problem,
                                          .random_ends = rules.marked_ends,
                                          .cases = 3});
        EXPECT_EQ(printed(rules.problem, text), naive::answers(rules.problem, text)) << text;
      }
    }
  }
}

}  // namespace
}  // namespace labyrinth::judge
