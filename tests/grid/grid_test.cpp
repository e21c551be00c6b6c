#include <gtest/gtest.h>

#include "grid/places.hpp"
#include "labyrinth/error.hpp"
#include "runtime/counted.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {
namespace {

std::string end_error(const Grid& grid, const Place& place) {
  try {
    detail::check_end(grid, place, "goal");
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Grid, EveryLayoutHoldsTheGivenCells) {
  Random random(1);
  for (const int width : {1, 7, 8, 9, 63, 64, 65, 127, 128, 129}) {
    const int height = between(random, 1, 140);
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(width) * height);
    for (auto& byte : bytes) byte = between(random, 0, 1) * between(random, 1, 255);
    const Grid grid(width, height, bytes);
    const detail::Bitmap round_trip = detail::free_tiles(grid).to_rows();
    const std::vector<std::uint8_t> walls = grid.walls().bytes();
    for (int i = 0; i < width * height; ++i) {
      const Cell cell{i % width, i / width};
      const bool free = bytes[i] == 0;
      ASSERT_EQ(grid.is_free(cell), free);
      ASSERT_EQ(walls[i], free ? 0 : 1);
      ASSERT_EQ(detail::free_tiles(grid).test(cell), free);
      ASSERT_EQ(detail::free_columns(grid).test(cell.y, cell.x), free);
      ASSERT_EQ(round_trip.test(cell.x, cell.y), free);
    }
    EXPECT_EQ(grid.free_cells(), std::ranges::count(bytes, 0));
  }
}

TEST(Grid, RefusesWrongShapes) {
  EXPECT_THROW(drawn("../."), Error);
  EXPECT_THROW(drawn(".x"), Error);
  EXPECT_THROW(drawn(""), Error);
  EXPECT_THROW(Grid(2, 2, std::vector<std::uint8_t>(3)), Error);
}

TEST(Place, ErrorsSayWhatToUseInstead) {
  const Grid grid = drawn("...##/....#");
  EXPECT_EQ(end_error(grid, {4, 0}), "the goal 4,0 is in a wall; the nearest free cell is 3,1");
  EXPECT_EQ(end_error(grid, {0, 4}),
            "the goal 0,4 is outside the map, which is 5 wide and 2 high (the column comes first: "
            "did you mean 4,0?); the nearest free cell is 0,1");
  EXPECT_EQ(end_error(grid, Rect{{4, 1}, {4, 0}}),
            "the goal 4,0:4,1 is all wall; the nearest free cell is 3,1");
  EXPECT_EQ(end_error(grid, Rect{{3, 0}, {4, 1}}), "accepted");
  EXPECT_EQ(end_error(grid, {}), "the goal has no free cell");
}

TEST(Monitor, NamesTheMemoryLimit) {
  const Control control{.max_memory = 1 << 20};
  detail::Monitor monitor(control, 1);
  const auto half = monitor.buffer<char>(1 << 19);
  try {
    (void)monitor.hold(1 << 20);
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(error.kind(), Error::Kind::limit);
    EXPECT_STREQ(error.what(),
                 "this question needs at least 1.5 MiB of memory, past the limit of 1 MiB "
                 "(--max-memory)");
  }
}

TEST(Monitor, GetsBackWhatEachOwnerHeld) {
  using namespace detail;
  const Control control;
  Monitor monitor(control, 1);
  {
    auto buffer = monitor.buffer<Word>(100);
    buffer = monitor.for_helper().buffer<Word>(10);
    EXPECT_EQ(monitor.allowance()->taken(), 80);
    Vector<Word> values(5, monitor);
    const Vector<Word> moved = std::move(values);
    EXPECT_EQ(monitor.allowance()->taken(), 120);
    const Grid grid = Access::make_grid(Bitmap(8, 8, monitor), monitor);
    const std::uint64_t with_rows = monitor.allowance()->taken();
    EXPECT_EQ(with_rows, 120 + Bitmap::bytes_for(8, 8));
    const std::size_t tiles = free_tiles(grid).words().size_bytes();
    EXPECT_EQ(monitor.allowance()->taken(), with_rows + tiles);
  }
  EXPECT_EQ(monitor.allowance()->taken(), 0);
}

TEST(Monitor, RefusesASizeThatOverflows) {
  const Control control{.max_memory = ~std::uint64_t{0}};
  const detail::Monitor monitor(control, 1);
  try {
    (void)monitor.buffer<detail::Word>((std::uint64_t{1} << 61) + 1);
    FAIL();
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), Error::Code::out_of_memory);
  }
  EXPECT_EQ(monitor.allowance()->taken(), 0);
}

}  // namespace
}  // namespace labyrinth::test
