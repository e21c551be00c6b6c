#include <gtest/gtest.h>

#include "rules/games.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

Chooser chooser(Random& random) {
  return [&](int count) { return between(random, 0, count - 1); };
}

void check_random_game(const Grid& grid, unsigned seed) {
  Random random(seed);
  if (const std::optional<Game> game = choose_game(grid, chooser(random))) {
    ASSERT_EQ(Referee(*game).fault(), "") << drawing(grid) << " with seed " << seed;
  }
}

TEST(RulesTwin, EveryTinyGrid) {
  unsigned seed = 0;
  for_each_tiny_grid(3, [&](const Grid& grid) {
    for (int i = 0; i < 4; ++i) check_random_game(grid, ++seed);
  });
}

// Each inner cell is floor, wall, ice, a hole, a door, its key, a lock or a key for it.
TEST(RulesTwin, EveryShortCorridor) {
  constexpr int length = 4;
  for (int code = 0; code < 1 << 3 * length && !HasFailure(); ++code) {
    const auto kind_at = [&](int x) { return x >= 1 && x <= length ? code >> 3 * (x - 1) & 7 : 0; };
    const Grid grid = grid_where(length + 2, 1, [&](int x, int) { return kind_at(x) == 1; });
    const auto all = [&](int kind) {
      return mask_where(grid, [&](Cell cell) { return kind_at(cell.x) == kind; });
    };
    Game game{
        grid, {.slides = code % 5 / 4, .jump_energy = code % 3 / 2}, {{0, 0}}, {{length + 1, 0}}};
    game.options.rules = {.ice = all(2), .holes = all(3), .doors = {{all(4), all(5)}}};
    for (int x = 1; x <= length; ++x) {
      const Mask here = mask_where(grid, [&](Cell cell) { return cell.x == x; });
      if (kind_at(x) == 6) game.options.rules.locks.push_back(here);
      if (kind_at(x) == 7) game.options.rules.lock_keys.push_back(here);
    }
    if (kind_at(2) != 1) game.from = {{2, 0}};
    EXPECT_EQ(Referee(game).fault(), "") << "corridor " << std::oct << code;
  }
}

TEST(RulesTwin, RandomMaps) {
  Random random(13);
  for (int seed = 0; seed < rounds(1500) && !HasFailure(); ++seed) {
    const int width = between(random, 2, 8);
    const int height = between(random, 2, 8);
    check_random_game(noise(random, width, height, between(random, 0, 35)), seed);
  }
}

// Rooms and corridors with many keys, where the search goes by legs and locks can be wasted.
TEST(RulesTwin, Dungeons) {
  Random random(14);
  const Chooser below = chooser(random);
  for (int round = 0; round < rounds(30) && !HasFailure(); ++round) {
    const Grid grid = grid_where(11, 8, [&](int x, int y) {
      return (x % 3 == 2 || y % 3 == 2) && !((x % 3 == 0 || y % 3 == 0) && below(4) > 0);
    });
    std::vector<Cell> free = free_cells_of(grid);
    const auto spot = [&](bool doorway) {
      Cell cell;
      do {
        cell = free[below(static_cast<int>(free.size()))];
      } while (doorway != (cell.x % 3 == 2 || cell.y % 3 == 2));
      return cell;
    };
    const auto only = [&](Cell cell) {
      return mask_where(grid, [=](Cell c) { return c == cell; });
    };
    Game game{grid, {}, {spot(false)}, {spot(false)}};
    Rules& rules = game.options.rules;
    for (int i = 0; i < 2; ++i) rules.doors.push_back({only(spot(true)), only(spot(false))});
    for (int i = 0; i < 5; ++i) rules.locks.push_back(only(spot(true)));
    for (int i = 0; i < 3; ++i) rules.lock_keys.push_back(only(spot(false)));
    rules.keys = below(2);
    if (below(2) == 1) rules.exit_to = {{only(spot(true)), {.east = true, .south = true}}};
    EXPECT_EQ(Referee(game).fault(), "") << "round " << round;
  }
}

TEST(RulesTwin, LongGlidesAndSlidesCrossWords) {
  Random random(15);
  for (const int length : {63, 64, 65, 127, 128, 129, 200}) {
    for (int round = 0; round < 8; ++round) {
      const Grid lying = noise(random, length, 3, 1);
      const Grid grid = round % 2 == 0 ? lying : transposed(lying);
      const std::vector<Cell> free = free_cells_of(grid);
      const auto rare = [&] {
        return mask_where(grid, [&](Cell) { return between(random, 0, 150) == 0; });
      };
      Game game{grid, {.slides = round / 4, .edge = Edge::wall}, {free.front()}, {free.back()}};
      game.options.rules.ice = mask_where(grid, [&](Cell) { return between(random, 0, 200) > 0; });
      if (round % 4 >= 2) game.options.rules.doors = {{rare(), rare()}};
      game.options.rules.fences = {rare(), rare()};
      ASSERT_EQ(Referee(game).fault(), "") << length << " long, round " << round;
    }
  }
}

}  // namespace
}  // namespace labyrinth::test
