#include "route/slope/slope.hpp"

#include "runtime/pigeonholes.hpp"

namespace labyrinth::detail {

Slope::Slope(const Grid& grid, const Bitmap& junctions, const Place& goal,
             const MoveOptions& options, Monitor& monitor)
    : free_(&free_rows(grid)),
      edge_(options.edge),
      junctions_(monitor.buffer<Junction>(junctions.count() + 1)),
      by_rank_(monitor.buffer<Index>(junctions_.size())) {
  link(junctions, options.jump_energy, monitor);
  climb(grid, goal, monitor);
}

Slope::Index Slope::index_of(Cell cell) const {
  const auto place = [](const Junction& one) { return std::pair(one.cell.y, one.cell.x); };
  const auto all = junctions_.span().subspan(1);
  const auto found = std::ranges::lower_bound(all, std::pair(cell.y, cell.x), {}, place);
  return static_cast<Index>(found - all.begin()) + 1;
}

void Slope::link(const Bitmap& cells, int energy, Monitor& monitor) {
  Index index = 0;
  // Both ends of a track's runs are junctions, so the one before is on this run or past a wall.
  const auto link_back = [&](Index before, int back) {
    Junction& here = junctions_[index];
    here.run_end[back] = index;
    if (before == 0) return;
    const auto is_free = [&](int steps) {
      const Cell cell = moved(here.cell, straight_headings[back], steps);
      return free_->test(cell.x, cell.y);
    };
    if (is_free(1)) {
      here.run_end[back] = junctions_[before].run_end[back];
    } else if (const int walls = steps_to(here, before) - 1;
               walls > energy || (walls == 3 && is_free(2))) {
      return;
    }
    here.next[back] = before;
    junctions_[before].next[back ^ 1] = index;
  };
  Buffer<Index> above = monitor.buffer<Index>(cells.width());
  for (int y = 0; y < cells.height(); ++y) {
    const Index last_above = index;
    for (int word = 0; word < cells.words(); ++word) {
      for_each_bit(cells.row(y)[word], [&](int bit) {
        const int x = 64 * word + bit;
        const Index beside = index == last_above ? 0 : index;
        junctions_[++index].cell = {x, y};
        link_back(beside, 1);
        link_back(std::exchange(above[x], index), 3);
      });
    }
    monitor.advance(cells.words() + index - last_above);
  }
  for (; index != 0; --index) {
    Junction& here = junctions_[index];
    for (const int onward : {0, 2}) {
      const Junction& next = junctions_[here.next[onward]];
      const bool same_run = next.run_end[onward ^ 1] == here.run_end[onward ^ 1];
      here.run_end[onward] = same_run ? next.run_end[onward] : index;
    }
    monitor.advance(1);
  }
}

void Slope::climb(const Grid& grid, const Place& goal, Monitor& monitor) {
  // By height, modulo more than any one walk adds.
  const std::size_t holes = std::bit_ceil<std::size_t>(std::max(grid.width(), grid.height()));
  Pigeonholes<Index> queue(holes, monitor);
  Rank ranked = 0;
  const auto give_rank = [&](Index index) {
    junctions_[index].rank = ++ranked;
    by_rank_[ranked] = index;
  };
  const auto walk_on = [&](Index index) {
    for_each_walk(index, [&](Index to, int steps) {
      Junction& next = junctions_[to];
      const int height = junctions_[index].height + steps;
      if (next.rank != 0 || (next.height != 0 && next.height <= height)) return;
      next.height = height;
      queue.file(height & (holes - 1), to);
    });
    monitor.advance(4);
  };
  for_each_cell(grid, goal, [&](Cell cell) {
    if (const Index index = index_of(cell); junctions_[index].rank == 0) give_rank(index);
  });
  goals_ = ranked;
  for (Rank rank = 1; rank <= goals_; ++rank) walk_on(by_rank_[rank]);
  for (std::size_t height = 1; !queue.empty(); ++height) {
    queue.drain(height & (holes - 1), [&](Index index) {
      if (junctions_[index].rank != 0) return;
      give_rank(index);
      walk_on(index);
    });
    monitor.advance(1);
  }
  for (Index index = 1; ranked < last_rank(); ++index) {
    if (junctions_[index].rank == 0) give_rank(index);
  }
}

}  // namespace labyrinth::detail
