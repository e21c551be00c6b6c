// How long the walk becomes with each tower. Only a tower that stands on one chosen shortest walk
// can lengthen it, and even then most distances stay as they were: those from the start, up to the
// tower's least, and those to the goal likewise. So A* searches only the band between the two,
// with the old distance to the goal as its bound.

#include <algorithm>
#include <array>
#include <functional>
#include <limits>
#include <tuple>

#include "barrier/area.hpp"
#include "barrier/positions.hpp"
#include "grid/places.hpp"

namespace labyrinth::detail {
namespace {

using Index = std::uint32_t;
using Steps = std::uint32_t;

/// Walking distances from one end, on the map with a ring of wall round it.
class Levels {
 public:
  /// Walls and cells out of reach are at level 0, and the end at level 1.
  Levels(const Grid& grid, const Place& end, Monitor& monitor)
      : stride_(grid.width() + 2),
        level_(monitor.buffer<Steps>(std::uint64_t{stride_} * (grid.height() + 2))),
        cells_(monitor),
        first_of_level_(2, 0, monitor) {
    const Bitmap& free = free_rows(grid);
    const auto reach = [&](Cell cell, Steps level) {
      if (!free.test(cell.x, cell.y) || level_[index_of(cell)] != 0) return;
      level_[index_of(cell)] = level;
      cells_.push_back(cell);
      monitor.advance(1);
    };
    cells_.reserve(static_cast<std::size_t>(grid.free_cells()));
    for_each_cell(grid, end, [&](Cell cell) { reach(cell, 1); });
    for (Steps level = 1; first_of_level_[level] < cells_.size(); ++level) {
      first_of_level_.push_back(static_cast<Index>(cells_.size()));
      for (const Cell cell : cells_at(level)) {
        for (const Cell next : neighbours(cell)) reach(next, level + 1);
      }
    }
  }

  [[nodiscard]] static std::array<Cell, 4> neighbours(Cell c) {
    return {{{c.x - 1, c.y}, {c.x + 1, c.y}, {c.x, c.y - 1}, {c.x, c.y + 1}}};
  }
  [[nodiscard]] std::size_t size() const { return level_.size(); }
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(cell.y + 1) * stride_ + (cell.x + 1);
  }
  [[nodiscard]] Steps operator[](Cell cell) const { return level_[index_of(cell)]; }
  [[nodiscard]] std::span<const Cell> cells_at(Steps level) const {
    return {cells_.data() + first_of_level_[level], cells_.data() + first_of_level_[level + 1]};
  }

  /// A tower covers no end, so its least level is on its rim.
  [[nodiscard]] Steps least_under(const Area& tower) const {
    Steps least = std::numeric_limits<Steps>::max();
    for (int x = tower.left; x < tower.right; ++x) {
      least = std::min({least, (*this)[{x, tower.top}], (*this)[{x, tower.bottom - 1}]});
    }
    for (int y = tower.top; y < tower.bottom; ++y) {
      least = std::min({least, (*this)[{tower.left, y}], (*this)[{tower.right - 1, y}]});
    }
    return least;
  }

 private:
  Index stride_;
  Buffer<Steps> level_;
  Vector<Cell> cells_;
  Vector<Index> first_of_level_;
};

class DetourFinder {
 public:
  DetourFinder(const Grid& grid, const Place& from, const Place& to, Monitor& monitor)
      : monitor_(&monitor),
        from_start_(grid, from, monitor),
        to_goal_(grid, to, monitor),
        settled_in_(monitor.buffer<Index>(from_start_.size(), Touch::sparse)),
        queue_(monitor) {}

  /// Calls visit(cell, steps) along one shortest walk, with that walk's whole length.
  template <class Visit>
  void follow_a_shortest_walk(Visit visit) const {
    std::optional<Cell> at;
    for (const Cell start : from_start_.cells_at(1)) {
      if (to_goal_[start] != 0 && (!at || to_goal_[start] < to_goal_[*at])) at = start;
    }
    for (const Steps length = at ? to_goal_[*at] - 1 : 0; at && to_goal_[*at] > 1;) {
      visit(*at, length);
      const Steps nearer = to_goal_[*at] - 1;
      for (const Cell next : Levels::neighbours(*at)) {
        if (to_goal_[next] != nearer) continue;
        at = next;
        break;
      }
    }
  }

  /// For a tower on that walk. Empty if it blocks.
  std::optional<Steps> length_round(const Area& tower) {
    const Steps last_unchanged = from_start_.least_under(tower);
    const Steps first_unchanged = to_goal_.least_under(tower);
    ++search_;
    queue_.clear();
    for (const Cell cell : from_start_.cells_at(last_unchanged)) {
      if (to_goal_[cell] == 0 || tower.holds(cell)) continue;
      queue_.push_back({last_unchanged + to_goal_[cell] - 2, to_goal_[cell], cell});
    }
    monitor_->advance(std::ssize(queue_) + tower.width() + tower.height());
    std::ranges::make_heap(queue_, std::greater{});
    while (!queue_.empty()) {
      std::ranges::pop_heap(queue_, std::greater{});
      const auto [estimate, rest, cell] = queue_.back();
      queue_.pop_back();
      if (rest <= first_unchanged) return estimate;
      if (std::exchange(settled_in_[from_start_.index_of(cell)], search_) == search_) continue;
      monitor_->advance(1);
      for (const Cell next : Levels::neighbours(cell)) {
        if (from_start_[next] <= last_unchanged || tower.holds(next)) continue;
        queue_.push_back({estimate + 1 + to_goal_[next] - rest, to_goal_[next], next});
        std::ranges::push_heap(queue_, std::greater{});
      }
    }
    return std::nullopt;
  }

 private:
  struct Entry {
    Steps estimate;
    Steps rest;
    Cell cell;
    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

  Monitor* monitor_;
  Levels from_start_;
  Levels to_goal_;
  /// The last search that settled each cell.
  Buffer<Index> settled_in_;
  Index search_ = 0;
  Vector<Entry> queue_;
};

/// Calls visit(position) for each member of `positions` at which `footprint` covers `cell`, and
/// removes it.
template <class Visit>
void take_covering(Bitmap& positions, Size footprint, Cell cell, Visit visit) {
  const int left = std::max(cell.x - footprint.width + 1, 0);
  for (int y = std::max(cell.y - footprint.height + 1, 0); y <= cell.y; ++y) {
    for (int word = left / 64; word <= cell.x / 64; ++word) {
      const Word bits = positions.row(y)[word] & span_mask(word, left, cell.x + 1);
      positions.row(y)[word] ^= bits;
      for_each_bit(bits, [&](int bit) { visit(Cell{64 * word + bit, y}); });
    }
  }
}

}  // namespace

std::vector<Detour> find_detours(const Grid& grid, const Place& from, const Place& to,
                                 const Bitmap& allowed, Size footprint, Monitor& monitor) {
  if (cell_count(grid) > std::numeric_limits<std::int32_t>::max()) {
    throw limit_error("detours are found only on a map of fewer than 2^31 cells");
  }
  DetourFinder finder(grid, from, to, monitor);
  Bitmap untried = allowed.copy(monitor);
  Vector<Detour> found(monitor);
  finder.follow_a_shortest_walk([&](Cell cell, Steps shortest) {
    monitor.advance(std::int64_t{footprint.height} * (footprint.width / 64 + 1));
    take_covering(untried, footprint, cell, [&](Cell at) {
      const Area tower{at.x, at.y, at.x + footprint.width, at.y + footprint.height};
      const Steps length = finder.length_round(tower).value_or(0);
      if (length > shortest) found.push_back({at, length});
    });
  });
  std::ranges::sort(found, {}, [](const Detour& one) { return std::tuple(-one.cost, one.at); });
  const Reservation answer = monitor.hold(bytes_of<Detour>(found.size()));
  return {found.begin(), found.end()};
}

}  // namespace labyrinth::detail
