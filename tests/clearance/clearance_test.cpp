#include "labyrinth/clearance.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "clearance/disc.hpp"
#include "clearance/mover.hpp"
#include "clearance/naive_movers.hpp"
#include "clearance/room.hpp"
#include "grid/places.hpp"
#include "labyrinth/error.hpp"
#include "support/naive_regions.hpp"

namespace labyrinth::test {
namespace {

using Cells = std::vector<Cell>;

double just_above(double radius) { return std::nextafter(radius, 2 * radius); }

/// What stops a mover with these positions, if anything does.
std::optional<LimitedBy> obstacle(const Grid& positions, const Cells& from, const Cells& to) {
  const NaiveRegions regions(positions);
  const auto stands = [&](Cell cell) { return positions.is_free(cell); };
  if (std::ranges::none_of(from, stands)) return LimitedBy::from;
  if (std::ranges::none_of(to, stands)) return LimitedBy::to;
  std::vector<bool> entered(regions.count() + 1);
  for (const Cell cell : from) entered[regions.at(cell)] = stands(cell);
  if (std::ranges::any_of(to, [&](Cell cell) { return entered[regions.at(cell)]; })) return {};
  return LimitedBy::gap;
}

Place place_of(const Cells& cells) {
  Place place;
  for (const Cell cell : cells) place.add(cell);
  return place;
}

/// Whether walls flank the cell at exactly `side` cells apart, within a square's reach.
bool is_pinched(const Grid& grid, Cell cell, int side) {
  const auto across_rows = [&](const Grid& map, int x, int y) {
    const auto has_wall = [&](int row) {
      for (int dx = -side; dx <= side; ++dx) {
        if (!map.is_free({x + dx, row})) return true;
      }
      return false;
    };
    for (int top = y - side; top < y; ++top) {
      if (has_wall(top) && has_wall(top + side + 1)) return true;
    }
    return false;
  };
  return across_rows(grid, cell.x, cell.y) || across_rows(transposed(grid), cell.y, cell.x);
}

void expect_square_like_twin(const Grid& grid, const Cells& from, const Cells& to) {
  const auto stops = [&](int side) {
    return obstacle(naive_squares(grid, side), naive_covering(from, side),
                    naive_covering(to, side));
  };
  const ClearanceResult result = clearance(grid, place_of(from), place_of(to));
  ASSERT_EQ(result.status, stops(1) ? Status::unreachable : Status::found);
  if (result.status == Status::unreachable) return;
  ASSERT_FALSE(stops(*result.side));
  ASSERT_EQ(result.limited_by, stops(*result.side + 1));
  ASSERT_EQ(result.gap.has_value(), result.limited_by == LimitedBy::gap);
  if (!result.gap) return;
  const Grid positions = naive_squares(grid, *result.side);
  const Cells at_gap = naive_covering({*result.gap}, *result.side);
  EXPECT_FALSE(obstacle(positions, naive_covering(from, *result.side), at_gap));
  EXPECT_FALSE(obstacle(positions, at_gap, naive_covering(to, *result.side)));
  EXPECT_TRUE(is_pinched(grid, *result.gap, *result.side)) << *result.gap;
}

void expect_disc_like_twin(const Grid& grid, const Cells& from, const Cells& to) {
  const NaiveRoom room(grid);
  const auto stops = [&](double radius) { return obstacle(room.discs(radius), from, to); };
  const ClearanceResult result = clearance(grid, place_of(from), place_of(to), {.round = true});
  ASSERT_EQ(result.status, stops(0.5) ? Status::unreachable : Status::found);
  if (result.status == Status::unreachable) return;
  ASSERT_FALSE(stops(*result.radius));
  ASSERT_EQ(result.limited_by, stops(just_above(*result.radius)));
  ASSERT_EQ(result.gap.has_value(), result.limited_by == LimitedBy::gap);
  if (!result.gap) return;
  EXPECT_EQ(room.at(*result.gap), *result.radius);
  EXPECT_FALSE(obstacle(room.discs(*result.radius), from, {*result.gap}));
  EXPECT_FALSE(obstacle(room.discs(*result.radius), {*result.gap}, to));
}

void expect_clearance_like_twin(const Grid& grid, int cells_an_end, Random& random) {
  const Cells cells = free_cells_of(grid);
  if (cells.empty()) return;
  Cells from;
  Cells to;
  for (int i = 0; i < cells_an_end; ++i) {
    from.push_back(cells[random() % cells.size()]);
    to.push_back(cells[random() % cells.size()]);
  }
  const bool failed_before = testing::Test::HasFailure();
  expect_square_like_twin(grid, from, to);
  expect_disc_like_twin(grid, from, to);
  ASSERT_EQ(testing::Test::HasFailure(), failed_before)
      << drawing(grid) << " from " << from.front() << " to " << to.front();
}

TEST(Clearance, MatchesItsTwinOnEveryTinyGrid) {
  Random random(4);
  for_each_tiny_grid(4, [&](const Grid& grid) { expect_clearance_like_twin(grid, 1, random); });
}

TEST(Clearance, MatchesItsTwinOnHostileAndRandomGrids) {
  Random random(5);
  for (const Grid& grid : hostile_grids()) {
    if (grid.width() * grid.height() < 1100) expect_clearance_like_twin(grid, 1, random);
  }
  for (int i = 0; i < rounds(1200) && !HasFailure(); ++i) {
    const int width = between(random, 5, i % 8 == 0 ? 80 : 30);
    const int height = between(random, 5, 24);
    const Grid grid = noise(random, width, height, between(random, 1, 14));
    expect_clearance_like_twin(grid, 1 + i % 3, random);
  }
}

TEST(Clearance, FindsTheDoorInADividingWall) {
  const ClearanceResult result = clearance(drawn("..#../...../..#.."), {0, 1}, {4, 1});
  EXPECT_EQ(result.side, 1);
  EXPECT_EQ(result.limited_by, LimitedBy::gap);
  EXPECT_EQ(result.gap, (Cell{2, 1}));
}

// Three rooms in a row. The first wall has a slit beside a wide door, so only the door in the
// second wall limits the mover, wherever it lies and however thick the wall is.
TEST(Clearance, PutsTheGapInTheLimitingDoorAndNoOther) {
  for (int door = 1; door <= 12; ++door) {
    for (const int top : {0, 1, 9, 36 - door}) {
      for (const int thickness : {1, 2, 9}) {
        const Grid grid = grid_where(90, 36, [&](int x, int y) {
          if (x == 24) return y >= door && y < door + 3;
          return x >= 50 && x < 50 + thickness && (y < top || y >= top + door);
        });
        for (int variant = 0; variant < 8; ++variant) {
          const bool round = (variant & 1) != 0;
          const bool turned = (variant & 2) != 0;
          const auto turn = [&](Cell cell) { return turned ? Cell{cell.y, cell.x} : cell; };
          Cell from = turn({11, 18});
          Cell to = turn({75, 18});
          if ((variant & 4) != 0) std::swap(from, to);
          const auto result = clearance(turned ? transposed(grid) : grid, from, to, {round});
          ASSERT_TRUE(round ? result.radius == ((door - 1) | 1) / 2.0 : result.side == door);
          const auto [x, y] = turn(result.gap.value());
          ASSERT_TRUE(x >= 50 && x < 50 + thickness && y >= top && y < top + door)
              << "door " << door << " at " << top << ", thickness " << thickness << ", variant "
              << variant << ": " << x << ',' << y;
        }
      }
    }
  }
}

TEST(Clearance, TellsATightEndFromAGap) {
  const Grid grid = drawn("##.../...../##...");
  EXPECT_EQ(clearance(grid, {0, 1}, {3, 1}).limited_by, LimitedBy::from);
  EXPECT_EQ(clearance(grid, {3, 1}, {0, 1}).limited_by, LimitedBy::to);
  EXPECT_EQ(clearance(grid, {3, 1}, {3, 1}).side, 3);
  EXPECT_EQ(clearance(grid, {3, 1}, {3, 1}, {.round = true}).radius, 1.5);
  EXPECT_THROW((void)clearance(grid, {0, 0}, {3, 1}), Error);
  EXPECT_THROW((void)clearance(grid, {0, 1}, {3, 1}, {.control = {.max_memory = 100}}), Error);
}

TEST(Clearance, MeasuresAVeryWideDoor) {
  const Grid grid =
      grid_where(500, 220, [](int x, int y) { return x == 250 && (y < 30 || y > 180); });
  EXPECT_EQ(clearance(grid, {110, 110}, {390, 110}).side, 151);
  const ClearanceResult result = clearance(grid, {110, 110}, {390, 110}, {.round = true});
  EXPECT_EQ(result.radius, 75.5);
  EXPECT_EQ(result.gap, (Cell{250, 105}));
}

class Movers : public testing::Test {
 protected:
  static bool same(const Grid& a, const Grid& b) { return a.walls().bytes() == b.walls().bytes(); }

  Control control;
  detail::Monitor monitor{control, 1};
  Random random{6};
};

TEST_F(Movers, DiscsOfEverySizeStandWhereTheirTwinDoes) {
  const Grid grid = grid_where(330, 280, [](int x, int y) {
    return (x == 20 && y == 31) || (x == 301 && y > 250) || (y == 12 && x > 150 && x < 160) ||
           (x == 5 && y == 140) || (x == 191 && y == 270);
  });
  const NaiveRoom room(grid);
  for (int i = 0; i < rounds(16); ++i) {
    const double touching = room.at({165 + between(random, -9, 9), 140 - i * i / 2});
    for (const double radius : {touching, just_above(touching)}) {
      EXPECT_TRUE(same(detail::disc_positions(grid, radius, monitor), room.discs(radius)))
          << radius;
    }
  }
  EXPECT_TRUE(same(detail::disc_positions(grid, 0, monitor), grid));
  EXPECT_EQ(detail::disc_positions(grid, 1e300, monitor).free_cells(), 0);
  EXPECT_THROW((void)detail::disc_positions(grid, std::nan(""), monitor), Error);
}

TEST_F(Movers, TheRoomAtEachCellMatchesItsTwin) {
  for (int i = 0; i < rounds(200); ++i) {
    const int width = between(random, 1, 70);
    const int height = between(random, 1, 40);
    const Grid grid = noise(random, width, height, i % 4 == 0 ? 20 : i % 3);
    const NaiveRoom twin(grid);
    const auto room = detail::measure_room(grid, monitor);
    for (int cell = 0; cell < width * height; ++cell) {
      ASSERT_EQ(detail::radius_of(room[cell]), twin.at({cell % width, cell / width}))
          << drawing(grid);
    }
  }
}

TEST_F(Movers, SquaresWiderThanAWordAvoidAndCoverACell) {
  const auto is_spot = [](int x, int y) { return x == 170 && y == 150; };
  const Grid open = grid_where(320, 200, [](int, int) { return false; });
  const Grid grid = grid_where(320, 200, is_spot);
  for (const int side : {1, 2, 63, 64, 65, 127, 128, 129, 150, 200, 201, 1000}) {
    const auto covers = [&](int x, int y) {
      return x <= 170 && x + side > 170 && y <= 150 && y + side > 150;
    };
    const auto overhangs = [&](int x, int y) { return x + side > 320 || y + side > 200; };
    EXPECT_TRUE(
        same(detail::rectangle_positions(grid, {side, side}, monitor),
             grid_where(320, 200, [&](int x, int y) { return covers(x, y) || overhangs(x, y); })));
    for (const Place& spot : {Place(170, 150), Place(grid.walls())}) {
      const detail::Bitmap covering =
          detail::place_rows(open, detail::rectangles_covering(open, spot, {side, side}, monitor));
      EXPECT_TRUE(same(detail::Access::make_grid(covering.copy()),
                       grid_where(320, 200, std::not_fn(covers))));
    }
  }
  const int huge = std::numeric_limits<int>::max();
  EXPECT_EQ(detail::rectangle_positions(open, {huge, huge}, monitor).free_cells(), 0);
}

}  // namespace
}  // namespace labyrinth::test
