// A position is tight when it holds the narrow disc but not the wide one. Tight positions line
// every straight wall too, so being tight does not make a gap; lying on a route with the fewest
// tight steps does. Search from the goal in layers, one tight step a layer and wide steps for
// free, until the search meets what the wide disc reaches from the start. The gap is where the
// walls are closest along the last few tight steps.

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "clearance/gap.hpp"
#include "grid/flood.hpp"
#include "grid/places.hpp"
#include "runtime/counted.hpp"

namespace labyrinth::detail {
namespace {

class TightSearch {
 public:
  TightSearch(const Course& narrow, const Course& wide, Monitor& monitor)
      : narrow_(&free_tiles(narrow.positions)),
        wide_(&free_tiles(wide.positions)),
        monitor_(&monitor),
        near_(reachable_from(wide.positions, wide.from, monitor)),
        far_(*wide_, monitor),
        tight_seen_(layout(), monitor),
        entered_{Tiles(layout(), monitor), Tiles(layout(), monitor), Tiles(layout(), monitor)},
        layer_(monitor),
        next_(monitor) {
    for_each_tile(narrow.positions, narrow.to,
                  [&](TileIndex tile, Word bits) { enter(tile, bits, 0); });
  }

  /// The tight position from which the search first steps onto the near side, if it does.
  std::optional<Cell> run() {
    while (!next_.empty() && !meeting_) {
      swap(layer_, next_);
      next_.clear();
      for (const auto& [tile, bits] : layer_) far_.seed(tile, bits);
      // One way at a time, so that no position's way in depends on the order of the flood.
      for (std::size_t way = 1; way < ways.size(); ++way) {
        for (const auto& [tile, bits] : layer_) spread(tile, bits & ~(*wide_)[tile], way);
      }
      monitor_->advance(std::ssize(layer_));
      for (auto wave = far_.step(); !wave.empty(); wave = far_.step()) {
        for (std::size_t way = 1; way < ways.size(); ++way) {
          for (const TileIndex tile : wave) spread(tile, far_.reached()[tile], way);
        }
      }
    }
    return meeting_;
  }

  [[nodiscard]] bool passed_tightly(Cell cell) const { return tight_seen_.test(cell); }

  /// The position before a tight one on its way from the goal, or itself on the goal.
  [[nodiscard]] Cell previous(Cell cell) const {
    std::size_t way = 0;
    for (std::size_t bit = 0; bit < entered_.size(); ++bit) {
      if (entered_[bit].test(cell)) way |= 1U << bit;
    }
    return {cell.x - ways[way].x, cell.y - ways[way].y};
  }

 private:
  static constexpr std::array<Cell, 5> ways{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

  [[nodiscard]] const TileLayout& layout() const { return *narrow_; }

  void spread(TileIndex tile, Word bits, std::size_t way) {
    const std::array inside{bits, step_east(bits), step_west(bits), step_south(bits),
                            step_north(bits)};
    const std::array across{Word{0}, cross_east(bits), cross_west(bits), cross_south(bits),
                            cross_north(bits)};
    enter(tile, inside[way], way);
    enter(tile + ways[way].x + ways[way].y * layout().stride(), across[way], way);
  }

  void enter(TileIndex tile, Word bits, std::size_t way) {
    bits &= (*narrow_)[tile] & ~tight_seen_[tile] & ~far_.reached()[tile];
    if (bits == 0) return;
    for_each_bit(bits & near_[tile], [&](int bit) {
      const Cell near = layout().cell_of(tile, bit);
      const Cell tight{near.x - ways[way].x, near.y - ways[way].y};
      meeting_ = std::min(meeting_.value_or(tight), tight);
    });
    const Word tight = bits & ~(*wide_)[tile];
    tight_seen_[tile] |= tight;
    for (std::size_t bit = 0; bit < entered_.size(); ++bit) {
      if ((way >> bit & 1) != 0) entered_[bit][tile] |= tight;
    }
    next_.emplace_back(tile, bits);
  }

  const Tiles* narrow_;
  const Tiles* wide_;
  Monitor* monitor_;
  Tiles near_;
  Flood far_;
  Tiles tight_seen_;
  /// The index in `ways` of the step onto each tight position, one bit of it in each set.
  std::array<Tiles, 3> entered_;
  Vector<std::pair<TileIndex, Word>> layer_;
  Vector<std::pair<TileIndex, Word>> next_;
  std::optional<Cell> meeting_;
};

/// The shorter of the two straight runs of free cells through a cell, looking `reach` each way.
int opening(const Grid& grid, Cell cell, int reach) {
  const auto run = [&](int dx, int dy) {
    int steps = 1;
    while (steps <= reach && grid.is_free({cell.x + steps * dx, cell.y + steps * dy})) ++steps;
    return steps;
  };
  return std::min(run(1, 0) + run(-1, 0), run(0, 1) + run(0, -1)) - 1;
}

}  // namespace

Cell disc_gap(const Grid& grid, double radius, const Course& narrow, const Course& wide,
              Monitor& monitor) {
  TightSearch search(narrow, wide, monitor);
  const std::optional<Cell> meeting = search.run();
  if (!meeting) {
    // The narrow route sets out from a cell of the start at which the wide disc cannot stand.
    Cell first{grid.width(), 0};
    for_each_cell(narrow.positions, narrow.from, [&](Cell cell) {
      monitor.advance(1);
      if (search.passed_tightly(cell)) first = std::min(first, cell);
    });
    return first;
  }
  const int reach = 2 * static_cast<int>(radius) + 3;
  std::pair best{opening(grid, *meeting, reach), *meeting};
  Cell cell = *meeting;
  for (int steps = 0; steps < reach; ++steps) {
    cell = search.previous(cell);
    if (!search.passed_tightly(cell)) break;
    monitor.advance(reach);
    if (const int width = opening(grid, cell, reach); width < best.first) best = {width, cell};
  }
  return best.second;
}

}  // namespace labyrinth::detail
