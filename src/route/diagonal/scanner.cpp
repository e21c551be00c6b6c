#include "route/diagonal/scanner.hpp"

#include "route/parts/line_bits.hpp"

namespace labyrinth::detail {
namespace {

/// A scan pauses after this many cells.
constexpr int longest_scan = 8 * window_bits;
/// A diagonal pauses after so many steps that lead past its aim, or away on both axes.
constexpr int longest_stray = 16;
constexpr int longest_retreat = 4;

}  // namespace
}  // namespace labyrinth::detail

#define LABYRINTH_KERNEL "route/diagonal/scanner.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {

// A start has four diagonals, with two scans from each step.
Scanner::Scanner(const Grid& grid, Monitor& monitor)
    : views_(grid, monitor),
      hits_(monitor.buffer<Hit>(8 * (std::min({grid.width(), grid.height(), longest_scan}) + 2))),
      kernel_(LABYRINTH_DISPATCH(scan_from)) {}

int Scanner::approach(Cell cell, Heading heading) {
  const int view = Views::view_of(heading);
  views_.draw(view, cell);
  const std::int64_t bit = views_.bit_of(view, cell);
  for (int steps = 1;; steps += window_bits) {
    const int clear = std::countl_one(window_to(views_.clear(), bit - steps));
    if (clear >= window_bits) continue;
    steps += clear;
    return steps - 1 + static_cast<int>(window_from(views_.free(), bit - steps) & 1);
  }
}

}  // namespace labyrinth::detail
