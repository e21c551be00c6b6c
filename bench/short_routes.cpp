// short_routes SIDE COUNT
//
// Asks one Router for COUNT routes, each to a goal at most 16 cells away on either axis, on a map
// of rooms. Prints a line for each kind of move: its name, the milliseconds up to the first answer,
// the microseconds for each later route, and their mean cost.

#include <chrono>
#include <cstdio>
#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "judge/generate.hpp"
#include "labyrinth/route.hpp"

namespace {

using namespace labyrinth;
using Ends = std::vector<std::pair<Cell, Cell>>;

Ends nearby_ends(const Grid& grid, std::size_t count) {
  constexpr int reach = 16;
  judge::Dice dice(1);
  Ends ends;
  while (ends.size() < count) {
    const Cell from = dice.cell({grid.width(), grid.height()});
    const Cell to{from.x + dice.between(-reach, reach), from.y + dice.between(-reach, reach)};
    if (grid.is_free(from) && grid.is_free(to)) ends.emplace_back(from, to);
  }
  return ends;
}

Costs random_costs(const Grid& grid) {
  judge::Dice dice(2);
  std::vector<std::uint8_t> costs(std::size_t{1} * grid.width() * grid.height());
  for (std::uint8_t& cost : costs) cost = static_cast<std::uint8_t>(dice.between(1, 9));
  return {grid.width(), grid.height(), costs};
}

void time_routes(const char* name, const Grid& grid, const MoveOptions& options, const Ends& ends) {
  using Clock = std::chrono::steady_clock;
  using Microseconds = std::chrono::duration<double, std::micro>;
  const auto start = Clock::now();
  Router router(grid, options);
  double cost = router.route(ends.front().first, ends.front().second).cost.value();
  const auto ready = Clock::now();
  for (const auto& [from, to] : std::span(ends).subspan(1)) {
    cost += router.route(from, to).cost.value();
  }
  const auto count = static_cast<double>(ends.size());
  std::printf("%s\t%f\t%f\t%f\n", name, Microseconds(ready - start).count() / 1000,
              Microseconds(Clock::now() - ready).count() / (count - 1), cost / count);
}

}  // namespace

int main(int count, char** words) try {
  if (count != 3 || std::stoi(words[2]) < 2) throw Error("usage: short_routes SIDE COUNT");
  const int side = std::stoi(words[1]);
  const Grid grid = judge::generate_grid({.family = "rooms", .size = {side, side}});
  const Ends ends = nearby_ends(grid, std::stoul(words[2]));
  time_routes("walking", grid, {}, ends);
  time_routes("diagonal", grid, {.diagonal = true}, ends);
  const Costs costs = random_costs(grid);
  time_routes("costs", grid, {.costs = costs}, ends);
  time_routes("costs, diagonal", grid, {.diagonal = true, .costs = costs}, ends);
  time_routes("3 slides, 3 energy", grid, {.slides = 3, .jump_energy = 3}, ends);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
