#pragma once

// The junctions as a slope down to the goal: a junction's height is its walking distance from
// there, and its rank is its place in order of height. No walk loses more height than it costs.

#include <array>
#include <cstdint>

#include "route/path.hpp"

namespace labyrinth::detail {

class Slope {
 public:
  /// Junctions are numbered from 1, in reading order. 0 is none.
  using Index = std::uint32_t;
  /// From 1.
  using Rank = std::uint32_t;

  struct Junction {
    Cell cell;
    /// By straight heading, where a walk or a jump leads.
    std::array<Index, 4> next;
    /// By straight heading, the last junction before a wall or the map's edge.
    std::array<Index, 4> run_end;
    /// 0 if no walk leads to the goal. Such junctions have the last ranks.
    int height;
    Rank rank;
  };

  Slope(const Grid& grid, const Bitmap& junctions, const Place& goal, const MoveOptions& options,
        Monitor& monitor);

  [[nodiscard]] Rank last_rank() const { return static_cast<Rank>(junctions_.size() - 1); }
  [[nodiscard]] Rank last_goal_rank() const { return goals_; }
  [[nodiscard]] const Junction& operator[](Index index) const { return junctions_[index]; }
  [[nodiscard]] Index with_rank(Rank rank) const { return by_rank_[rank]; }
  /// For a cell that is a junction.
  [[nodiscard]] Index index_of(Cell cell) const;

  /// Calls visit(junction, steps) for each walk to the next junction.
  template <class Visit>
  void for_each_walk(Index index, Visit visit) const {
    const Junction& from = junctions_[index];
    for_each_bit(ways_where([&](int way) { return from.run_end[way] != index; }),
                 [&](int way) { visit(from.next[way], steps_to(from, from.next[way])); });
  }
  /// Calls visit(junction, walls) for each jump.
  template <class Visit>
  void for_each_jump(Index index, Visit visit) const {
    const Junction& from = junctions_[index];
    const Word at_walls = ways_where([&](int way) { return from.run_end[way] == index; });
    for_each_bit(at_walls & ways_where([&](int way) { return from.next[way] != 0; }),
                 [&](int way) { visit(from.next[way], steps_to(from, from.next[way]) - 1); });
  }
  /// Calls visit(junction) for each slide of two steps or more.
  template <class Visit>
  void for_each_slide(Index index, Visit visit) const {
    const Junction& from = junctions_[index];
    for (int way = 0; way < 4; ++way) {
      const Index end = from.run_end[way];
      if (steps_to(from, end) > 1 && stops_slide(end, way)) visit(end);
    }
  }
  [[nodiscard]] bool stops_slide(Index run_end, int way) const {
    return edge_ == Edge::wall ||
           free_->inside(moved(junctions_[run_end].cell, straight_headings[way]));
  }

 private:
  /// A bit for each straight heading, since a maze defeats a branch for each.
  template <class Test>
  static Word ways_where(Test test) {
    return Word{test(0)} | Word{test(1)} << 1 | Word{test(2)} << 2 | Word{test(3)} << 3;
  }
  [[nodiscard]] int steps_to(const Junction& from, Index to) const {
    return manhattan(from.cell, junctions_[to].cell);
  }
  void link(const Bitmap& cells, int energy, Monitor& monitor);
  void climb(const Grid& grid, const Place& goal, Monitor& monitor);

  const Bitmap* free_;
  Edge edge_;
  Buffer<Junction> junctions_;
  Buffer<Index> by_rank_;
  Rank goals_ = 0;
};

}  // namespace labyrinth::detail
