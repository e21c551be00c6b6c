// A sweep lets each row's reached cells into the next row and along its runs, with no queue and no
// branch on the map, at a small part of a flood's cost for each word. A few sweeps take most of any
// open ground, but gain little in winding passages. So they go on only while they pay, and a flood
// finishes from the cells beside theirs.

#include "walls/sweeps.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <optional>
#include <span>
#include <utility>

#include "grid/flood.hpp"
#include "grid/one_tile.hpp"
#include "grid/places.hpp"
#include "runtime/counted.hpp"

namespace labyrinth::detail {
namespace {

/// The rows from `top` to `bottom`, both included, outside which no cell is reached.
struct RowRange {
  int top;
  int bottom;
};

/// Whether a row has changed since it was last swept into the one below, and the one above.
struct Due {
  bool down;
  bool up;
};

struct Sweeping {
  RowRange rows;
  Vector<Due> due;
  /// The work done, with a word for every two rows passed over, and the cells gained.
  std::int64_t words = 0;
  std::int64_t cells = 0;
};

}  // namespace
}  // namespace labyrinth::detail

#define LABYRINTH_KERNEL "walls/sweeps.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {
namespace {

RowRange sweep_open_ground(const Bitmap& free, Bitmap& reached, RowRange rows, Monitor& monitor) {
  constexpr std::int64_t cells_worth_a_word = 4;
  // Sweeps that do not pay may still finish the nooks, and so spare the flood its tiles.
  std::int64_t words_on_trust = std::int64_t{free.words()} * free.height();
  Sweeping state{rows, Vector<Due>(free.height(), {true, true}, monitor)};
  do {
    state.words = state.cells = 0;
    LABYRINTH_DISPATCH(sweep<1>)(free, reached, state, monitor);
    LABYRINTH_DISPATCH(sweep<-1>)(free, reached, state, monitor);
    words_on_trust -= std::max<std::int64_t>(state.words - state.cells / cells_worth_a_word, 0);
  } while (state.cells != 0 && words_on_trust > 0);
  return state.rows;
}

/// Builds no tiles when the sweeps have left nothing.
void flood_the_rest(const Grid& grid, Bitmap& reached, RowRange rows, Monitor& monitor) {
  const Bitmap& free = free_rows(grid);
  std::optional<Flood> flood;
  const auto find = LABYRINTH_DISPATCH(find_beside);
  const std::ptrdiff_t stride = free.stride();
  const std::ptrdiff_t end = std::min(rows.bottom + 2, free.height()) * stride - 1;
  for (std::ptrdiff_t at = std::max(rows.top - 1, 0) * stride;; ++at) {
    const Word cells = find(free, reached, at, end);
    if (cells == 0) break;
    monitor.advance(1);
    if (!flood) flood.emplace(free_tiles(grid), monitor).skip(reached);
    const Cell first{static_cast<int>(at % stride) * 64, static_cast<int>(at / stride)};
    for_each_bit(cells, [&](int bit) { flood->seed(Cell{first.x + bit, first.y}); });
  }
  if (!flood) return;
  flood->run();
  flood->reached().copy_to(reached);
}

}  // namespace

Bitmap reachable_rows(const Grid& grid, const Place& from, const Place& entrance,
                      Monitor& monitor) {
  const Bitmap& free = free_rows(grid);
  Bitmap reached(free.width(), free.height(), monitor);
  if (is_one_tile(grid)) {
    const Word cells =
        flood_tile(place_tile(grid, from) | place_tile(grid, entrance), free_tile(grid));
    for (int y = 0; y < free.height(); ++y) *reached.row(y) = cells >> 8 * y & north_row;
    return reached;
  }
  RowRange rows{.top = free.height(), .bottom = 0};
  for (const Place* place : {&from, &entrance}) {
    for_each_word(grid, *place, [&](int y, int word, Word bits) {
      reached.row(y)[word] |= portable::fill_runs(bits, free.row(y)[word]);
      rows = {std::min(rows.top, y), std::max(rows.bottom, y)};
    });
  }
  rows = sweep_open_ground(free, reached, rows, monitor);
  flood_the_rest(grid, reached, rows, monitor);
  return reached;
}

}  // namespace labyrinth::detail
