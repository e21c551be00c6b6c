#pragma once

// Four-way moves with slides and jumps: breadth-first search over (cell, slides used, energy
// used), where every move takes one unit of time. The front is a list of 8 by 8 tiles, and each
// takes its step for 64 cells and four energy levels at once.

#include <optional>

#include "route/wave/wave_state.hpp"

namespace labyrinth::detail {

class WaveSearch {
 public:
  /// Past this many sheets, a LabelSearch does less work. For one route it has bounds to help it.
  static constexpr std::uint64_t most_sheets_for_route = 96;
  static constexpr std::uint64_t most_sheets_for_all = 1024;
  /// Whether the tables for these budgets are few enough, and of a reasonable size.
  [[nodiscard]] static bool suits(const Grid& grid, const MoveOptions& options,
                                  std::uint64_t most_sheets = most_sheets_for_all);

  WaveSearch(const Grid& grid, const MoveOptions& options, Monitor& monitor);

  /// Sets out on a route. `tracing` keeps what trace_wave() needs.
  void begin(const Place& from, const Place& to, bool tracing);
  /// Steps on until a front is at the goal. False if it pauses or runs out of fronts first.
  bool advance(Pause pause = {}) { return advance_wave(wave_, watched_, pause); }
  /// Of the states that have just reached the goal, the one that has used the least.
  [[nodiscard]] SheetPoint goal_point() const;
  [[nodiscard]] WaveState& state() { return wave_; }
  [[nodiscard]] const WaveState& state() const { return wave_; }
  /// What was reached, once the fronts have run out.
  [[nodiscard]] std::vector<Patch> reached() const;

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

/// Writes the moves that led to `end`, which was reached at `time`, and sets both to where they
/// began: at the start, or, if the wave was `fed` through its inbox, in the first sheets.
void trace_wave(const Grid& grid, const WaveState& wave, bool fed, SheetPoint& end,
                std::int64_t& time, std::vector<Move>& moves);

}  // namespace labyrinth::detail
