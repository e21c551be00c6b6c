#include "formats/scenarios.hpp"

#include "fixtures.hpp"

namespace labyrinth::test {
namespace {

/// The lines that do not match, or the error.
std::string mismatches_in(const std::string& rows, int threads = 1) {
  const Map map{.grid = drawn("...#./...#."), .files = {"maps/yard.map"}};
  std::string lines;
  const std::string error = error_of([&] {
    const auto report = detail::run_scenarios(map.grid, detail::parse_scenarios(map, rows),
                                              {.control = {.threads = threads}});
    for (const auto& mismatch : report.mismatches)
      lines += std::to_string(mismatch.scenario.line) + " ";
    return 0;
  });
  return error == "no error" ? lines : error;
}

TEST(Scenarios, AllowForTheDigitsPrinted) {
  const std::string row = "version 1\r\n\r\n0\tyard.map\t5\t2\t0\t0\t2\t1\t";
  for (const char* length : {"2.41", "2.41421", "2.41421356"})
    EXPECT_EQ(mismatches_in(row + length), "");
  for (const char* length : {"2", "2.42", "2.41431", "2.41421456", "0"})
    EXPECT_EQ(mismatches_in(row + length), "3 ");
  EXPECT_EQ(mismatches_in("0 yard.map 0 0 2 0 2\n"), "");
}

TEST(Scenarios, ZeroStandsForUnreachable) {
  EXPECT_EQ(mismatches_in("version 1.0\n0 a 5 2 0 0 4 0 0\n0 a 5 2 0 0 4 0 4\n0 a 5 2 1 1 1 1 0\n0 "
                          "a 5 2 0 0 3 0 3\n"),
            "3 5 ");
}

TEST(Scenarios, KeepTheirOrderOnAnyThreads) {
  std::string rows = "version 1\n";
  std::string wrong;
  for (int line = 2; line < 200; ++line) {
    rows += line % 7 == 0 ? "0 a 5 2 0 0 1 0 9\n" : "0 a 5 2 0 0 1 0 1\n";
    if (line % 7 == 0) wrong += std::to_string(line) + " ";
  }
  for (const int threads : {1, 2, 5}) EXPECT_EQ(mismatches_in(rows, threads), wrong);
}

TEST(Scenarios, MustFitTheMap) {
  EXPECT_EQ(mismatches_in("version 1\n0 hall.map 9 9 8 8 0 0 1\n0 x/yard.map 5 2 0 0 1 0 7\n"),
            "3 ");
  EXPECT_HAS(mismatches_in("version 1\n0 a 2 5 0 0 1 0 1\n"),
             "line 2: this scenario is for a map of 2 by 5");
  EXPECT_HAS(mismatches_in("version 1\n0 a 5 2 0 0 1 2 1\n"), "names the cell 1,2");
  EXPECT_HAS(mismatches_in("version 1\n0 a 5 2 0 0 1 0\n"), "has 9 fields");
  EXPECT_HAS(mismatches_in("version 2\n"), "versions 0 and 1");
  EXPECT_HAS(mismatches_in("version 1\n"), "no scenarios");
}

}  // namespace
}  // namespace labyrinth::test
