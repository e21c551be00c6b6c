#include "judged.hpp"

namespace labyrinth::judge {
namespace {

std::string replaced(const std::string& text, char old, const std::string& with) {
  std::string result;
  for (const char letter : text) result += letter == old ? with : std::string(1, letter);
  return result;
}

std::string with_spaced_cells(const std::string& text) {
  std::string result;
  bool is_header = true;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (i == 0 || text[i - 1] == '\n') {
      const std::string line = text.substr(i, text.find('\n', i) - i);
      is_header = line.size() <= 2 || line.find(' ') != std::string::npos;
    }
    result += text[i];
    if (!is_header && text[i] != '\n') result += ' ';
  }
  return result;
}

std::string widened(const std::string& text, std::size_t unit, bool little_endian) {
  std::string result(text.size() * unit, '\0');
  for (std::size_t i = 0; i < text.size(); ++i) {
    result[i * unit + (little_endian ? 0 : unit - 1)] = text[i];
  }
  return result;
}

std::vector<std::string> variations_of(const std::string& clean) {
  return {replaced(clean, '\n', "\r\n"),
          replaced(clean, '\n', "\r"),
          "\xEF\xBB\xBF" + clean,
          "\n \n" + replaced(clean, '\n', "\n\n"),
          replaced(clean, '\n', " \t\n"),
          replaced(clean, '\n', "\n  "),
          replaced(clean, ' ', "\xC2\xA0"),
          with_spaced_cells(clean),
          clean.substr(0, clean.size() - 1),
          clean + "\x1A",
          clean.substr(0, clean.size() - 1) + "\x1A",
          clean + "0 0\n",
          clean + "0 0\r\n\x1A",
          replaced(clean, '\n', ""),
          replaced(clean, '\n', "") + "0 0",
          replaced(clean, '\n', " "),
          replaced(with_spaced_cells(clean), '\n', " "),
          "\xFF\xFE" + widened(replaced(clean, '\n', "\r\n"), 2, true),
          "\xFE\xFF" + widened(clean, 2, false),
          widened("\n" + clean, 2, true),
          widened(clean, 2, false),
          std::string("\xFF\xFE\0\0", 4) + widened(clean, 4, true),
          std::string("\0\0\xFE\xFF", 4) + widened(clean, 4, false)};
}

TEST(Reading, VariationsReadAsTheCleanFile) {
  for (const Rules& rules : all_rules) {
    for (const int side : {3, 10, 11, 63, 64, 65}) {
      const std::string clean = text_of({.family = "noise",
                                         .size = {side, rules.header == Header::side ? side : 10},
                                         .problem = rules.problem,
                                         .random_ends = rules.marked_ends,
                                         .cases = 3});
      const Judged expected = judged(rules.problem, clean);
      ASSERT_EQ(std::ranges::count(expected.output, '/'), 3) << expected.message();
      for (const std::string& text : variations_of(clean)) {
        EXPECT_EQ(printed(rules.problem, text), expected.output) << text;
      }
    }
  }
}

TEST(Reading, NoCasesGiveNoAnswers) {
  for (const char* text : {"", " /\r/", "0 0/", "\x1A"}) {
    EXPECT_EQ(printed(Problem::banana, text), "");
    EXPECT_EQ(judged(Problem::banana, text).warnings,
              std::vector<std::string>{"the input holds no case"});
  }
  EXPECT_EQ(printed(Problem::wallpaper, "3/.../.../.../0/"), "72/");
}

TEST(Reading, FindsWhereAPastedHeaderStops) {
  EXPECT_EQ(printed(Problem::wallpaper, "5........##..#....###....."), "198/");
  EXPECT_EQ(printed(Problem::banana, "2 210cp"), "1/");
  EXPECT_EQ(printed(Problem::banana, "1 100000000c0p"), "2/");
  EXPECT_EQ(printed(Problem::banana, "2 2c0p11 31cp"), "1/1/");
  for (const char cell : {'0', '1'}) {
    EXPECT_EQ(printed(Problem::banana, "1 30cp" + std::string(28, cell) + "1 2cp"), "1/1/");
  }
  EXPECT_EQ(printed(Problem::banana, "1 30cp1 1" + std::string(26, '0')),
            "line 1, column 3: case 1: the number of columns runs into the cells, and more than "
            "one split fits; put a line break after the header");
  EXPECT_EQ(printed(Problem::banana, "2 300000cp"),
            "line 1, column 3: case 1: the number of columns runs into the cells, and no split "
            "fits; put a line break after the header");
}

struct Fault {
  Problem problem;
  std::string text;
  int line;
  int column;
  std::string words;
};

void expect_fault(const Fault& fault, int number, const Options& options) {
  const Judged result = judged(fault.problem, fault.text, options);
  ASSERT_TRUE(result.error) << fault.text;
  EXPECT_EQ(std::ranges::count(result.output, '/'), number - 1) << fault.text;
  const std::string place = "line " + std::to_string(fault.line) + ", column " +
                            std::to_string(fault.column) + ": case " + std::to_string(number);
  EXPECT_TRUE(result.message().starts_with(place)) << fault.text << '\n' << result.message();
  EXPECT_NE(result.message().find(fault.words), std::string::npos) << result.message();
}

TEST(Reading, FaultsNameCaseLineAndColumn) {
  using enum Problem;
  const std::vector<Fault> faults{
      {minotaur, "3 2/../...", 2, 3, "row 1 is too short: it has 2 cells"},
      {minotaur, "3 2/.../. . . . #", 3, 7, "row 2 is too long: it has 5 cells"},
      {minotaur, "2 3/.../...", 2, 3, "the width comes first"},
      {minotaur, "3 2/.x./...", 2, 2, "found 'x'"},
      {minotaur, "3 2/...\x1b/...", 2, 4, "found byte 0x1B"},
      {minotaur, "3 2/#../...", 2, 1, "top-left corner is a wall"},
      {minotaur, "3 2/.../..#/", 3, 3, "bottom-right corner is a wall"},
      {minotaur, "3 2/.../", 3, 1, "cut off after 1 of its 2 rows"},
      {minotaur, "3 2/.../.", 3, 2, "cut off"},
      {minotaur, "3 2/.../2 2/../..", 3, 1, "cut off by a header"},
      {minotaur, "3", 1, 2, "expected the height"},
      {minotaur, "-3 2/", 1, 1, "found '-'"},
      {minotaur, "0 2/", 1, 1, "at least one cell"},
      {minotaur, ".../", 1, 1, "expected the width"},
      {minotaur, "0 0/2 2/../..", 2, 1, "closes the input"},
      {minotaur, "\x1A/2 2/../..", 1, 1, "Ctrl-Z"},
      {minotaur, "3 2 .. ....", 1, 7, "row 1 is too short"},
      {minotaur, "3 2.......", 1, 10, "expected the end of the case after 6 cells"},
      {minotaur, "99999999999999999999 2/", 1, 1, "past the limit"},
      {minotaur, "40000 40000/", 1, 1, "--max-cells"},
      {wallpaper, "3..#.....#", 1, 10, "bottom-right corner is a wall"},
      {banana, "00/00/", 1, 1, "found a row of cells"},
      {banana, "2/2/cp/00", 1, 2, "expected the number of columns"},
      {banana, "1 3/00p", 1, 1, "no start 'c'"},
      {banana, "1 3/c00", 1, 1, "no goal 'p'"},
      {banana, "2 2/cp/0c", 3, 2, "a second 'c'; the first is cell 1 of row 1"},
      {banana, "1 3/cpp", 2, 3, "a second 'p'"},
      {banana, "1 3/c2p", 2, 2, "found '2'"},
      {banana, "1 2cp1", 1, 6, "expected the end of the case"},
  };
  for (Fault fault : faults) {
    expect_fault(fault, 1, {});
    fault.text.insert(0, text_of({.family = "open", .size = {3, 3}, .problem = fault.problem}));
    fault.line += 4;
    expect_fault(fault, 2, {});
  }
}

TEST(Reading, KeepsToItsLimits) {
  const std::string text =
      text_of({.family = "open", .size = {99, 99}, .problem = Problem::banana});
  EXPECT_EQ(printed(Problem::banana, text, {.max_cells = 99 * 99}), "196/");
  for (const Options& options :
       {Options{.max_cells = 99 * 99 - 1}, Options{.control = {.max_memory = 100}},
        Options{.control = {.max_memory = 2500}}}) {
    const Judged result = judged(Problem::banana, text, options);
    ASSERT_TRUE(result.error);
    EXPECT_EQ(result.error->kind(), Error::Kind::limit);
    EXPECT_TRUE(result.error->cause().starts_with("case 1: ")) << result.message();
  }
}

TEST(Reading, AnErrorKeepsItsFileAndItsOption) {
  Input input = Input::of_text("1 2\ncp\n1 3\nc0p\n", "cases");
  const Judged result = judged(Problem::banana, input, {.max_cells = 2});
  ASSERT_TRUE(result.error);
  EXPECT_TRUE(result.message().starts_with("cases:3:1: case 2: ")) << result.message();
  EXPECT_EQ(result.error->code(), Error::Code::past_limit);
  EXPECT_EQ(result.error->option(), "max-cells");
}

TEST(Strict, RefusesWhatTheStatementDoesNotAllow) {
  using enum Problem;
  const std::vector<Fault> faults{
      {minotaur, "", 1, 1, "expected the width"},
      {minotaur, "1 2/././", 1, 1, "from 2 to 1500"},
      {minotaur, "2 1501/", 1, 3, "from 2 to 1500"},
      {minotaur, "02 2/../../", 1, 1, "leading zero"},
      {minotaur, "2  2/../../", 1, 3, "found a space"},
      {minotaur, "2 2\r/../../", 1, 4, "carriage return"},
      {minotaur, "2 2/..\r/../", 2, 3, "carriage return"},
      {minotaur, "2 2/.. /../", 2, 3, "found a space"},
      {minotaur, "2 2/. ./../", 2, 2, "found a space"},
      {minotaur, "2 2//../../", 2, 1, "too short"},
      {minotaur, "2 2/../..", 3, 3, "expected the end of the line"},
      {minotaur, "2 2..../", 1, 4, "expected the end of the line"},
      {minotaur,
       "\xEF\xBB\xBF"
       "2 2/../../",
       1, 1, "byte 0xEF"},
      {minotaur, "2 2/.#/#./", 1, 1, "no walk joins"},
      {wallpaper, "2/../../", 1, 1, "from 3 to 33"},
      {wallpaper, "34/", 1, 1, "from 3 to 33"},
      {banana, "1001 2/", 1, 1, "from 1 to 1000"},
      {banana, "1 6/c1111p/", 1, 1, "no moves lead"},
  };
  for (const Fault& fault : faults) expect_fault(fault, 1, {.strict = true});
  expect_fault({minotaur, "2 2/../..//", 4, 1, "expected the width"}, 2, {.strict = true});
  expect_fault({minotaur, "2 2/../../0 0/", 4, 1, "from 2 to 1500"}, 2, {.strict = true});
  expect_fault({wallpaper, "3/.../.../.../3/", 5, 1, "at most 1 case"}, 2, {.strict = true});
  const std::string many =
      text_of({.family = "open", .size = {2, 1}, .problem = banana, .cases = 101});
  expect_fault({banana, many, 201, 1, "at most 100 cases"}, 101, {.strict = true});
}

TEST(Strict, TakesTheBoundsAsInclusive) {
  for (const Rules& rules : all_rules) {
    for (const int side : {std::max(rules.min_side, 2), rules.max_side}) {
      const std::string text =
          text_of({.family = "open", .size = {side, side}, .problem = rules.problem});
      EXPECT_EQ(judged(rules.problem, text, {.strict = true}).message(), "");
    }
  }
}

}  // namespace
}  // namespace labyrinth::judge
