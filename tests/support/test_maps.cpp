#include "support/test_maps.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

namespace labyrinth::test {
namespace {

/// Alternate rings of wall and corridor, each broken so that it leads into the next.
bool spiral_wall(int x, int y, int width, int height) {
  const int ring = std::min({x, y, width - 1 - x, height - 1 - y});
  const bool at_break = x == ring && y == ring + 1;
  return (ring % 2 == 1) != at_break;
}

int percent_of_rounds() {
  const char* const text = std::getenv("LABYRINTH_TEST_PERCENT");
  if (text == nullptr || *text == '\0') return 100;
  char* end = nullptr;
  const long percent = std::strtol(text, &end, 10);
  if (*end != '\0' || percent < 1 || percent > 100) {
    throw std::invalid_argument("LABYRINTH_TEST_PERCENT must be a whole number from 1 to 100");
  }
  return static_cast<int>(percent);
}

}  // namespace

int rounds(int all) {
  static const int percent = percent_of_rounds();
  return std::max(std::min(all, 4), all * percent / 100);
}

int between(Random& random, int low, int high) {
  return low + static_cast<int>(random() % static_cast<unsigned>(high - low + 1));
}

Grid drawn(std::string_view rows) {
  std::vector<std::string> lines(1);
  for (const char symbol : rows) {
    if (symbol == '/') {
      lines.emplace_back();
    } else {
      lines.back() += symbol;
    }
  }
  return Grid::from_rows(lines);
}

std::string drawing(const Grid& grid) {
  std::string text;
  for (int y = 0; y < grid.height(); ++y) {
    if (y > 0) text += '/';
    for (int x = 0; x < grid.width(); ++x) text += grid.is_free({x, y}) ? '.' : '#';
  }
  return text;
}

Grid grid_where(int width, int height, const std::function<bool(int, int)>& is_wall) {
  std::vector<std::uint8_t> walls;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) walls.push_back(is_wall(x, y) ? 1 : 0);
  }
  return {width, height, walls};
}

Grid noise(Random& random, int width, int height, int wall_percent) {
  return grid_where(width, height, [&](int, int) { return between(random, 0, 99) < wall_percent; });
}

Grid mirrored(const Grid& grid) {
  return grid_where(grid.width(), grid.height(),
                    [&](int x, int y) { return !grid.is_free({grid.width() - 1 - x, y}); });
}

Grid transposed(const Grid& grid) {
  return grid_where(grid.height(), grid.width(),
                    [&](int x, int y) { return !grid.is_free({y, x}); });
}

void for_each_tiny_grid(int side, const std::function<void(const Grid&)>& visit) {
  for (int height = 1; height <= side; ++height) {
    for (int width = 1; width <= side; ++width) {
      const int all = 1 << (width * height);
      const int count = std::max(std::min(all, 64), rounds(all));
      // An odd step repeats no grid, and a large one scatters the walls of a sample.
      const unsigned step = count == all ? 1 : 40503;
      for (int i = 0; i < count; ++i) {
        const unsigned walls = i * step;
        visit(grid_where(width, height,
                         [&](int x, int y) { return (walls >> (y * width + x) & 1) != 0; }));
        if (testing::Test::HasFailure()) return;
      }
    }
  }
}

std::vector<Grid> hostile_grids() {
  Random random(41);
  std::vector<Grid> grids;
  for (const int width : {63, 64, 65, 127, 128, 129}) {
    const int height = 15 + width % 5;
    const std::vector<std::function<bool(int, int)>> patterns{
        [&](int x, int y) { return x % 2 == 1 && y != (x % 4 == 1 ? height - 1 : 0); },
        [&](int x, int y) { return y % 3 == 2 && (y % 6 == 2 ? x < width - 2 : x > 1); },
        [&](int x, int y) { return spiral_wall(x, y, width, height); },
        [&](int x, int y) { return x % 2 == 1 && x < width - 1 && (y < 5 || y > height - 6); },
        [](int x, int y) { return (x + y) % 2 == 1; },
        [](int x, int) { return x % 2 == 1; },
        [&](int, int) { return between(random, 0, 99) < 41; },
        [](int, int) { return false; },
    };
    for (const auto& pattern : patterns) grids.push_back(grid_where(width, height, pattern));
    grids.push_back(noise(random, width, 1, 0));
    grids.push_back(noise(random, width, 1, 5));
  }
  const std::size_t wide = grids.size();
  for (std::size_t i = 0; i < wide; ++i) grids.push_back(transposed(grids[i]));

  const int all = static_cast<int>(grids.size());
  const int count = std::max(rounds(all), 10);
  if (count == all) return grids;
  // Ten steps of 13 meet each of the ten kinds, each of the widths and both orientations.
  std::vector<Grid> sample;
  sample.reserve(count);
  for (int i = 0; i < count; ++i) sample.push_back(grids[i * 13 % all]);
  return sample;
}

std::vector<Cell> free_cells_of(const Grid& grid) {
  std::vector<Cell> cells;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (grid.is_free({x, y})) cells.push_back({x, y});
    }
  }
  return cells;
}

}  // namespace labyrinth::test
