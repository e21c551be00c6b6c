#include "route/ability_router.hpp"

#include "route/walk/detour_search.hpp"
#include "route/wave/wave_deadlines.hpp"

namespace labyrinth::detail {
namespace {

constexpr int most_slides_to_sweep = 7;
/// A slope takes more memory than a wave, which tells on larger maps.
constexpr std::int64_t most_cells_for_a_slope = 1 << 26;

/// Climbs from one height to another, or to the slope's end. False if the way branches, since the
/// best abilities then rarely lie on it, and a SlopeSearch would run out of credit.
bool climb_corridors(Slope& slope, std::int64_t height, std::int64_t last_height) {
  constexpr int stage = 64;
  for (; height < last_height && slope.climb(stage); height += stage) {
    if (slope.roughness() > 128 + (height + stage) / 12) return false;
  }
  return true;
}

/// Whether a brief wave without slides finds a route. A full wave is then brief too.
bool jumps_there_soon(const Grid& grid, const Place& from, const Place& to, int energy, int moves,
                      Monitor& monitor) {
  const std::uint64_t held = monitor.reserved();
  WaveSearch scout(grid, {.jump_energy = energy}, monitor);
  scout.begin(from, to, false);
  const bool found = scout.advance(
      {.at_time = static_cast<std::uint32_t>(moves), .after_fronts = cell_count(grid) / 32});
  monitor.release(monitor.reserved() - held);
  return found;
}

}  // namespace

Monitor& AbilityRouter::passing_monitor() {
  passing_.emplace(options_->control, cell_count(grid_));
  passing_->reserve(monitor_->reserved());
  return *passing_;
}

AbilityRouter::Plan AbilityRouter::plan(const Place& from, const Place& to) {
  const Rect start = bounds_of(grid_, from);
  const Rect goal = bounds_of(grid_, to);
  const int span = manhattan(start.first, goal.first);
  // A short route is found sooner than the whole map is measured.
  if (span < std::max(64, (grid_.width() + grid_.height()) / 8)) return Plan::plain_wave;
  if (options_->jump_energy >= lane_count) return Plan::plain_wave;
  if (!reach_) reach_.emplace(grid_, *options_, passing_monitor());
  const bool between_cells = start.first == start.last && goal.first == goal.last;
  if (between_cells && options_->slides <= most_slides_to_sweep &&
      DetourSearch(grid_, passing_monitor()).search(from, to, span + span / 20)) {
    return Plan::sweep;
  }
  const bool short_slides =
      options_->slides >= 2 && reach_->gain() <= span / (4 * options_->slides);
  return short_slides ? Plan::wave_with_deadlines : Plan::wave;
}

std::optional<std::int64_t> AbilityRouter::search_corridors(const Place& from, const Place& to,
                                                            bool tracing) {
  // With fewer slides, a wave has too few sheets to be any slower.
  if (options_->slides < 2 || options_->slides > SlopeSearch::most_slides) return std::nullopt;
  if (cell_count(grid_) > most_cells_for_a_slope) return std::nullopt;
  Monitor& monitor = passing_monitor();
  Slope slope(grid_, to, monitor);
  const int long_way = 2 * (grid_.width() + grid_.height());
  if (!climb_corridors(slope, 0, long_way)) return std::nullopt;
  if (jumps_there_soon(grid_, from, to, options_->jump_energy, long_way, monitor))
    return std::nullopt;
  if (!climb_corridors(slope, long_way, cell_count(grid_))) return std::nullopt;
  const auto cost =
      slope_.emplace(grid_, *options_, std::move(slope), tracing, monitor).search(from);
  if (!cost) slope_.reset();
  return cost;
}

Path AbilityRouter::path() const {
  if (sweep_) return sweep_->path();
  return slope_ ? slope_->path() : wave_->path();
}

std::optional<std::int64_t> AbilityRouter::search(const Place& from, const Place& to,
                                                  bool tracing) {
  sweep_.reset();
  slope_.reset();
  const Plan chosen = plan(from, to);
  if (chosen == Plan::sweep) {
    sweep_.emplace(grid_, *options_, bounds_of(grid_, to).first, *reach_, tracing,
                   passing_monitor());
    return sweep_->search(bounds_of(grid_, from).first);
  }
  if (chosen != Plan::plain_wave) {
    if (const auto cost = search_corridors(from, to, tracing)) return cost;
  }
  Deadlines deadlines;
  if (chosen == Plan::wave_with_deadlines) {
    deadlines = {scout_deadlines(grid_, from, to, options_->jump_energy, passing_monitor()),
                 reach_->gain()};
  }
  // Moves always come from a split wave, so that they do not depend on the threads.
  if (!wave_ || (tracing && !wave_->split())) {
    wave_.reset();
    monitor_->release_all();
    wave_.emplace(grid_, *options_, *monitor_, tracing || monitor_->threads() > 1);
  }
  return wave_->search(from, to, deadlines, tracing);
}

}  // namespace labyrinth::detail
