#include "grid/flood.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "grid/places.hpp"
#include "grid/thin.hpp"

namespace labyrinth::detail {
namespace {

/// How often a visit grows its tile. Four times cross an open one from corner to corner.
constexpr int steps_in_wave = 5;
constexpr int steps_on_trail = 4;
/// The most tiles that follow_trail() visits in one go, and that it lets wait meanwhile.
constexpr std::size_t longest_trail = 24;
constexpr std::ptrdiff_t widest_trail = 4;
/// The room that a list of tiles needs beyond one place for each tile of the map.
constexpr std::size_t spare_places = longest_trail + 16;

/// A flood's arrays, as a value that stays in registers.
struct FloodState {
  const Word* open;
  Word* reached;
  bool* is_waiting;
  TileIndex* waiting;
  std::size_t waiting_count;

  /// `bits` must be open. Has no branch, since on a maze none could be predicted.
  void offer(TileIndex tile, Word bits) noexcept {
    const Word fresh = bits & ~reached[tile];
    const bool joins = (fresh != 0) > is_waiting[tile];
    reached[tile] |= fresh;
    is_waiting[tile] |= joins;
    waiting[waiting_count] = tile;
    waiting_count += static_cast<std::size_t>(joins);
  }
};

/// Cells that some tiles of a wave spill into. Listing them before any is taken up drops the empty
/// ones early, and keeps one tile's loads from waiting for another's stores.
struct Offers {
  static constexpr std::size_t most_tiles = 32;
  /// A tile makes offers to itself and up to eight neighbours.
  std::array<Word, 9 * most_tiles> tiles;
  std::array<Word, 9 * most_tiles> bits;
};

/// The rows of a tile that are whole.
Word whole_rows(Word bits) {
  for (const int shift : {1, 2, 4}) bits &= bits >> shift;
  return (bits & west_column) * north_row;
}

/// The columns of a tile that are whole.
Word whole_columns(Word bits) {
  for (const int shift : {8, 16, 32}) bits &= bits >> shift;
  return (bits & north_row) * west_column;
}

}  // namespace
}  // namespace labyrinth::detail

#define LABYRINTH_KERNEL "grid/flood.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {

Flood::Flood(const Tiles& open, Monitor& monitor, Connectivity connectivity, Touch touch)
    : open_(&open),
      monitor_(&monitor),
      connectivity_(connectivity),
      reached_(open, monitor, touch),
      is_waiting_(monitor.buffer<bool>(open.size(), touch)),
      lists_(monitor.hold(2 * bytes_of<TileIndex>(open.size() + spare_places))),
      wave_(std::make_unique_for_overwrite<TileIndex[]>(open.size() + spare_places)),
      waiting_(std::make_unique_for_overwrite<TileIndex[]>(open.size() + spare_places)) {}

void Flood::seed(TileIndex tile, Word bits) noexcept {
  FloodState state{open_->words().data(), reached_.words().data(), is_waiting_.data(),
                   waiting_.get(), waiting_count_};
  state.offer(tile, bits & (*open_)[tile]);
  waiting_count_ = state.waiting_count;
}

void Flood::skip(const Bitmap& cells) noexcept { reached_.assign(cells); }

void Flood::seed(const Grid& grid, const Place& place) {
  for_each_tile(grid, place, [&](TileIndex tile, Word bits) { seed(tile, bits); });
}

std::span<const TileIndex> Flood::step() {
  swap(wave_, waiting_);
  std::span wave(wave_.get(), waiting_count_);
  FloodState state{open_->words().data(), reached_.words().data(), is_waiting_.data(),
                   waiting_.get(), 0};
  const TileIndex stride = open_->stride();
  if (connectivity_ == Connectivity::eight) {
    waiting_count_ = LABYRINTH_DISPATCH(advance_wave<true>)(state, wave, stride);
  } else if (std::ssize(wave) >= widest_trail) {
    waiting_count_ = LABYRINTH_DISPATCH(advance_wave<false>)(state, wave, stride);
  } else {
    wave = {wave.data(), LABYRINTH_DISPATCH(follow_trail)(state, wave, stride)};
    waiting_count_ = state.waiting_count;
    if (wave.size() == longest_trail) run_straight(wave.back());
  }
  monitor_->advance(std::ssize(wave));
  return wave;
}

// In a long corridor each wave is one tile, which waits for the last. Seeding the whole corridor
// lets its tiles be filled side by side.
void Flood::run_straight(TileIndex tile) noexcept {
  const auto run = [&](TileIndex offset, auto whole_lines) {
    Word lines = whole_lines(reached_[tile]);
    for (TileIndex next = tile + offset;; next += offset) {
      lines &= whole_lines((*open_)[next]) & ~whole_lines(reached_[next]);
      if (lines == 0) return;
      seed(next, lines);
    }
  };
  for (const TileIndex sign : {1, -1}) {
    run(sign, whole_rows);
    run(sign * open_->stride(), whole_columns);
  }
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
  if (is_strip(grid))
    return connected_in_strip(free_rows(grid), place_rows(grid, from, monitor),
                              place_rows(grid, to, monitor), monitor);
  const Tiles& free = free_tiles(grid);
  Tiles goal(free, monitor, Touch::sparse);
  for_each_tile(grid, to, [&](TileIndex tile, Word bits) { goal[tile] |= bits; });
  Flood flood(free, monitor);
  flood.seed(grid, from);
  return flood.run_until(goal);
}

}  // namespace labyrinth::detail
