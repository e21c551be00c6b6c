#pragma once

// Routes with slides and jumps across open ground: A* that sweeps whole tiles towards the goal.
//
// A state's key is its cost, plus its Manhattan distance to the goal, less the most that its unused
// budgets could save: 1 for each unit of energy, and `slide_gain` for each slide. No move lowers
// the key, and walks and jumps towards the goal keep it. So all the states of one key are filled
// in one pass over the tiles, from the farthest to the nearest. Every other move seeds a later key.
//
// Few places have a slide that saves so much. So a round of the search allows only routes up to
// some cost, and leaves out the sites from which SlideSavings shows that none is so cheap. If that
// was too little, the next round allows more.

#include <cstdint>
#include <optional>
#include <vector>

#include "route/abilities.hpp"
#include "route/sheets/lanes.hpp"
#include "route/sweep/slide_savings.hpp"
#include "runtime/list.hpp"
#include "runtime/pigeonholes.hpp"

namespace labyrinth::detail {

/// One search between two cells, for at most three units of energy.
struct SweepSearch {
  /// `with_trail` keeps what path() needs.
  SweepSearch(const Grid& grid, const MoveOptions& options, Cell to, const SlideReach& slide_reach,
              bool with_trail, Monitor& owner);

  /// The cost of the cheapest route, if any.
  std::optional<std::int64_t> search(Cell from);
  [[nodiscard]] Path path() const;

  /// Whether a route that costs at least so much is of no use in this round.
  [[nodiscard]] bool leaves_out(std::int64_t least_cost) {
    if (least_cost < ceiling) return false;
    least_left_out = std::min(least_left_out, least_cost);
    return true;
  }
  /// No route through a site costs less, if it gets there with that key.
  [[nodiscard]] std::int64_t least_cost(std::uint32_t slot, std::uint32_t at_key) const {
    return start_key + at_key + savings.shortfall(slot);
  }

  /// What turns the key of a state into its cost.
  [[nodiscard]] std::int64_t cost_less_key(SheetPoint point) const {
    return std::int64_t{slides - point.sheet} * slide_gain + (lane_count - 1 - point.lane) -
           manhattan(point.cell, goal);
  }

  /// One cell in some lanes of one sheet.
  struct Seed {
    std::uint32_t slot;
    std::uint8_t bit;
    std::uint8_t lanes;
  };
  /// Slides that wait until the first key that they could seed. Few are still of use by then.
  struct Sliders {
    std::array<Word, lane_count> cells;
    std::uint32_t slot;
    std::uint32_t key : 30;
    /// 1 for across, 2 for down.
    std::uint32_t axes : 2;
  };
  struct alignas(64) Ground {
    JumpMasks jumps;
    bool surveyed;
  };

  const Tiles* free;
  Monitor* monitor;
  SlideSavings savings;
  Abilities abilities;
  Cell goal;
  int slides;
  int energy;
  int slide_gain;
  std::uint32_t sheet_size;

  Buffer<Seen> seen;
  /// What had been seen before the current key.
  Buffer<Seen> settled;
  Buffer<Ground> ground;
  /// Counts from the start's key.
  std::uint32_t key = 0;
  std::int64_t start_key = 0;
  /// By key, modulo the holes.
  Pigeonholes<Seed> seeds;
  Pigeonholes<Sliders> sliders;
  /// The sites that the current key has reached, by their distance in tiles from the goal.
  Pigeonholes<Site> waiting;
  /// What the last even key and the last odd one filled.
  std::array<List<Front>, 2> filled;
  /// The slots that this round has reached.
  List<std::uint32_t> touched;
  bool tracing;
  /// When tracing, every fill.
  List<Front> trail;
  /// The routes of this round cost less.
  std::int64_t ceiling = 0;
  /// The ceiling stopped no route that costs less.
  std::int64_t least_left_out = 0;
  std::optional<std::int64_t> best_cost;
  SheetPoint best_end{};

 private:
  void clear();
};

/// Fills key after key, until no later one can beat the best route.
void run_sweeps(SweepSearch& search);

}  // namespace labyrinth::detail
