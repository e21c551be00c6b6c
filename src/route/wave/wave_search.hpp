#pragma once

// Four-way moves with slides and jumps: breadth-first search over (cell, slides used, energy
// used), where every move takes one unit of time. The front is a list of 8 by 8 tiles, and each
// takes its step for 64 cells and four energy levels at once.

#include <optional>

#include "route/wave/wave_state.hpp"

namespace labyrinth::detail {

struct Deadlines {
  /// The latest time at which a front with no slide left may stand on each tile, lane by lane.
  /// Empty for no deadlines.
  Buffer<LaneTimes> times;
  /// How much later a front may be for each slide that it has left.
  int slide_gain = 0;
};

class WaveSearch {
 public:
  [[nodiscard]] static std::uint64_t sheets_for(const MoveOptions& options);
  /// The size of the main tables.
  [[nodiscard]] static std::uint64_t bytes_for(const Grid& grid, const MoveOptions& options);

  WaveSearch(const Grid& grid, const MoveOptions& options, Monitor& monitor);

  /// Sets out on a route. `tracing` keeps what path() and trace_back() need.
  void begin(const Place& from, const Place& to, bool tracing);
  /// Steps on until a front is at the goal. False if it pauses or runs out of fronts first.
  bool advance(Pause pause = {}) { return advance_wave(wave_, watched_, pause); }
  /// Of the states that have just reached the goal, the one that has used the least.
  [[nodiscard]] SheetPoint goal_point() const;
  /// The route to there.
  [[nodiscard]] Path path() const;
  /// Writes the moves that led to `end`, which was reached at `time`, and sets both to where they
  /// began: at the start, or, if the wave was `fed` through its inbox, in the first sheets.
  void trace_back(bool fed, SheetPoint& end, std::int64_t& time, std::vector<Move>& moves) const;
  [[nodiscard]] WaveState& state() { return wave_; }
  [[nodiscard]] const WaveState& state() const { return wave_; }
  /// What was reached, once the fronts have run out.
  [[nodiscard]] Patches reached() const;

  /// Lowers budgets[slides][energy] to the cost of each route that uses just so much.
  void fill_budgets(const Place& from, const Place& to, Budgets& budgets);
  /// Writes the cost of each cell of `wanted` that can be reached.
  void fill_field(const Place& from, std::span<const Patch> wanted, std::span<double> field);

 private:
  void begin(const Place& from, bool tracing);
  void watch(TileIndex tile, Word cells);
  /// Calls visit(sheet, lane, tile, cells) for the watched cells in the fronts.
  template <class Visit>
  void for_each_sighting(Visit visit) const;

  Grid grid_;
  WaveState wave_;
  Tiles watched_;
  List<TileIndex> watched_tiles_;
};

}  // namespace labyrinth::detail
