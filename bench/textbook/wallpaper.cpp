// The baseline for wallpaper: a depth-first search from both corners that counts each refused step.

#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {

long long count_faces(std::vector<std::string>& rows) {
  const int side = static_cast<int>(rows.size());
  std::vector<std::pair<int, int>> stack;
  // False at a wall or the edge.
  const auto enter = [&](int x, int y) {
    if (x < 0 || y < 0 || x == side || y == side || rows[y][x] == '#') return false;
    if (std::exchange(rows[y][x], 'v') == '.') stack.emplace_back(x, y);
    return true;
  };
  enter(0, 0);
  enter(side - 1, side - 1);
  long long faces = 0;
  while (!stack.empty()) {
    const auto [x, y] = stack.back();
    stack.pop_back();
    faces += 4 - enter(x + 1, y) - enter(x - 1, y) - enter(x, y + 1) - enter(x, y - 1);
  }
  return faces - 4;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  for (int side = 0; std::cin >> side && side > 0;) {
    std::vector<std::string> rows(side);
    for (std::string& row : rows) std::cin >> row;
    std::cout << 9 * count_faces(rows) << '\n';
  }
}
