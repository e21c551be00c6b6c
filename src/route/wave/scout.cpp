#include "route/wave/scout.hpp"

namespace labyrinth::detail {
namespace {

/// A wave of no more fronts than this follows a corridor, with no side ways for deadlines to close.
constexpr std::int64_t narrow = 8;

}  // namespace

Scout::Scout(const Grid& grid, const Place& from, const Place& to, int energy, Monitor& monitor)
    : wave_(grid, {.jump_energy = energy}, monitor), trial_moves_(trial_moves(grid)) {
  wave_.state().first_times = search_table<LaneTimes>(monitor, wave_.state().sheet_size);
  wave_.begin(to, from, false);
  arrived_ = wave_.advance({.at_time = trial_moves_, .after_fronts = narrow * trial_moves_});
}

Buffer<LaneTimes> Scout::take_deadlines() {
  WaveState& wave = wave_.state();
  if (!arrived_ && (wave.time == trial_moves_ || !wave_.advance())) return {};
  const std::int64_t best = wave.time;
  for (LaneTimes& tile : wave.first_times.span()) {
    const LaneTimes first = tile;
    for (int lane = wave.first_lane; lane < lane_count; ++lane) {
      // A front that has used some energy can follow the scout's lane that used the rest.
      const std::int64_t after_first = first.of[wave.first_lane + lane_count - 1 - lane];
      tile.of[lane] = after_first == 0 ? -1 : best - (after_first - 1);
    }
  }
  return std::move(wave.first_times);
}

}  // namespace labyrinth::detail
