#include "route/ability_router.hpp"

#include "route/detour_search.hpp"
#include "route/wave_deadlines.hpp"

namespace labyrinth::detail {
namespace {

constexpr int most_slides_to_sweep = 7;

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
  if (span < std::max(64, (grid_.width() + grid_.height()) / 8)) return Plan::wave;
  if (options_->jump_energy >= lane_count) return Plan::wave;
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

std::optional<std::int64_t> AbilityRouter::search(const Place& from, const Place& to,
                                                  bool tracing) {
  sweep_.reset();
  const Plan chosen = plan(from, to);
  if (chosen == Plan::sweep) {
    sweep_.emplace(grid_, *options_, bounds_of(grid_, to).first, *reach_, tracing,
                   passing_monitor());
    return sweep_->search(bounds_of(grid_, from).first);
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
