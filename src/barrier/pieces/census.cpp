#include "barrier/pieces/census.hpp"

#include <algorithm>
#include <numeric>

namespace labyrinth::detail {

Census::Census(const Meeting& meeting, Monitor& monitor)
    : pieces_(monitor),
      row_start_(monitor),
      total_{static_cast<std::int32_t>(meeting.from.size()),
             static_cast<std::int32_t>(meeting.to.size())} {
  const std::size_t count = meeting.from.size() + meeting.to.size() + 1;
  const std::size_t rows = static_cast<std::size_t>(meeting.region.height()) + 1;
  pieces_.reserve(count);
  for (const Cell cell : meeting.from) pieces_.push_back({cell, {1, 0}});
  for (const Cell cell : meeting.to) pieces_.push_back({cell, {0, 1}});
  pieces_.push_back({meeting.to.front(), Tally{} - total_});
  std::ranges::sort(pieces_, [&](const Piece& a, const Piece& b) {
    monitor.advance(1);
    return std::pair(a.cell.y, a.cell.x) < std::pair(b.cell.y, b.cell.x);
  });

  row_start_.resize(rows);
  for (std::size_t i = 0; i < count; ++i) {
    Piece& piece = pieces_[i];
    if (row_start_[piece.cell.y + 1]++ != 0) piece.so_far = piece.so_far + pieces_[i - 1].so_far;
  }
  std::partial_sum(row_start_.begin(), row_start_.end(), row_start_.begin());
}

Tally Census::west_of(int x, int top, int bottom) const noexcept {
  Tally sum;
  const Piece* const end = pieces_.data() + row_start_[bottom];
  for (const Piece* row = pieces_.data() + row_start_[top]; row != end;) {
    const Piece* next_row = pieces_.data() + row_start_[row->cell.y + 1];
    const Piece* east =
        std::partition_point(row, next_row, [x](const Piece& p) { return p.cell.x < x; });
    if (east != row) sum = sum + east[-1].so_far;
    row = next_row;
  }
  return sum;
}

}  // namespace labyrinth::detail
