// What the C API's direct calls add to the C++ library's, in microseconds a call. The map is small,
// so that the difference is not lost in the work.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <exception>
#include <vector>

#include "judge/generate.hpp"
#include "labyrinth/labyrinth.h"
#include "labyrinth/labyrinth.hpp"

namespace {

using namespace labyrinth;

constexpr int side = 32;
constexpr std::size_t cells = std::size_t{side} * side;

void require(lab_code code) {
  if (code != LAB_OK) throw Error(lab_error_message());
}

/// Each side returns a number from its answer, and they must agree.
void race(const char* name, const auto& in_cpp, const auto& in_c) {
  using Clock = std::chrono::steady_clock;
  constexpr int calls = 100;
  const double expected = in_cpp();
  const auto time = [&](const auto& call) {
    const auto start = Clock::now();
    for (int i = 0; i < calls; ++i) {
      if (call() != expected) throw Error("the answers differ");
    }
    return std::chrono::duration<double, std::micro>(Clock::now() - start).count() / calls;
  };
  double cpp = time(in_cpp);
  double c = time(in_c);
  for (int round = 0; round < 200; ++round) {
    cpp = std::min(cpp, time(in_cpp));
    c = std::min(c, time(in_c));
  }
  std::printf("%-28s %8.2f %8.2f %+8.2f\n", name, cpp, c, c - cpp);
}

constexpr lab_cell start{0, 0};
constexpr lab_cell goal{side - 1, side - 1};

void race_routes(const Grid& grid, lab_router* c_router) {
  Router router(grid);
  std::vector<lab_move> moves(cells);
  std::size_t count = 0;
  double cost = 0;
  race(
      "route", [&] { return *router.route({start.x, start.y}, {goal.x, goal.y}).cost; },
      [&] {
        require(lab_router_route(c_router, &start, &goal, &cost, moves.data(), cells, &count));
        return cost;
      });
  race(
      "cost alone", [&] { return *router.cost({start.x, start.y}, {goal.x, goal.y}); },
      [&] {
        require(lab_router_route(c_router, &start, &goal, &cost, nullptr, 0, nullptr));
        return cost;
      });
}

void race_fields(const Grid& grid, lab_router* router) {
  std::vector<double> field(cells);
  std::vector<lab_step> flow(cells);
  race(
      "field", [&] { return distance(grid, {start.x, start.y}).field.back(); },
      [&] {
        require(lab_router_distance(router, &start, 1, field.data(), cells));
        return field.back();
      });
  race(
      "flow field", [&] { return distance_to(grid, {goal.x, goal.y}).field.front(); },
      [&] {
        require(lab_router_distance_to(router, &goal, 1, field.data(), flow.data(), cells));
        return field.front();
      });
}

void race_masks(const char* name, const Grid& grid, const lab_map* map, int margin) {
  std::vector<std::uint8_t> allowed(cells);
  lab_options* options = margin > 0 ? lab_options_new() : nullptr;
  lab_options_add_number(options, "margin", margin);
  constexpr std::size_t sample = cells / 2 + 3;
  race(
      name,
      [&] {
        return placements_each(grid, {{start.x, start.y}}, {goal.x, goal.y}, {2, 2},
                               {.margin = margin})
            .allowed->bytes()[sample];
      },
      [&] {
        require(lab_allowed(map, &start, 1, &goal, 2, 2, options, allowed.data(), cells));
        return allowed[sample];
      });
  lab_options_free(options);
}

}  // namespace

int main() try {
  const Grid grid = judge::generate_grid({.family = "rooms", .size = {side, side}});
  lab_map* map = nullptr;
  lab_router* router = nullptr;
  require(lab_map_create(side, side, grid.walls().bytes().data(), nullptr, nullptr, &map));
  require(lab_router_new(map, nullptr, &router));
  std::printf("%-28s %8s %8s %8s\n", "microseconds", "C++", "C", "more");
  race_routes(grid, router);
  race_fields(grid, router);
  race_masks("placement mask", grid, map, 0);
  race_masks("placement mask, an option", grid, map, 1);
  lab_router_free(router);
  lab_map_free(map);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
