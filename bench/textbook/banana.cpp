// The baseline for banana: a breadth-first search over (cell, slides used, energy used), with the
// end of every slide worked out beforehand.

#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

constexpr int budget = 3;
constexpr char cliff = ' ';
constexpr char wall = '1';

struct State {
  int cell;
  int slides;
  int energy;
  int seconds;
};

/// For each cell, where a slide by `step` stops; -1 if it would go over the cliff.
std::vector<int> slide_ends(const std::string& cells, int step) {
  const int count = static_cast<int>(cells.size());
  std::vector<int> ends(count, -1);
  for (int i = 0; i < count; ++i) {
    const int cell = step < 0 ? i : count - 1 - i;
    if (cells[cell] == cliff) continue;
    ends[cell] = cells[cell + step] == wall ? cell : ends[cell + step];
  }
  return ends;
}

int fewest_seconds(const std::string& cells, int stride) {
  const std::array steps{1, -1, stride, -stride};
  std::array<std::vector<int>, 4> ends;
  for (int way = 0; way < 4; ++way) ends[way] = slide_ends(cells, steps[way]);

  std::vector<std::array<std::array<bool, budget + 1>, budget + 1>> seen(cells.size());
  std::queue<State> queue;
  const auto visit = [&](State state) {
    if (state.slides > budget || seen[state.cell][state.slides][state.energy]) return;
    seen[state.cell][state.slides][state.energy] = true;
    queue.push(state);
  };
  visit({static_cast<int>(cells.find('c')), 0, 0, 0});
  for (; !queue.empty(); queue.pop()) {
    const auto [cell, slides, energy, seconds] = queue.front();
    if (cells[cell] == 'p') return seconds;
    for (int way = 0; way < 4; ++way) {
      // A walk is a jump over no walls.
      int next = cell + steps[way];
      int used = energy;
      for (; cells[next] == wall && used <= budget; ++used) next += steps[way];
      if (used <= budget && cells[next] != cliff) visit({next, slides, used, seconds + 1});
      const int stop = ends[way][cell];
      if (stop >= 0 && stop != cell) visit({stop, slides + 1, energy, seconds + 1});
    }
  }
  return -1;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::string row;
  for (int rows = 0, columns = 0; std::cin >> rows >> columns && rows > 0;) {
    const int stride = columns + 1;
    std::string cells(stride, cliff);
    for (int y = 0; y < rows && std::cin >> row; ++y) cells += row + cliff;
    cells.append(stride, cliff);
    std::cout << fewest_seconds(cells, stride) << '\n';
  }
}
