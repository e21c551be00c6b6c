#include "route/wave/scout.hpp"

namespace labyrinth::detail {
namespace {

/// A wave of no more fronts than this follows a corridor, with no side ways for deadlines to close.
constexpr std::int64_t narrow = 8;

}  // namespace

Buffer<LaneTimes> scout_deadlines(const Grid& grid, const Place& from, const Place& to, int energy,
                                  Monitor& monitor) {
  const MoveOptions options{.jump_energy = energy};
  WaveSearch scout(grid, options, monitor);
  WaveState& wave = scout.state();
  wave.first_times = search_table<LaneTimes>(monitor, wave.sheet_size);
  scout.begin(to, from, false);
  const std::uint32_t trial_moves = 2 * (grid.width() + grid.height());
  const bool arrived =
      scout.advance({.at_time = trial_moves, .after_fronts = narrow * trial_moves});
  if (!arrived && (wave.time == trial_moves || !scout.advance())) return {};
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
