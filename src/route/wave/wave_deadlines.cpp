#include "route/wave/wave_deadlines.hpp"

#include "route/wave/wave_search.hpp"

namespace labyrinth::detail {

Buffer<LaneTimes> scout_deadlines(const Grid& grid, const Place& from, const Place& to, int energy,
                                  Monitor& monitor) {
  WaveSearch scout(grid, {.jump_energy = energy}, monitor);
  WaveState& wave = scout.state();
  wave.first_times = monitor.buffer<LaneTimes>(wave.sheet_size);
  scout.begin(to, from, false);
  // A wave that stays narrow follows a corridor, with no side ways for deadlines to close.
  constexpr std::int64_t narrow = 8;
  const auto trial = static_cast<std::uint32_t>(2 * (grid.width() + grid.height()));
  if (!scout.advance({.at_time = trial, .after_fronts = narrow * trial})) {
    if (wave.time == trial || !scout.advance()) return {};
  }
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
