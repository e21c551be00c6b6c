#include "route/stage.hpp"

#include <cmath>
#include <string>

#include "clearance/mover.hpp"

namespace labyrinth::detail {
namespace {

void check_budget(int value, const std::string& what) {
  if (value >= 0 && value <= max_budget) return;
  throw Error(what + " must be from 0 to " + std::to_string(max_budget) + ", not " +
              std::to_string(value));
}

MoveOptions checked(MoveOptions options) {
  check_budget(options.slides, "slides");
  check_budget(options.jump_energy, "jump energy");
  if (options.agent < 1) {
    throw Error("the agent must be at least 1 cell wide, not " + std::to_string(options.agent));
  }
  if (options.radius && !(std::isfinite(*options.radius) && *options.radius >= 0)) {
    throw Error("the radius must be a finite number, 0 or more");
  }
  if (options.radius && options.agent > 1) throw Error("an agent cannot be combined with a radius");
  if ((options.radius || options.agent > 1) && options.slides + options.jump_energy > 0) {
    throw Error(std::string(options.radius ? "a radius" : "an agent") +
                " cannot be combined with " + (options.slides > 0 ? "slides" : "jump energy"));
  }
  return options;
}

Grid positions_on(const Grid& grid, const MoveOptions& options, Monitor& monitor) {
  if (options.radius) return disc_positions(grid, *options.radius, monitor);
  return options.agent > 1 ? square_positions(grid, options.agent, monitor) : grid;
}

}  // namespace

Stage::Stage(const Grid& grid, MoveOptions options)
    : grid_(grid),
      options_(checked(std::move(options))),
      monitor_(options_.control, cell_count(grid) * (options_.slides + 1)),
      positions_(positions_on(grid, options_, monitor_)) {}

std::optional<Place> Stage::end(const Place& place, std::string_view role) const {
  check_end(grid_, place, role);
  if (options_.agent == 1 && !options_.radius) return place;
  Place covering = squares_covering(grid_, place, options_.agent);
  bool stands = false;
  for_each_word(positions_, covering, [&](int, int, Word) { stands = true; });
  return stands ? std::optional(std::move(covering)) : std::nullopt;
}

}  // namespace labyrinth::detail
