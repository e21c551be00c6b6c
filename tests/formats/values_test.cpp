// The storage of values, beside a plain array.

#include "map/values.hpp"

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

#include "fixtures.hpp"
#include "map/archive.hpp"
#include "map/contents.hpp"

namespace labyrinth::test {
namespace {

using detail::Keep;
using detail::Values;
using detail::ValuesBuilder;

struct Sample {
  Size size;
  std::vector<double> cells;

  /// Variety grows down the map, so that the storage has to widen on the way.
  Sample(Size extent, int kinds, std::mt19937& random) : size(extent) {
    const int count = size.width * size.height;
    for (int i = 0; i < count; ++i)
      cells.push_back(static_cast<double>(random() % (1 + std::int64_t{kinds} * i / count)));
  }

  [[nodiscard]] std::span<const double> row(int y) const {
    return std::span(cells).subspan(static_cast<std::size_t>(y) * size.width, size.width);
  }
  [[nodiscard]] Grid grid() const {
    std::vector<std::uint8_t> walls;
    walls.reserve(cells.size());
    for (const double value : cells) walls.push_back(value != 0 ? 1 : 0);
    return {size.width, size.height, walls};
  }
  [[nodiscard]] Values built(Keep keep, bool as_bytes, bool upwards, const Grid& walls) const {
    ValuesBuilder builder(size, keep);
    for (int i = 0; i < size.height; ++i) {
      const int y = upwards ? size.height - 1 - i : i;
      if (as_bytes) {
        builder.put_row(y, std::vector<std::uint8_t>(row(y).begin(), row(y).end()));
      } else {
        builder.put_row(y, row(y));
      }
    }
    return std::move(builder).finish(&walls);
  }
  void expect_held_by(const Values& values) const {
    const auto is_odd = [](double value) { return static_cast<int>(value) % 2 == 1; };
    const detail::Bitmap odd = values.where(is_odd);
    std::vector<double> read(size.width);
    for (int y = 0; y < size.height; ++y) {
      values.read_row(y, read);
      ASSERT_TRUE(std::ranges::equal(read, row(y))) << "row " << y;
      for (int x = 0; x < size.width; ++x) ASSERT_EQ(odd.test(x, y), is_odd(read[x]));
    }
  }
};

void check(const Sample& sample, bool as_bytes, bool upwards) {
  const Grid grid = sample.grid();
  const Values values = sample.built(Keep::cells, as_bytes, upwards, grid);
  sample.expect_held_by(values);
  const std::set<double> kinds(sample.cells.begin(), sample.cells.end());
  const Values noted = sample.built(Keep::kinds, as_bytes, upwards, grid);
  EXPECT_FALSE(noted.has_cells());
  EXPECT_EQ(noted.kinds(), values.kinds());
  EXPECT_EQ(values.kinds().size(), std::min(kinds.size(), Values::most_kinds));
  EXPECT_TRUE(std::ranges::includes(kinds, values.kinds()));

  const auto contents =
      std::make_shared<detail::Contents>(plain_contents(detail::Notation::numbers, values));
  Map restored{grid};
  detail::restore(restored, detail::archive_of({.grid = grid, .contents = contents}));
  sample.expect_held_by(restored.contents->layers.at(0).values);
}

TEST(Values, HoldWhatWasPutInAtAnyVariety) {
  std::mt19937 random(11);
  for (const Size size : {Size{1, 1}, Size{1, 9}, Size{63, 5}, Size{64, 4}, Size{129, 90}}) {
    for (const int kinds : {1, 2, 3, 200, 256, 257, 300, 100'000}) {
      const Sample sample(size, kinds, random);
      for (const bool upwards : {false, true}) {
        check(sample, false, upwards);
        if (kinds <= 256) check(sample, true, upwards);
      }
    }
  }
}

TEST(Values, OfTwoKindsShareTheGrid) {
  std::mt19937 random(12);
  const Sample sample({200, 200}, 2, random);
  const Grid grid = sample.grid();
  for (const bool upwards : {false, true}) {
    const auto contents = std::make_shared<detail::Contents>(
        plain_contents(detail::Notation::numbers, sample.built(Keep::cells, true, upwards, grid)));
    EXPECT_LT(detail::archive_of({.grid = grid, .contents = contents}).size(), 200);
  }
}

TEST(Values, OfAGridHaveTheirSpots) {
  const Values values =
      Values::of_grid(Grid::from_rows({"..", "#."}), '.', '#', {{{1, 1}, 'G'}, {{0, 0}, 'S'}});
  EXPECT_EQ(values.kinds(), (std::vector<double>{'#', '.', 'G', 'S'}));
  std::vector<double> row(2);
  values.read_row(1, row);
  EXPECT_EQ(row, (std::vector<double>{'#', 'G'}));
  EXPECT_EQ(values.where([](double value) { return value == '.'; }).count(), 1);
}

}  // namespace
}  // namespace labyrinth::test
