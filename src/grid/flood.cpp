#include "grid/flood.hpp"

#include <algorithm>

#include "grid/places.hpp"

namespace labyrinth::detail {
namespace {

Word widen(Word bits) { return bits | step_east(bits) | step_west(bits); }
Word heighten(Word bits) { return bits | step_north(bits) | step_south(bits); }

/// The open cells of one tile that connect with `bits` inside it.
Word fill_tile(Word bits, Word open, bool corners) {
  if (open == all_bits) return open;
  for (Word before = 0; bits != before;) {
    before = bits;
    for (int round = 0; round < 2; ++round) {
      bits = (corners ? heighten(widen(bits)) : bits | step_any(bits)) & open;
    }
  }
  return bits;
}

Tiles empty_tiles(const TileLayout& layout, Monitor& monitor, Touch touch) {
  monitor.reserve(layout.size() * sizeof(Word));
  return Tiles(layout, touch);
}

}  // namespace

Flood::Flood(const Tiles& open, Monitor& monitor, Connectivity connectivity, Touch touch)
    : open_(&open),
      monitor_(&monitor),
      connectivity_(connectivity),
      reached_(empty_tiles(open, monitor, touch)),
      is_waiting_(monitor.buffer<bool>(open.size(), touch)),
      wave_(monitor.buffer<TileIndex>(open.size(), Touch::sparse)),
      waiting_(monitor.buffer<TileIndex>(open.size(), Touch::sparse)) {}

void Flood::seed(TileIndex tile, Word bits) noexcept {
  const Word fresh = bits & (*open_)[tile] & ~reached_[tile];
  const bool joins = (fresh != 0) & !is_waiting_[tile];
  reached_[tile] |= fresh;
  is_waiting_[tile] |= joins;
  waiting_[waiting_count_] = tile;
  waiting_count_ += joins ? 1 : 0;
}

void Flood::seed(const Grid& grid, const Place& place) {
  for_each_tile(grid, place, [&](TileIndex tile, Word bits) { seed(tile, bits); });
}

template <class IsGoal>
bool Flood::spread(IsGoal is_goal) {
  const TileIndex stride = open_->stride();
  const bool corners = connectivity_ == Connectivity::eight;
  bool found = false;
  while (waiting_count_ != 0 && !found) {
    std::swap(wave_, waiting_);
    const std::size_t count = std::exchange(waiting_count_, 0);
    for (const TileIndex tile : wave_.span().first(count)) {
      is_waiting_[tile] = false;
      const Word bits = fill_tile(reached_[tile], (*open_)[tile], corners);
      reached_[tile] = bits;
      found |= is_goal(tile, bits);
      const Word tall = corners ? heighten(bits) : bits;
      const Word wide = corners ? widen(bits) : bits;
      seed(tile + 1, cross_east(tall));
      seed(tile - 1, cross_west(tall));
      seed(tile + stride, cross_south(wide));
      seed(tile - stride, cross_north(wide));
      if (!corners) continue;
      seed(tile + stride + 1, cross_south(cross_east(bits)));
      seed(tile + stride - 1, cross_south(cross_west(bits)));
      seed(tile - stride + 1, cross_north(cross_east(bits)));
      seed(tile - stride - 1, cross_north(cross_west(bits)));
    }
    monitor_->advance(static_cast<std::int64_t>(count));
  }
  return found;
}

void Flood::run() {
  spread([](TileIndex, Word) { return false; });
}

bool Flood::run_until(const Tiles& goal) {
  return spread([&](TileIndex tile, Word bits) { return (bits & goal[tile]) != 0; });
}

bool Flood::run_until(Cell goal) {
  return spread([&](TileIndex, Word) { return reached_.test(goal); });
}

void Flood::clear() noexcept {
  std::ranges::fill(reached_.words(), 0);
  std::ranges::fill(is_waiting_.span(), false);
  waiting_count_ = 0;
}

Tiles reachable_from(const Grid& grid, const Place& from, Monitor& monitor) {
  Flood flood(free_tiles(grid), monitor);
  flood.seed(grid, from);
  flood.run();
  return std::move(flood).take_reached();
}

bool connected(const Grid& grid, const Place& from, const Place& to, Monitor& monitor) {
  Tiles goal = empty_tiles(free_tiles(grid), monitor, Touch::sparse);
  for_each_tile(grid, to, [&](TileIndex tile, Word bits) { goal[tile] |= bits; });
  Flood flood(free_tiles(grid), monitor);
  flood.seed(grid, from);
  return flood.run_until(goal);
}

}  // namespace labyrinth::detail
