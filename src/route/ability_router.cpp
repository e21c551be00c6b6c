#include "route/ability_router.hpp"

#include "route/detour_search.hpp"
#include "route/wave_deadlines.hpp"

namespace labyrinth::detail {
namespace {

constexpr int most_slides_to_sweep = 7;
/// A slope takes more memory than a wave, which tells on larger maps.
constexpr std::int64_t most_cells_for_a_slope = 1 << 26;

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
  Cell start;
  for_each_cell(grid_, from, [&](Cell cell) { start = cell; });
  Monitor& monitor = passing_monitor();
  Slope slope(grid_, to, monitor);
  constexpr int stage = 64;
  const int long_way = 2 * (grid_.width() + grid_.height());
  for (std::int64_t top = stage; slope.climb(stage); top += stage) {
    // Among branches, the best abilities are rarely on the way, and the credit would run out.
    if (slope.roughness() > 128 + top / 12) return std::nullopt;
    // A wave would soon be there.
    if (top <= long_way && slope.rank_at(start) != 0) return std::nullopt;
  }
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
