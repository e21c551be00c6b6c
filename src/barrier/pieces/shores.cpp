#include "barrier/pieces/shores.hpp"

#include <algorithm>
#include <limits>

namespace labyrinth::detail {
namespace {

/// Follows the shore that heads south from the corner point `start`. Calls vertical(row, x, step)
/// and horizontal(column, y) for its edges in order, with `step` 1 for south and -1 for north.
/// Turning right before left is what lets walls seal at a corner.
template <class Vertical, class Horizontal>
void follow(const Bitmap& region, Cell start, Monitor& monitor, Vertical vertical,
            Horizontal horizontal) {
  auto [x, y] = start;
  int step = 1;
  do {
    const int right_column = step > 0 ? x - 1 : x;
    const int left_column = step > 0 ? x : x - 1;
    int row = step > 0 ? y : y - 1;
    vertical(row, x, step);
    y += step;
    row += step;
    monitor.advance(1);
    const bool turns_right = !region.test(right_column, row);
    if (!turns_right && !region.test(left_column, row)) continue;

    const int east = turns_right ? -step : step;
    const int right_row = east > 0 ? y : y - 1;
    const int left_row = east > 0 ? y - 1 : y;
    int column = east > 0 ? x : x - 1;
    do {
      horizontal(column, y);
      monitor.advance(1);
      x += east;
      column += east;
    } while (region.test(column, right_row) && !region.test(column, left_row));
    step = region.test(column, right_row) ? -east : east;
  } while (step != 1 || x != start.x || y != start.y);
}

}  // namespace

Shores::Edges::Edges(int length, int lines, Monitor& monitor) : members_(length, lines, monitor) {}

void Shores::Edges::index(Monitor& monitor) {
  before_word_ = monitor.buffer<Number>(static_cast<std::size_t>(members_.words()) *
                                        static_cast<std::size_t>(members_.height()));
  std::uint64_t count = 0;
  Number* before = before_word_.data();
  for (int line = 0; line < members_.height(); ++line) {
    for (int word = 0; word < members_.words(); ++word) {
      *before++ = static_cast<Number>(count);
      if (const Word bits = members_.row(line)[word]; bits != 0) count += std::popcount(bits);
    }
  }
  if (count > std::numeric_limits<Number>::max() / 2) {
    throw limit_error("the walls have more faces than the limit of 2^31 in each direction");
  }
  numbers_ = monitor.buffer<Number>(count);
}

std::size_t Shores::Edges::rank(int line, int offset) const noexcept {
  const Word earlier = members_.row(line)[offset / 64] & ~(all_bits << offset % 64);
  return before_word_[static_cast<std::size_t>(line) * members_.words() + offset / 64] +
         std::popcount(earlier);
}

Shores::Number& Shores::Edges::number(int line, int offset) noexcept {
  return numbers_[rank(line, offset)];
}

Shores::Shores(const Bitmap& region, const Census& census, Monitor& monitor)
    : vertical_(region.width() + 1, region.height(), monitor),
      horizontal_(region.height() + 1, region.width(), monitor),
      shore_ends_(monitor),
      changes_(1, Change{}, monitor) {
  const Vector<Cell> starts = mark(region, census, monitor);
  vertical_.index(monitor);
  horizontal_.index(monitor);

  Number next = 0;
  const auto number_vertical = [&](int row, int x, int step) {
    vertical_.number(row, x) = next++;
    if (!census.has_row(row)) return;
    const Tally west = census.west_of(x, row, row + 1);
    const Tally sum = changes_.back().sum;
    changes_.push_back({next, step > 0 ? sum + west : sum - west});
  };
  for (const Cell start : starts) {
    follow(region, start, monitor, number_vertical,
           [&](int column, int y) { horizontal_.number(column, y) = next++; });
    shore_ends_.push_back(next);
  }
}

/// Adds the edges of each shore that matters, and returns a point where each heads south.
Vector<Cell> Shores::mark(const Bitmap& region, const Census& census, Monitor& monitor) {
  Vector<Cell> starts(monitor);
  for (int y = 0; y < region.height(); ++y) {
    if (!census.has_row(y)) continue;
    for_each_run_end(region, y, [&](int start_x) {
      if (vertical_.has(y, start_x)) return;
      starts.push_back({start_x, y});
      follow(
          region, starts.back(), monitor, [&](int row, int x, int) { vertical_.add(row, x); },
          [&](int column, int offset) { horizontal_.add(column, offset); });
    });
  }
  return starts;
}

Shores::Number Shores::end_of_shore(Number edge) const noexcept {
  return *std::ranges::upper_bound(shore_ends_, edge);
}

Tally Shores::sum_before(Number edge) const noexcept {
  return std::ranges::upper_bound(changes_, edge, {}, &Change::edge)[-1].sum;
}

}  // namespace labyrinth::detail
