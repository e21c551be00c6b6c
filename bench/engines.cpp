// engines
//
// Times each route engine on a map that the plan gives it, beside the engine that would answer
// without it. An engine that gains less than a tenth here has not earned its code.

#include <chrono>
#include <cstdio>
#include <exception>
#include <string>
#include <vector>

#include "judge/generate.hpp"
#include "labyrinth/route.hpp"
#include "route/engine.hpp"

namespace {

using namespace labyrinth;
using detail::Engine;

struct Trial {
  const char* title;
  Engine engine;
  Engine stand_in;
  std::string family;
  MoveOptions options;
};

/// The best of a few times from corner to corner, in milliseconds.
double time_of(const Grid& grid, const Trial& trial, bool forced) {
  using Clock = std::chrono::steady_clock;
  const detail::EngineProbe probe(forced ? std::optional(trial.stand_in) : std::nullopt);
  std::chrono::duration<double, std::milli> best = std::chrono::hours(1);
  const auto enough = Clock::now() + std::chrono::milliseconds(200);
  do {
    const auto start = Clock::now();
    (void)Router(grid, trial.options).cost({0, 0}, {grid.width() - 1, grid.height() - 1});
    best = std::min<decltype(best)>(best, Clock::now() - start);
  } while (Clock::now() < enough);
  if (probe.last() != (forced ? trial.stand_in : trial.engine)) {
    throw Error(std::string("another engine answered: ") + trial.title);
  }
  return best.count();
}

}  // namespace

int main() try {
  using enum Engine;
  const MoveOptions threes{.slides = 3, .jump_energy = 3};
  const std::vector<Trial> trials{
      {"walk, against the wave", walk, wave, "rooms", {}},
      {"diagonal, against general", diagonal, general, "rooms", {.diagonal = true}},
      {"sweep, against the wave", sweep, wave, "open", threes},
      {"slope, against the wave", slope, wave, "serpentine", threes},
      {"wave, against general", wave, general, "maze", threes},
  };
  std::puts("| Engine | Map | Milliseconds | Without it | Gain |\n|---|---|--:|--:|--:|");
  for (const Trial& trial : trials) {
    const Grid grid = judge::generate_grid({.family = trial.family, .size = {1000, 1000}});
    const double with = time_of(grid, trial, false);
    const double without = time_of(grid, trial, true);
    std::printf("| %s | `%s` | %.2f | %.2f | %.1fx |\n", trial.title, trial.family.c_str(), with,
                without, without / with);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
