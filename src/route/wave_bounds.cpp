#include "route/wave_bounds.hpp"

#include "route/detour_search.hpp"
#include "route/wave_search.hpp"

namespace labyrinth::detail {
namespace {

/// The longest run of cells in any row, or some length past `enough`.
int longest_run(const Bitmap& cells, int enough) {
  int longest = 0;
  for (int y = 0; y < cells.height() && longest <= enough; ++y) {
    int carried = 0;
    for (const Word word : std::span(cells.row(y), cells.words())) {
      longest = std::max(longest, carried + std::countr_one(word));
      carried = word == all_bits ? carried + 64 : std::countl_one(word);
      int inner = 0;
      for (Word bits = word; bits != 0; bits &= bits << 1) ++inner;
      longest = std::max(longest, inner);
    }
  }
  return longest;
}

}  // namespace

bool WaveBounds::likely_to_pay(const Place& from, const Place& to, Monitor& monitor) {
  const int sides = grid_.width() + grid_.height();
  const int span = manhattan(bounds_of(grid_, from).first, bounds_of(grid_, to).first);
  // A short route is found sooner than the whole map is measured.
  if (options_->slides < 2 || options_->jump_energy >= lane_count || span < sides / 8) return false;
  if (!slide_gain_) {
    int longest = longest_run(free_rows(grid_), sides / 4);
    if (longest <= sides / 4)
      longest = std::max(longest, longest_run(free_columns(grid_), sides / 4));
    slide_gain_ = longest > sides / 4 ? max_side : std::max(longest - 2, 0);
  }
  if (*slide_gain_ > span / (4 * options_->slides)) return false;
  // Where one can walk straight there, most cells lie on some best walk, and none would be spared.
  return !DetourSearch(grid_, monitor).search(from, to, span);
}

Buffer<LaneTimes> WaveBounds::deadlines(const Place& from, const Place& to, Monitor& monitor) {
  const std::uint64_t held = monitor.reserved();
  Buffer<LaneTimes> times;
  if (likely_to_pay(from, to, monitor)) {
    WaveSearch scout(grid_, {.jump_energy = options_->jump_energy}, monitor);
    WaveState& wave = scout.state();
    wave.first_times = monitor.buffer<LaneTimes>(wave.sheet_size);
    scout.begin(to, from, false);
    if (scout.advance()) times = std::move(wave.first_times);
    // A front that has used some energy can follow the scout's lane that used the rest.
    const std::int64_t best = wave.time;
    for (LaneTimes& tile : times.span()) {
      const LaneTimes first = tile;
      for (int lane = wave.first_lane; lane < lane_count; ++lane) {
        const std::int64_t after_first = first.of[wave.first_lane + lane_count - 1 - lane];
        tile.of[lane] = after_first == 0 ? -1 : best - (after_first - 1);
      }
    }
  }
  monitor.release(monitor.reserved() - held);
  return times;
}

}  // namespace labyrinth::detail
