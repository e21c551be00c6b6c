// Turns answers into a Scene, which the writers then draw.

#include "labyrinth/picture.hpp"

#include <algorithm>
#include <utility>

#include "grid/places.hpp"
#include "labyrinth/error.hpp"
#include "picture/record.hpp"
#include "picture/write/writers.hpp"
#include "platform/output_file.hpp"
#include "text/words.hpp"

namespace labyrinth {

struct Picture::State : detail::picture::Scene {};

using namespace detail;
using namespace detail::picture;

Picture::Picture(const Grid& grid) : state_(std::make_unique<State>(State{{grid}})) {}
Picture::Picture(Picture&& other) noexcept = default;
Picture& Picture::operator=(Picture&& other) noexcept = default;
Picture::~Picture() = default;

Picture& Picture::title(std::string text) {
  state_->title = std::move(text);
  return *this;
}

Picture& Picture::ends(const Place& from, const Place& to) {
  add_end(*state_, Ink::start, from, "start");
  add_end(*state_, Ink::goal, to, "goal");
  return *this;
}

Picture& Picture::no_build(const Place& place) {
  check_place(state_->grid, place, "no-build area");
  if (!place.empty()) add_area(*state_, {{Ink::no_build, pale}, place});
  return *this;
}

Picture& Picture::marker(std::string name, Rect area) {
  // A level editor lets objects hang over the map's edge.
  area = {{std::max(area.first.x, 0), std::max(area.first.y, 0)},
          {std::min(area.last.x, state_->grid.width() - 1),
           std::min(area.last.y, state_->grid.height() - 1)}};
  if (area.first.x > area.last.x || area.first.y > area.last.y) return *this;
  state_->labels.push_back({std::move(name), area});
  return *this;
}

Picture& Picture::terrain(const MoveOptions& options) {
  const Costs& costs = options.costs;
  check_fits(costs.empty() || Size{costs.width(), costs.height()} == size_of(whole(state_->grid)));
  state_->costs = costs;
  record_rules(*state_, options.rules);
  return *this;
}

Picture& Picture::draw(const RouteResult& result, const MoveOptions& options) {
  const Size agent{options.agent, options.agent_height == 0 ? options.agent : options.agent_height};
  const int room = std::min(state_->grid.width(), state_->grid.height());
  if (result.nearest) add_pin(*state_, Ink::nearest, *result.nearest);
  if (!result.from || !result.to) return *this;
  check_inside(*state_, {{0, 0}, {agent.width - 1, agent.height - 1}});
  check_fits(options.radius.value_or(0) >= 0 && options.radius.value_or(0) <= room);
  state_->agent = agent;
  state_->radius = options.radius;
  focus_on(*state_, {*result.from, *result.from});
  add_moves(*state_, *result.from, result.moves);
  state_->waypoints = result.waypoints;
  add_obstacles(*state_, {Ink::waypoint, solid}, result.waypoints, {1, 1});
  // A wide mover's top-left cell is not the end that it covers.
  if (agent != Size{1, 1}) return *this;
  add_pin(*state_, Ink::start, *result.from);
  add_pin(*state_, Ink::goal, *result.to);
  return *this;
}

Picture& Picture::draw(const DistanceResult& result) {
  check_fits(std::ssize(result.field) == cell_count(state_->grid));
  check_fits(result.flow.empty() || result.flow.size() == result.field.size());
  if (result.max_cost) state_->heat = sample_heat(state_->grid, result);
  if (result.farthest) add_pin(*state_, Ink::farthest, *result.farthest);
  return *this;
}

Picture& Picture::draw(const ReachResult& result) {
  check_fits(*state_, result.reachable);
  Bitmap beyond = Access::bits(result.reachable).copy();
  beyond.invert();
  add_cells(*state_, {Ink::out_of_reach, pale}, Access::make_mask(std::move(beyond)));
  for (const Ink ink : {Ink::reached, Ink::missed}) {
    std::vector<Rect> cells;
    for (const Target& target : result.targets) {
      if (target.cost.has_value() != (ink == Ink::reached)) continue;
      check_inside(*state_, {target.at, target.at});
      state_->pins.push_back({ink, target.at});
      if (ink == Ink::missed) focus_on(*state_, {target.at, target.at});
      if (ink == Ink::missed || state_->grid.is_free(target.at))
        cells.push_back({target.at, target.at});
    }
    if (std::ranges::count(state_->pins, ink, &Pin::ink) > 0)
      add_area(*state_, {{ink, pale}, std::move(cells)});
  }
  return *this;
}

Picture& Picture::draw(const StuckResult& result) {
  add_obstacles(*state_, {Ink::stuck, pale}, result.cells, {1, 1});
  if (!result.way.from || !result.way.to) return *this;
  focus_on(*state_, {*result.way.from, *result.way.from});
  add_moves(*state_, *result.way.from, result.way.moves);
  add_pin(*state_, Ink::start, *result.way.from);
  add_pin(*state_, Ink::lost, *result.way.to);
  return *this;
}

Picture& Picture::draw(const ClearanceResult& result) {
  if (result.gap) {
    add_pin(*state_, Ink::gap, *result.gap);
    focus_on(*state_, {*result.gap, *result.gap});
  }
  if (result.limited_by == LimitedBy::from) state_->tight_end = Ink::start;
  if (result.limited_by == LimitedBy::to) state_->tight_end = Ink::goal;
  return *this;
}

Picture& Picture::draw(const BlockResult& result) {
  if (result.at && result.side) {
    add_obstacles(*state_, {Ink::square, solid}, {&*result.at, 1}, {*result.side, *result.side});
  }
  return *this;
}

Picture& Picture::draw(const PlacementsResult& result) {
  if (result.allowed) add_cells(*state_, {Ink::allowed, faint}, *result.allowed);
  add_detours(*state_, result.detours);
  if (result.footprint != Size{1, 1}) {
    add_obstacles(*state_, {Ink::footprint, pale}, result.blocking, result.footprint);
  }
  add_obstacles(*state_, {Ink::position, solid}, result.blocking, {1, 1});
  return *this;
}

Picture& Picture::draw(const CutResult& result) {
  add_obstacles(*state_, {Ink::cut, solid}, result.cells, {1, 1});
  return *this;
}

Picture& Picture::draw(const WallsResult& result, const Place& entrance) {
  check_fits(*state_, result.reachable);
  add_end(*state_, Ink::start, entrance, "entrance");
  state_->visit = Visit{result.reachable, entrance, result.sealed_cells};
  return *this;
}

std::string Picture::terminal(const TerminalOptions& options) const {
  return write_terminal(*state_, options);
}

std::string Picture::svg() const { return write_svg(lay_out(*state_), state_->title); }

std::string Picture::png() const { return write_png(lay_out(*state_)); }

void Picture::save(const std::filesystem::path& path) const {
  const std::string extension = lower_case(path.extension().string());
  if (extension != ".png" && extension != ".svg") {
    throw Error(Error::Code::bad_option, "a picture's name must end in .png or .svg",
                {.file = path.string()});
  }
  const std::string bytes = extension == ".png" ? png() : svg();
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace labyrinth
