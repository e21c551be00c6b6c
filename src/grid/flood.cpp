#include "grid/flood.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "grid/places.hpp"

namespace labyrinth::detail {
namespace {

/// A flood's arrays, as a value that stays in registers.
struct FloodState {
  const Word* open;
  Word* reached;
  bool* is_waiting;
  TileIndex* waiting;
  std::size_t waiting_count;

  /// Has no branch, since on a maze none could be predicted.
  void offer(TileIndex tile, Word bits) noexcept {
    const Word fresh = bits & open[tile] & ~reached[tile];
    const bool joins = (fresh != 0) > is_waiting[tile];
    reached[tile] |= fresh;
    is_waiting[tile] |= joins;
    waiting[waiting_count] = tile;
    waiting_count += static_cast<std::size_t>(joins);
  }
};

}  // namespace
}  // namespace labyrinth::detail

#define LABYRINTH_KERNEL "grid/flood.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {

Flood::Flood(const Tiles& open, Monitor& monitor, Connectivity connectivity, Touch touch)
    : open_(&open),
      monitor_(&monitor),
      connectivity_(connectivity),
      memory_(monitor, open.size() * (sizeof(Word) + sizeof(bool) + 2 * sizeof(TileIndex))),
      reached_(open, touch),
      is_waiting_(open.size(), touch),
      wave_(open.size(), Touch::sparse),
      waiting_(open.size(), Touch::sparse) {}

void Flood::seed(TileIndex tile, Word bits) noexcept {
  FloodState state{open_->words().data(), reached_.words().data(), is_waiting_.data(),
                   waiting_.data(), waiting_count_};
  state.offer(tile, bits);
  waiting_count_ = state.waiting_count;
}

void Flood::seed(const Grid& grid, const Place& place) {
  for_each_tile(grid, place, [&](TileIndex tile, Word bits) { seed(tile, bits); });
}

std::span<const TileIndex> Flood::step() {
  monitor_->advance(static_cast<std::int64_t>(waiting_count_));
  std::swap(wave_, waiting_);
  const auto wave = wave_.span().first(waiting_count_);
  const FloodState state{open_->words().data(), reached_.words().data(), is_waiting_.data(),
                         waiting_.data(), 0};
  waiting_count_ = connectivity_ == Connectivity::four
                       ? LABYRINTH_DISPATCH(advance_wave<false>)(state, wave, open_->stride())
                       : LABYRINTH_DISPATCH(advance_wave<true>)(state, wave, open_->stride());
  return wave;
}

void Flood::run() {
  while (waiting_count_ != 0) step();
}

bool Flood::run_until(const Tiles& goal) {
  const auto holds_goal = [&](TileIndex tile) { return (reached_[tile] & goal[tile]) != 0; };
  while (waiting_count_ != 0) {
    if (std::ranges::any_of(step(), holds_goal)) return true;
  }
  return false;
}

bool Flood::run_until(Cell goal) {
  while (waiting_count_ != 0 && !reached_.test(goal)) step();
  return reached_.test(goal);
}

Tiles Flood::take_reached() && noexcept {
  memory_.keep(reached_.size() * sizeof(Word));
  return std::move(reached_);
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
  const Tiles& free = free_tiles(grid);
  const Reservation memory(monitor, free.size() * sizeof(Word));
  Tiles goal(free, Touch::sparse);
  for_each_tile(grid, to, [&](TileIndex tile, Word bits) { goal[tile] |= bits; });
  Flood flood(free, monitor);
  flood.seed(grid, from);
  return flood.run_until(goal);
}

}  // namespace labyrinth::detail
