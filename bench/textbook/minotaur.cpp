// The baseline for minotaur, as a contestant would write it. Flood the walls that hang from the
// top and right edges, and those from the left and bottom. A square blocks when it touches both
// sets, which prefix sums tell at once, so each top-left cell needs one binary search.

#include <algorithm>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {

/// Values for the cells of a map and of a frame, one cell wide, around it.
using Table = std::vector<std::vector<int>>;

/// The walls that connect, corners included, with the top and right edges, or else the other two.
Table hanging_walls(const Table& wall, int width, int height, bool top_right) {
  Table hangs(height + 2, std::vector<int>(width + 2));
  std::vector<std::pair<int, int>> stack;
  const auto add = [&](int x, int y) {
    hangs[y][x] = 1;
    stack.emplace_back(x, y);
  };
  for (int x = 1; x <= width; ++x) add(x, top_right ? 0 : height + 1);
  for (int y = 1; y <= height; ++y) add(top_right ? width + 1 : 0, y);
  while (!stack.empty()) {
    const auto [from_x, from_y] = stack.back();
    stack.pop_back();
    for (int y = std::max(from_y - 1, 1); y <= std::min(from_y + 1, height); ++y) {
      for (int x = std::max(from_x - 1, 1); x <= std::min(from_x + 1, width); ++x) {
        if (wall[y][x] != 0 && hangs[y][x] == 0) add(x, y);
      }
    }
  }
  return hangs;
}

void accumulate(Table& table) {
  for (std::size_t y = 0; y < table.size(); ++y) {
    int in_row = 0;
    for (std::size_t x = 0; x < table[y].size(); ++x) {
      in_row += table[y][x];
      table[y][x] = in_row + (y > 0 ? table[y - 1][x] : 0);
    }
  }
}

bool any_in_square(const Table& sums, int left, int top, int side) {
  const auto up_to = [&](int x, int y) { return x < 0 || y < 0 ? 0 : sums[y][x]; };
  const int right = left + side - 1;
  const int bottom = top + side - 1;
  return up_to(right, bottom) + up_to(left - 1, top - 1) >
         up_to(left - 1, bottom) + up_to(right, top - 1);
}

std::string solve(Table wall, int width, int height) {
  Table upper = hanging_walls(wall, width, height, true);
  Table lower = hanging_walls(wall, width, height, false);
  for (int y = 1; y <= height; ++y) {
    for (int x = 1; x <= width; ++x) {
      if (upper[y][x] != 0 && lower[y][x] != 0) return "1 2 1";
    }
  }
  wall[1][1] = wall[height][width] = 1;
  for (Table* table : {&wall, &upper, &lower}) accumulate(*table);

  std::string answer = "Impossible";
  int best = std::min(width, height) + 1;
  for (int x = 1; x <= width; ++x) {
    for (int y = 1; y <= height; ++y) {
      const int too_large = std::min({best, width - x + 2, height - y + 2});
      int low = 1;
      for (int high = too_large; low < high;) {
        const int side = (low + high) / 2;
        if (any_in_square(upper, x - 1, y - 1, side + 2) &&
            any_in_square(lower, x - 1, y - 1, side + 2)) {
          high = side;
        } else {
          low = side + 1;
        }
      }
      if (low == too_large || any_in_square(wall, x, y, low)) continue;
      best = low;
      answer = std::to_string(best) + ' ' + std::to_string(x) + ' ' + std::to_string(y);
    }
  }
  return answer;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::string row;
  for (int width = 0, height = 0; std::cin >> width >> height && width > 0;) {
    Table wall(height + 2, std::vector<int>(width + 2));
    for (int y = 1; y <= height && std::cin >> row; ++y) {
      for (int x = 1; x <= width; ++x) wall[y][x] = row[x - 1] == '#' ? 1 : 0;
    }
    std::cout << solve(std::move(wall), width, height) << '\n';
  }
}
