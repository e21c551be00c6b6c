// towers
//
// Times the tower-defence questions: the detours of a 2x2 tower beside trying every position with
// `route`, and `placements_each` with 2,000 starts beside one.

#include <array>
#include <chrono>
#include <cstdio>
#include <exception>
#include <random>
#include <vector>

#include "judge/generate.hpp"
#include "labyrinth/labyrinth.hpp"

namespace {

using namespace labyrinth;

constexpr Size tower{2, 2};

/// The best of a few times, in milliseconds.
double time_of(const auto& work) {
  using Clock = std::chrono::steady_clock;
  std::chrono::duration<double, std::milli> best = std::chrono::hours(1);
  const auto enough = Clock::now() + std::chrono::milliseconds(150);
  do {
    const auto start = Clock::now();
    work();
    best = std::min<decltype(best)>(best, Clock::now() - start);
  } while (Clock::now() < enough);
  return best.count();
}

Cell corner_of(const Grid& grid) { return {grid.width() - 1, grid.height() - 1}; }

/// Builds the tower at each position where it fits, and counts those that lengthen the route.
std::size_t try_every_position(const Grid& grid) {
  std::vector<std::uint8_t> walls = grid.walls().bytes();
  const std::optional<double> shortest = Router(grid).cost({0, 0}, corner_of(grid));
  std::size_t longer = 0;
  for (int y = 0; y + 1 < grid.height(); ++y) {
    for (int x = 0; x + 1 < grid.width(); ++x) {
      std::uint8_t* top = &walls[static_cast<std::size_t>(y) * grid.width() + x];
      std::uint8_t* bottom = top + grid.width();
      const bool covers_an_end = x + y == 0 || Cell{x + 1, y + 1} == corner_of(grid);
      if (covers_an_end || (top[0] | top[1] | bottom[0] | bottom[1]) != 0) continue;
      top[0] = top[1] = bottom[0] = bottom[1] = 1;
      longer +=
          Router(Grid(grid.width(), grid.height(), walls)).cost({0, 0}, corner_of(grid)) > shortest;
      top[0] = top[1] = bottom[0] = bottom[1] = 0;
    }
  }
  return longer;
}

void time_detours(const char* family) {
  const Grid grid = judge::generate_grid({.family = family, .size = {128, 128}});
  std::size_t found = 0;
  std::size_t tried = 0;
  const double ours = time_of([&] {
    found = placements(grid, {0, 0}, corner_of(grid), tower, {.detours = true}).detours.size();
  });
  const double naive = time_of([&] { tried = try_every_position(grid); });
  if (found != tried) throw Error(std::string("the counts differ on ") + family);
  std::printf("| `%s` | %zu | %.2f | %.0f | %.0fx |\n", family, found, ours, naive, naive / ours);
}

void time_starts(const char* family) {
  const Grid grid = judge::generate_grid({.family = family, .size = {1000, 1000}});
  const Mask reachable = walls(grid, corner_of(grid)).reachable;
  std::mt19937 random(1);
  std::vector<Place> starts{Place(0, 0)};
  while (starts.size() < 2000) {
    const Cell cell{static_cast<int>(random() % 1000), static_cast<int>(random() % 1000)};
    if (reachable.contains(cell)) starts.emplace_back(cell);
  }
  const double one = time_of([&] { (void)placements(grid, starts[0], corner_of(grid), tower); });
  const double all = time_of([&] { (void)placements_each(grid, starts, corner_of(grid), tower); });
  std::printf("| `%s` | %.2f | %.1f | %.0fx |\n", family, one, all, all / one);
}

}  // namespace

int main() try {
  constexpr std::array families{"open", "noise", "rooms", "caves"};
  std::puts("| Map | Detours | Milliseconds | Every position | Gain |\n|---|--:|--:|--:|--:|");
  for (const char* family : families) time_detours(family);
  std::puts("\n| Map | One start, ms | 2,000 starts | Ratio |\n|---|--:|--:|--:|");
  for (const char* family : families) time_starts(family);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
