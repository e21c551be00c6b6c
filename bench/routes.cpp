// routes WORK MAP [SCENARIOS]
//
// Times one kind of work on a map of '.' and walls, which may have a Moving AI header. Prints the
// best microseconds for each question, the sum of the answers, and the microseconds of preparing.
// It uses only the core's public headers, so that routing.py can build it against another version.
//
//   costs, moves                    the scenarios, with diagonals
//   prepared-costs, prepared-moves  the same after Router::prepare(), where there is one
//   short                           goals at most 16 cells away, with 3 slides and 3 energy
//   across                          corner to corner with those budgets, from a new router
//   distance                        the plain field from the top-left of the largest region

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <exception>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "labyrinth/distance.hpp"
#include "labyrinth/error.hpp"
#include "labyrinth/regions.hpp"

namespace {

using namespace labyrinth;
using Clock = std::chrono::steady_clock;
using Ends = std::vector<std::pair<Cell, Cell>>;

Grid read_map(const std::string& path) {
  std::ifstream file(path);
  std::vector<std::uint8_t> walls;
  int height = 0;
  for (std::string row; file >> row;) {
    if (row.find_first_not_of(".#@GOSTW") != std::string::npos) continue;
    for (const char cell : row) walls.push_back(cell == '.' || cell == 'G' || cell == 'S' ? 0 : 1);
    ++height;
  }
  if (height == 0) throw Error("no map in " + path);
  return {static_cast<int>(walls.size() / height), height, walls};
}

/// An even sample of a few hundred.
Ends read_scenarios(const Grid& grid, const std::string& path) {
  std::ifstream file(path);
  Ends all;
  for (std::string line, skipped; std::getline(file, line);) {
    std::istringstream fields(line);
    Cell from;
    Cell to;
    fields >> skipped >> skipped >> skipped >> skipped >> from.x >> from.y >> to.x >> to.y;
    if (fields && grid.is_free(from) && grid.is_free(to)) all.emplace_back(from, to);
  }
  if (all.empty()) throw Error("no scenarios in " + path);
  Ends sample;
  for (std::size_t i = 0; i < all.size(); i += all.size() / 300 + 1) sample.push_back(all[i]);
  return sample;
}

Ends nearby_ends(const Grid& grid) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): every run asks the same.
  const auto below = [&](int count) { return static_cast<int>(random() % count); };
  Ends ends;
  while (ends.size() < 1000) {
    const Cell from{below(grid.width()), below(grid.height())};
    const Cell to{from.x + below(33) - 16, from.y + below(33) - 16};
    if (grid.is_free(from) && grid.is_free(to)) ends.emplace_back(from, to);
  }
  return ends;
}

Cell corner_of_largest_region(const Grid& grid) {
  const auto labels = label_regions(grid);
  std::vector<std::int64_t> sizes(std::ranges::max(labels) + 1);
  for (const auto label : labels) sizes[label] += label > 0 ? 1 : 0;
  const auto largest = std::ranges::max_element(sizes) - sizes.begin();
  Cell best{grid.width(), grid.height()};
  for (int i = 0; i < std::ssize(labels); ++i) {
    const Cell cell{i % grid.width(), i / grid.width()};
    if (labels[i] == largest && cell.x + cell.y < best.x + best.y) best = cell;
  }
  return best;
}

double microseconds_since(Clock::time_point start) {
  return std::chrono::duration<double, std::micro>(Clock::now() - start).count();
}

/// Repeats work(), which asks so many questions, at least twice and for a twentieth of a second.
template <class Work>
void report(std::size_t questions, double preparing, Work work) {
  double best = 1e18;
  double sum = 0;
  const Clock::time_point first = Clock::now();
  for (int round = 0; round < 2 || microseconds_since(first) < 50'000; ++round) {
    const Clock::time_point start = Clock::now();
    sum = work();
    best = std::min(best, microseconds_since(start));
  }
  std::printf("%f %.4f %f\n", best / static_cast<double>(questions), sum, preparing);
}

void time_routes(auto router, const Ends& ends, bool prepared, bool with_moves) {
  const Clock::time_point start = Clock::now();
  if constexpr (requires { router.prepare(); }) {
    if (prepared) router.prepare();
  }
  report(ends.size(), microseconds_since(start), [&] {
    double sum = 0;
    for (const auto& [from, to] : ends) {
      sum += (with_moves ? router.route(from, to).cost : router.cost(from, to)).value_or(0);
    }
    return sum;
  });
}

}  // namespace

int main(int count, char** arguments) try {
  const std::vector<std::string> words(arguments, arguments + count);
  if (count < 3) throw Error("usage: routes WORK MAP [SCENARIOS]");
  const std::string& work = words[1];
  const Grid grid = read_map(words[2]);
  const MoveOptions threes{.slides = 3, .jump_energy = 3};
  if (work == "distance") {
    const Cell from = corner_of_largest_region(grid);
    report(1, 0, [&] { return distance(grid, from).max_cost.value_or(0); });
  } else if (work == "across") {
    const Cell corner{grid.width() - 1, grid.height() - 1};
    report(1, 0, [&] { return Router(grid, threes).cost({0, 0}, corner).value_or(0); });
  } else if (work == "short") {
    time_routes(Router(grid, threes), nearby_ends(grid), false, true);
  } else {
    time_routes(Router(grid, {.diagonal = true}), read_scenarios(grid, words.at(3)),
                work.starts_with("prepared"), work.ends_with("moves"));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
