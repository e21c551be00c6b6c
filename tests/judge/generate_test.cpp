#include <map>

#include "judged.hpp"
#include "labyrinth/walls.hpp"
#include "naive_solvers.hpp"

namespace labyrinth::judge {
namespace {

std::uint32_t fnv_hash(const std::string& text) {
  std::uint32_t hash = 2166136261;
  for (const char byte : text) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619;
  return hash;
}

// Users keep seeds in place of files, so these may never change.
TEST(Generate, GivesTheSameBytesEverywhere) {
  const std::map<std::string_view, std::uint32_t> hashes{
      {"open", 0xDFA48C8E},   {"noise", 0x0721AE13},      {"maze", 0xF8A714F0},
      {"braid", 0x861A229C},  {"rooms", 0xB5682AB0},      {"caves", 0xCE6946DD},
      {"canyon", 0x0B1F262C}, {"serpentine", 0xCFE954B6}, {"spiral", 0x7BD3396E},
      {"comb", 0x8DFC2B54},   {"checker", 0xCF35549E},
  };
  for (const Family& family : families()) {
    const std::string text = text_of({.family = std::string(family.name),
                                      .size = {131, 70},
                                      .seed = 7,
                                      .problem = Problem::banana,
                                      .random_ends = true});
    EXPECT_EQ(fnv_hash(text), hashes.at(family.name)) << family.name;
  }
}

TEST(Generate, JoinsTheCornersAtAnySize) {
  Dice dice(1);
  for (const Family& family : families()) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
      const int longest = seed % 2 == 0 ? 6 : 70;
      Recipe recipe{.family = std::string(family.name),
                    .size = {dice.between(1, longest), dice.between(1, longest)},
                    .seed = seed,
                    .turned = seed % 3 == 0};
      if (family.defaults.density) recipe.style.density = dice.between(0, 4) * certain / 4;
      if (family.defaults.corridor) recipe.style.corridor = dice.between(1, 7);
      if (family.defaults.thickness) recipe.style.thickness = dice.between(1, 7);
      const Grid grid = generate_grid(recipe);
      ASSERT_EQ((Size{grid.width(), grid.height()}), recipe.size);
      ASSERT_TRUE(walls(grid, Cell{0, 0}).reachable.contains({grid.width() - 1, grid.height() - 1}))
          << text_of(recipe);
    }
  }
}

TEST(Generate, KeepsToTheDensity) {
  for (const char* family : {"noise", "caves"}) {
    const Grid grid = generate_grid({.family = family, .size = {400, 400}, .style = {250'000}});
    EXPECT_NEAR(static_cast<double>(grid.free_cells()) / (400 * 400), 0.75, 0.02) << family;
  }
}

TEST(Generate, WritesCasesThatTheValidatorAccepts) {
  for (const Rules& rules : all_rules) {
    for (const Family& family : families()) {
      const std::string text = text_of({.family = std::string(family.name),
                                        .size = {33, rules.header == Header::side ? 33 : 20},
                                        .problem = rules.problem});
      EXPECT_EQ(judged(rules.problem, text, {.strict = true}).message(), "") << text;
    }
  }
}

TEST(Generate, CatchesPlausibleWrongSolvers) {
  using naive::Flaw;
  for (const auto& [flaw, problem, family] : std::vector<std::tuple<Flaw, Problem, std::string>>{
           {Flaw::visits_cell_once, Problem::banana, "noise"},
           {Flaw::visits_cell_once, Problem::banana, "maze"},
           {Flaw::slides_to_cliff, Problem::banana, "open"},
           {Flaw::slides_to_cliff, Problem::banana, "serpentine"},
           {Flaw::floods_one_entrance, Problem::wallpaper, "noise"},
           {Flaw::floods_one_entrance, Problem::wallpaper, "checker"},
           {Flaw::bisects_side, Problem::minotaur, "maze"},
           {Flaw::bisects_side, Problem::minotaur, "rooms"}}) {
    const std::string text =
        text_of({.family = family, .size = {21, 21}, .problem = problem, .cases = 5});
    const std::string right = printed(problem, text);
    EXPECT_EQ(naive::answers(problem, text), right) << family;
    EXPECT_NE(naive::answers(problem, text, flaw), right) << family;
  }
}

TEST(Generate, RefusesRecipesThatMakeNoSense) {
  for (const Recipe& recipe :
       std::vector<Recipe>{{.family = "swamp", .size = {5, 5}},
                           {.family = "open", .size = {0, 5}},
                           {.family = "open", .size = {40'000, 40'000}},
                           {.family = "maze", .size = {5, 5}, .style = {.density = 1}},
                           {.family = "open", .size = {5, 4}, .problem = Problem::wallpaper},
                           {.family = "open", .size = {1, 1}, .problem = Problem::banana},
                           {.family = "open", .size = {5, 5}, .random_ends = true},
                           {.family = "open", .size = {5, 5}, .cases = 2}}) {
    EXPECT_THROW(text_of(recipe), Error) << recipe.family;
  }
}

}  // namespace
}  // namespace labyrinth::judge
