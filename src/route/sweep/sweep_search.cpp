#include "route/sweep/sweep_search.hpp"

#include <algorithm>
#include <limits>

#include "route/sheets/trace_back.hpp"

namespace labyrinth::detail {
namespace {

/// The first round allows routes that cost this much more than the bound.
constexpr std::int64_t first_margin = 16;

/// Looks up the costs of states in a finished search's trail.
class Trail {
 public:
  explicit Trail(const SweepSearch& search)
      : search_(&search),
        last_(search.monitor->buffer<std::uint32_t>(search.seen.size())),
        previous_(search.monitor->buffer<std::uint32_t>(search.trail.size() + 1)) {
    std::uint32_t number = 0;
    for (const Front& fill : search.trail) {
      ++number;
      previous_[number] = std::exchange(last_[fill.site.slot()], number);
    }
  }

  [[nodiscard]] bool costs(SheetPoint point, std::int64_t cost) const {
    const std::size_t slot =
        std::size_t{search_->sheet_size} * point.sheet + search_->free->tile_of(point.cell);
    for (std::uint32_t number = last_[slot]; number != 0; number = previous_[number]) {
      const Front& fill = search_->trail[number - 1];
      if ((fill.cells[point.lane] & Tiles::bit_of(point.cell)) == 0) continue;
      return search_->start_key + fill.time + search_->cost_less_key(point) == cost;
    }
    return false;
  }

 private:
  const SweepSearch* search_;
  /// Each site's fills as a list, by their place in the trail counted from 1.
  Buffer<std::uint32_t> last_;
  Buffer<std::uint32_t> previous_;
};

}  // namespace

SweepSearch::SweepSearch(const Grid& grid, const MoveOptions& options, Cell to,
                         const SlideReach& slide_reach, bool with_trail, Monitor& owner)
    : free(&free_tiles(grid)),
      monitor(&owner),
      savings(*free, slide_reach, options, to, slide_reach.gain() + 1, owner),
      abilities(grid, options.edge, owner),
      goal(to),
      slides(options.slides),
      energy(options.jump_energy),
      // One more, so that even the longest slide leads to a later key.
      slide_gain(slide_reach.gain() + 1),
      sheet_size(static_cast<std::uint32_t>(free->size())),
      seen(search_table<Seen>(owner, std::uint64_t{sheet_size} * (slides + 1))),
      settled(search_table<Seen>(owner, seen.size())),
      ground(search_table<Ground>(owner, sheet_size)),
      // The key rises most by the longest slide, or the longest jump, straight away from the goal.
      seeds(std::bit_ceil(2U * (slide_gain + short_jump + 2)), owner),
      sliders(seeds.holes(), owner),
      waiting((grid.width() + grid.height()) / 8 + 2, owner),
      filled{List<Front>(owner), List<Front>(owner)},
      touched(owner),
      tracing(with_trail),
      trail(owner) {}

std::optional<std::int64_t> SweepSearch::search(Cell from) {
  const int lane = first_lane_for(energy);
  start_key = -cost_less_key({0, lane, from});
  const Seed start{static_cast<std::uint32_t>(free->tile_of(from)),
                   static_cast<std::uint8_t>(std::countr_zero(Tiles::bit_of(from))),
                   static_cast<std::uint8_t>(1 << lane)};
  constexpr std::int64_t none = std::numeric_limits<std::int64_t>::max();
  const std::int64_t floor = least_cost(start.slot, 0);
  std::int64_t last_work = 0;
  for (std::int64_t margin = first_margin;;) {
    ceiling = margin == none ? none : floor + margin;
    least_left_out = none;
    seeds.file(0, start);
    const std::int64_t work_before = monitor->work_done();
    run_sweeps(*this);
    if (best_cost.value_or(none) <= least_left_out) return best_cost;
    // Once costly rounds no longer double, more of them would cost more than the ceiling saves.
    const std::int64_t work = monitor->work_done() - work_before;
    const bool levels_off = work < 2 * last_work && work > std::ssize(seen);
    margin = levels_off ? none : std::max(margin + margin / 2, least_left_out + 1 - floor);
    last_work = work;
    clear();
  }
}

void SweepSearch::clear() {
  for (const std::uint32_t slot : touched) seen[slot] = settled[slot] = Seen{};
  touched.clear();
  for (std::size_t hole = 0; !seeds.empty() || !sliders.empty(); ++hole) {
    seeds.drain(hole, [](Seed) {});
    sliders.drain(hole, [](const Sliders&) {});
  }
  for (List<Front>& fronts : filled) fronts.clear();
  trail.clear();
  best_cost.reset();
  key = 0;
}

Path SweepSearch::path() const {
  const Trail fills(*this);
  return trace_back(abilities, best_end, *best_cost, *monitor,
                    [&](SheetPoint point, std::int64_t cost) { return fills.costs(point, cost); });
}

}  // namespace labyrinth::detail
