#include "route/stage.hpp"

#include <cmath>
#include <string>

#include "clearance/mover.hpp"
#include "error/mention.hpp"
#include "route/robot/keep_away.hpp"
#include "route/rules/masks.hpp"

namespace labyrinth::detail {
namespace {

[[noreturn]] void refuse(const std::string& cause) { throw Error(Error::Code::bad_option, cause); }

void check_budget(int value, std::string_view option) {
  if (value >= 0 && value <= max_budget) return;
  refuse(mention(option) + " must be from 0 to " + std::to_string(max_budget) + ", not " +
         std::to_string(value));
}

MoveOptions checked(MoveOptions options) {
  check_budget(options.slides, "slides");
  check_budget(options.jump_energy, "jump-energy");
  if (const Size size = mover_size(options); std::min(size.width, size.height) < 1) {
    refuse(mention("agent") + " must be at least 1 cell each way, not " +
           std::to_string(std::min(size.width, size.height)));
  }
  if (!(std::isfinite(options.keep_away) && options.keep_away >= 0)) {
    refuse(mention("keep-away") + " must be a finite number, 0 or more");
  }
  if (options.radius && !(std::isfinite(*options.radius) && *options.radius >= 0)) {
    refuse(mention("radius") + " must be a finite number, 0 or more");
  }
  if (options.radius && mover_size(options) != Size{1, 1}) {
    refuse(mention("agent") + " cannot be combined with " + mention("radius"));
  }
  if (is_wide(options) && options.slides + options.jump_energy > 0) {
    refuse(mention(options.radius ? "radius" : "agent") + " cannot be combined with " +
           mention(options.slides > 0 ? "slides" : "jump-energy"));
  }
  return options;
}

Grid positions_on(const Grid& grid, const MoveOptions& options, Monitor& monitor) {
  if (options.radius) return disc_positions(grid, *options.radius, monitor);
  return rectangle_positions(grid, mover_size(options), monitor);
}

}  // namespace

Stage::Stage(const Grid& grid, MoveOptions options, std::int64_t searches)
    : grid_(with_walls_of(options.costs, grid)),
      options_(checked(std::move(options))),
      monitor_(options_.control, cell_count(grid) * (options_.slides + 1) * searches),
      positions_(positions_on(grid_, options_, monitor_)),
      tariff_(costs_kept_away(grid_, options_, monitor_), options_.cost_rule) {
  refuse_free_zeros(options_.costs, grid_);
  if (!options_.rules.empty()) check_rules(grid_, options_);
}

Stage::Stage(const Stage& other, Monitor monitor)
    : grid_(other.grid_),
      options_(other.options_),
      monitor_(std::move(monitor)),
      positions_(other.positions_),
      tariff_(other.tariff_) {}

std::optional<Place> Stage::end(const Place& place, std::string_view role) const {
  check_end(grid_, place, role);
  if (!is_wide(options_)) return place;
  Place covering = rectangles_covering(grid_, place, mover_size(options_), monitor_);
  bool stands = false;
  for_each_word(positions_, covering, [&](int, int, Word) { stands = true; });
  return stands ? std::optional(std::move(covering)) : std::nullopt;
}

}  // namespace labyrinth::detail
