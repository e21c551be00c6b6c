#include "map/maze/hull.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace labyrinth::detail {
namespace {

int sign(int value) { return (value > 0) - (value < 0); }

/// One side of the hull, by Andrew's monotone chain: for each row, its last column. The left side
/// is found as the right side of the mirror image, for which `way` is -1.
std::vector<int> side_of(std::span<const Hull::Span> rows, int way) {
  std::vector<Cell> chain;
  for (int y = 0; y < std::ssize(rows); ++y) {
    if (rows[y].empty()) continue;
    const Cell next{way > 0 ? rows[y].last : -rows[y].first, y};
    for (; chain.size() >= 2; chain.pop_back()) {
      const Cell from = chain[chain.size() - 2];
      const Cell via = chain.back();
      if (std::int64_t{via.x - from.x} * (next.y - from.y) >
          std::int64_t{next.x - from.x} * (via.y - from.y)) {
        break;
      }
    }
    chain.push_back(next);
  }
  std::vector<int> columns{way * chain.front().x};
  for (std::size_t i = 1; i < chain.size(); ++i) {
    const Cell from = chain[i - 1];
    const int height = chain[i].y - from.y;
    for (int down = 1; down <= height; ++down) {
      const std::int64_t across = std::int64_t{chain[i].x - from.x} * down;
      const std::int64_t rounded_down = across / height - (across % height < 0 ? 1 : 0);
      columns.push_back(way * (from.x + static_cast<int>(rounded_down)));
    }
  }
  return columns;
}

}  // namespace

void Hull::Span::add(Span other) {
  if (!other.empty()) *this = {std::min(first, other.first), std::max(last, other.last)};
}

Hull::Hull(int top, std::vector<Span> rows) : top_(top), rows_(std::move(rows)) {
  const std::vector<int> left = side_of(rows_, -1);
  const std::vector<int> right = side_of(rows_, 1);
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    rows_[i] = left[i] <= right[i] ? Span{left[i], right[i]} : Span{};
  }
}

Hull Hull::joined(const Hull& other) const {
  const int top = std::min(top_, other.top_);
  std::vector<Span> rows;
  for (int y = top; y < std::max(top_ + height(), other.top_ + other.height()); ++y) {
    rows.emplace_back(row(y)).add(other.row(y));
  }
  return {top, std::move(rows)};
}

std::int64_t Hull::overlap(const Hull& other) const {
  std::int64_t cells = 0;
  for (int y = top_; y < top_ + height(); ++y) {
    const int first = std::max(row(y).first, other.row(y).first);
    cells += std::max(std::min(row(y).last, other.row(y).last) - first + 1, 0);
  }
  return cells;
}

std::vector<Cell> Hull::rim() const {
  std::vector<Cell> cells;
  Cell at{rows_.front().first, top_};
  const auto go_to = [&](Cell next) {
    while (at != next) {
      if (contains(at)) cells.push_back(at);
      // Along whichever of the two rows is the longer.
      if (at.y != next.y && (at.x == next.x || contains({at.x, next.y}))) {
        at.y += sign(next.y - at.y);
      } else {
        at.x += sign(next.x - at.x);
      }
    }
  };
  for (int y = top_; y < top_ + height(); ++y) {
    if (!row(y).empty()) go_to({row(y).last, y});
  }
  for (int y = top_ + height() - 1; y >= top_; --y) {
    if (!row(y).empty()) go_to({row(y).first, y});
  }
  if (cells.empty()) cells.push_back(at);
  return cells;
}

Cell Hull::inward(Cell cell) const {
  Cell sum;
  for (int down = -1; down <= 1; ++down) {
    for (int across = -1; across <= 1; ++across) {
      if (!contains({cell.x + across, cell.y + down})) sum = {sum.x - across, sum.y - down};
    }
  }
  return {sign(sum.x), sign(sum.y)};
}

}  // namespace labyrinth::detail
