#pragma once

// The three problems solved straight from their rules, each with the mistakes that contestants
// make in it.

#include <array>
#include <deque>
#include <set>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

#include "judge/problem.hpp"

namespace labyrinth::judge::naive {

enum class Flaw { none, visits_cell_once, slides_to_cliff, floods_one_entrance, bisects_side };

using Rows = std::vector<std::string>;
inline constexpr std::array<Cell, 4> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// A space outside the map.
inline char at(const Rows& rows, int x, int y) {
  return x < 0 || y < 0 || y >= std::ssize(rows) || x >= std::ssize(rows[y]) ? ' ' : rows[y][x];
}

/// Turns the cells that can be walked to into 'v'.
inline void flood(Rows& rows, Cell from) {
  for (std::vector<Cell> stack{from}; !stack.empty();) {
    const auto [x, y] = stack.back();
    stack.pop_back();
    if (at(rows, x, y) != '.') continue;
    rows[y][x] = 'v';
    for (const Cell step : steps) stack.push_back({x + step.x, y + step.y});
  }
}

inline bool square_blocks(const Rows& map, int side, Cell corner) {
  for (int i = 0; i < side * side; ++i) {
    if (at(map, corner.x + i % side, corner.y + i / side) != '.') return false;
  }
  Rows rows = map;
  for (int y = corner.y; y < corner.y + side; ++y) rows[y].replace(corner.x, side, side, '#');
  flood(rows, {0, 0});
  return rows.front().front() == 'v' && rows.back().back() == '.';
}

/// Empty if no square of this side blocks.
inline std::string first_square(const Rows& rows, int side) {
  for (int x = 0; x < std::ssize(rows.front()); ++x) {
    for (int y = 0; y < std::ssize(rows); ++y) {
      if (!square_blocks(rows, side, {x, y})) continue;
      return std::to_string(side) + ' ' + std::to_string(x + 1) + ' ' + std::to_string(y + 1);
    }
  }
  return "";
}

inline std::string minotaur(const Rows& rows, Flaw flaw) {
  std::string answer = "Impossible";
  for (int low = 1, high = static_cast<int>(rows.size()) + 1; low < high;) {
    const int side = flaw == Flaw::bisects_side ? (low + high) / 2 : low;
    if (const std::string square = first_square(rows, side); square.empty()) {
      low = side + 1;
    } else {
      answer = square;
      high = side;
    }
  }
  return answer;
}

inline std::string wallpaper(Rows rows, Flaw flaw) {
  const int side = static_cast<int>(rows.size());
  flood(rows, {0, 0});
  if (flaw != Flaw::floods_one_entrance) flood(rows, {side - 1, side - 1});
  int faces = -4;
  for (int i = 0; i < side * side; ++i) {
    const int x = i % side;
    const int y = i / side;
    for (const Cell step : steps)
      faces += rows[y][x] == 'v' && at(rows, x + step.x, y + step.y) != 'v';
  }
  return std::to_string(9 * faces);
}

inline std::string banana(const Rows& rows, Flaw flaw) {
  std::set<std::tuple<int, int, int, int>> seen;
  std::deque<std::tuple<int, int, int, int, int>> queue;
  const auto visit = [&](int x, int y, int slides, int energy, int seconds) {
    if (slides > 3 || energy > 3 || at(rows, x, y) == ' ') return;
    const int keep = flaw == Flaw::visits_cell_once ? 0 : 1;
    if (seen.emplace(x, y, slides * keep, energy * keep).second) {
      queue.emplace_back(x, y, slides, energy, seconds);
    }
  };
  for (int y = 0; y < std::ssize(rows); ++y) {
    if (const auto x = rows[y].find('c'); x != std::string::npos) visit(int(x), y, 0, 0, 0);
  }
  for (; !queue.empty(); queue.pop_front()) {
    const auto [x, y, slides, energy, seconds] = queue.front();
    if (rows[y][x] == 'p') return std::to_string(seconds);
    for (const auto& [dx, dy] : steps) {
      int far = 1;
      while (at(rows, x + far * dx, y + far * dy) == '1') ++far;
      visit(x + far * dx, y + far * dy, slides, energy + far - 1, seconds + 1);
      char stop = 0;
      for (far = 0; stop != '1' && stop != ' '; ++far) {
        stop = at(rows, x + (far + 1) * dx, y + (far + 1) * dy);
      }
      if (stop == '1' || flaw == Flaw::slides_to_cliff) {
        visit(x + (far - 1) * dx, y + (far - 1) * dy, slides + 1, energy, seconds + 1);
      }
    }
  }
  return "-1";
}

/// For clean cases. Each answer is followed by '/'.
inline std::string answers(Problem problem, const std::string& text, Flaw flaw = Flaw::none) {
  std::istringstream in(text);
  std::string output;
  for (int height = 0, other = 0; in >> height;) {
    if (problem != Problem::wallpaper) in >> other;
    Rows rows(problem == Problem::minotaur ? other : height);
    for (std::string& row : rows) in >> row;
    if (problem == Problem::minotaur) output += minotaur(rows, flaw);
    if (problem == Problem::wallpaper) output += wallpaper(rows, flaw);
    if (problem == Problem::banana) output += banana(rows, flaw);
    output += '/';
  }
  return output;
}

}  // namespace labyrinth::judge::naive
