#include "route/slope/slope_search.hpp"

#include <bit>
#include <limits>

#include "route/sheets/trace_back.hpp"

namespace labyrinth::detail {
namespace {

constexpr int full_credit = hopeless;
/// Past this many revisits for each cell of the slope, a wave is quicker.
constexpr std::int64_t most_revisits = 2;
constexpr std::int64_t revisits_on_trust = 1 << 16;

using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Sheets = std::uint32_t __attribute__((vector_size(16)));
using Halves = std::uint64_t __attribute__((vector_size(16)));

Bytes higher(Bytes a, Bytes b) { return a > b ? a : b; }

/// What is left of each credit, or 0.
Bytes paying(Bytes credits, Bytes regrets) { return higher(credits, regrets) - regrets; }
Bytes paying(Bytes credits, int regret) {
  return paying(credits, Bytes{} + static_cast<std::uint8_t>(std::min(regret, full_credit)));
}

bool any_left(Bytes credits) {
  const auto halves = reinterpret_cast<Halves>(credits);
  return (halves[0] | halves[1]) != 0;
}

Bytes after_slide(Bytes credits) {
  return reinterpret_cast<Bytes>(
      __builtin_shufflevector(Sheets{}, reinterpret_cast<Sheets>(credits), 3, 4, 5, 6));
}

Bytes after_jump(Bytes credits, int walls) {
  return reinterpret_cast<Bytes>(reinterpret_cast<Sheets>(credits) << 8 * walls);
}

/// Whether the next sheet is at this cell already, with the credit to walk where any slide ends.
bool walking_does_as_well(Bytes credits, Prospects prospects) {
  if (prospects.slide == hopeless) return false;
  const Bytes advantage = paying(after_slide(credits), credits);
  return !any_left(paying(advantage, hopeless - prospects.slide));
}

}  // namespace

SlopeSearch::SlopeSearch(const Grid& grid, const MoveOptions& options, Slope slope, bool with_trail,
                         Monitor& monitor)
    : grid_(grid),
      options_(&options),
      monitor_(&monitor),
      abilities_(grid, options.edge, monitor),
      slope_(std::move(slope)),
      tracing_(with_trail),
      revisits_(monitor),
      landings_(monitor) {}

std::optional<std::int64_t> SlopeSearch::search(const Place& from) {
  Rank lowest = std::numeric_limits<Rank>::max();
  for_each_cell(grid_, from, [&](Cell cell) {
    if (const Rank rank = slope_.rank_at(cell); rank != 0) lowest = std::min(lowest, rank);
  });
  if (lowest > slope_.last_rank()) return std::nullopt;
  std::optional<Prices> prices = find_prices(grid_, slope_, *options_, *monitor_);
  if (!prices) return std::nullopt;
  prices_ = std::move(*prices);
  lowest_start_ = slope_.height(lowest);
  floor_ =
      lowest_start_ - worth(most_slides - options_->slides, first_lane_for(options_->jump_energy));
  for (int walls = 1; walls <= options_->jump_energy; ++walls) {
    for (int at = 0; at < lane_count * (most_slides + 1); ++at) {
      const int left = std::clamp(short_jump - at % lane_count, walls, options_->jump_energy);
      const int toll = prices_.energy[left] - prices_.energy[left - walls] - prices_.jump[walls];
      jump_tolls_[walls][at] = static_cast<std::uint8_t>(std::min(toll, full_credit));
    }
  }
  // Whatever ran out of credit costs at least that much more than the floor.
  return descend_from(from) && *best_cost_ <= floor_ + full_credit ? best_cost_ : std::nullopt;
}

[[gnu::always_inline]] inline void SlopeSearch::visit(Rank rank) {
  const Credits credits = credits_at(rank);
  const Slope::Spot spot = slope_.spot(rank);
  const int height = slope_.height(rank);
  const auto walk = [&](Slope::Spot to) {
    const Rank next = slope_.rank_at(to);
    if (next == 0) return;
    const int rise = slope_.height(next) - height;
    offer(next, rise < 0 ? credits : rise > 0 ? paying(credits, 2) : paying(credits, 1));
  };
  walk(spot - slope_.stride());
  walk(spot - 1);
  walk(spot + 1);
  walk(spot + slope_.stride());
  const Prospects prospects = prices_.prospects[spot];
  if (prospects.jump) jump(rank, credits);
  if (prospects.slide != 0 && !walking_does_as_well(credits, prospects)) slide(rank, credits);
}

bool SlopeSearch::descend_from(const Place& from) {
  // A walk stays within one height, and no move climbs by more than the credit.
  lead_ = 2 * slope_.widest();
  const std::uint64_t in_reach = lead_ + std::uint64_t{slope_.widest()} * (full_credit + 1);
  const bool ring = !tracing_ && in_reach < slope_.last_rank() / 2;
  const std::size_t slots = ring ? std::bit_ceil(in_reach + 1) : slope_.last_rank() + 1;
  slots_ = monitor_->buffer<Slot>(slots);
  slot_mask_ = ring ? static_cast<Rank>(slots - 1) : std::numeric_limits<Rank>::max();

  Credits fresh{};
  fresh[lane_count * (most_slides - options_->slides) + first_lane_for(options_->jump_energy)] =
      full_credit;
  cursor_ = std::numeric_limits<Rank>::max();
  for_each_cell(grid_, from, [&](Cell cell) {
    const Rank rank = slope_.rank_at(cell);
    if (rank != 0) land(rank, paying(fresh, slope_.height(rank) - lowest_start_));
  });

  std::int64_t patience = most_revisits * slope_.last_rank() + revisits_on_trust;
  for (cursor_ = landings_[0].rank; cursor_ != 0; --cursor_) {
    if (ring) credits_at(cursor_ - lead_) = Credits{};
    while (!landings_.empty() && landings_[0].rank == cursor_) {
      std::pop_heap(landings_.begin(), landings_.end());
      offer(cursor_, landings_.pop_back().credits);
    }
    if (cursor_ % 1024 == 0) monitor_->advance(1024);
    if (!any_left(credits_at(cursor_))) continue;
    visit(cursor_);
    // Each revisit may add more.
    for (std::size_t done = 0; done < revisits_.size();) {
      if (--patience < 0) return false;
      visit(revisits_[done++]);
    }
    revisits_.clear();
    if (slope_.height(cursor_) == 0) note_arrivals(cursor_);
  }
  return true;
}

void SlopeSearch::slide(Rank rank, Credits credits) {
  const Cell cell = slope_.cell_of(slope_.spot(rank));
  for (const Heading heading : straight_headings) {
    const std::optional<Cell> end = abilities_.slide(cell, heading);
    if (end) fly(rank, *end, prices_.slide, after_slide(credits));
  }
}

void SlopeSearch::jump(Rank rank, Credits credits) {
  const Cell cell = slope_.cell_of(slope_.spot(rank));
  for (const Heading heading : straight_headings) {
    const int walls = abilities_.jump(cell, heading, options_->jump_energy);
    if (walls == 0) continue;
    fly(rank, moved(cell, heading, walls + 1), prices_.jump[walls],
        after_jump(paying(credits, jump_tolls_[walls]), walls));
  }
}

void SlopeSearch::fly(Rank rank, Cell end, int price, Credits credits) {
  const Rank landing = slope_.rank_at(end);
  const int saving = slope_.height(rank) - slope_.height(landing) - 1;
  land(landing, paying(credits, price - saving));
}

void SlopeSearch::land(Rank rank, Credits credits) {
  if (!any_left(credits)) return;
  if (rank + lead_ >= cursor_) {
    offer(rank, credits);
  } else {
    landings_.push_back({rank, credits});
    std::push_heap(landings_.begin(), landings_.end());
  }
}

inline void SlopeSearch::offer(Rank rank, Credits credits) {
  Credits& held = credits_at(rank);
  const Credits before = held;
  held = higher(before, credits);
  if (rank >= cursor_ && any_left(held ^ before)) revisits_.push_back(rank);
}

void SlopeSearch::note_arrivals(Rank goal) {
  for (int sheet = 0; sheet <= most_slides; ++sheet) {
    for (int lane = 0; lane < lane_count; ++lane) {
      const SheetPoint point{sheet, lane, slope_.cell_of(slope_.spot(goal))};
      const std::optional<std::int64_t> cost = cost_of(point);
      if (cost && (!best_cost_ || *cost < *best_cost_)) {
        best_cost_ = cost;
        best_end_ = point;
      }
    }
  }
}

inline std::optional<std::int64_t> SlopeSearch::cost_of(SheetPoint point) const {
  const Rank rank = slope_.rank_at(point.cell);
  if (rank == 0) return std::nullopt;
  const int left = slots_[rank & slot_mask_].credits[lane_count * point.sheet + point.lane];
  if (left == 0) return std::nullopt;
  return floor_ + (full_credit - left) + worth(point.sheet, point.lane) - slope_.height(rank);
}

Path SlopeSearch::path() const {
  return trace_back(abilities_, best_end_, *best_cost_, *monitor_,
                    [&](SheetPoint point, std::int64_t cost) { return cost_of(point) == cost; });
}

}  // namespace labyrinth::detail
