#pragma once

// Four-way moves with slides and jumps: breadth-first search over (cell, slides used, energy
// used), where every move takes one unit of time. The front is a list of 8 by 8 tiles, and each
// takes its step for 64 cells and four energy levels at once.

#include <optional>

#include "route/wave_state.hpp"

namespace labyrinth::detail {

class WaveSearch {
 public:
  /// Whether the tables for these budgets are few enough, and fit in memory.
  [[nodiscard]] static bool suits(const Grid& grid, const MoveOptions& options);

  WaveSearch(const Grid& grid, const MoveOptions& options, Monitor& monitor);

  /// The cost of the cheapest route, if any. `tracing` keeps what path() needs.
  std::optional<std::int64_t> search(const Place& from, const Place& to, bool tracing);
  /// The route that search() last found.
  [[nodiscard]] Path path() const;
  /// What search() last reached.
  [[nodiscard]] std::vector<Patch> reached() const;

  /// Lowers budgets[slides][energy] to the cost of each route that uses just so much.
  void fill_budgets(const Place& from, const Place& to, Budgets& budgets);
  /// Writes the cost of each cell of `wanted` that can be reached.
  void fill_field(const Place& from, std::span<const Patch> wanted, std::span<double> field);

 private:
  void begin(const Place& from, bool tracing);
  void watch(TileIndex tile, Word cells);
  bool advance() { return advance_wave(wave_, watched_); }
  /// Calls visit(sheet, lane, tile, cells) for the watched cells in the fronts.
  template <class Visit>
  void for_each_sighting(Visit visit) const;

  Grid grid_;
  WaveState wave_;
  Tiles watched_;
  List<TileIndex> watched_tiles_;
};

/// One state of the search.
struct WavePoint {
  int sheet;
  int lane;
  Cell cell;
  friend auto operator<=>(const WavePoint&, const WavePoint&) = default;
};

/// The moves that led to `end`, which the fronts have just reached.
[[nodiscard]] Path trace_wave(const Grid& grid, const WaveState& wave, WavePoint end);

}  // namespace labyrinth::detail
