#pragma once

// Plain four-way routes: A* with the Manhattan distance, a whole tile at a time.
//
// Let f be a cell's cost plus its distance to an anchor in the goal. A step towards the anchor
// keeps f and any other step adds 2, so all the cells of one f are a flood fill that only moves
// towards the anchor. Their steps away seed the fill of f + 2. Two bits a cell hold f modulo 3,
// which is enough to walk back, since neighbours' costs differ by at most 1.

#include <cstdint>
#include <limits>
#include <optional>

#include "route/engine.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {

class DetourSearch final : public Search {
 public:
  DetourSearch(const Grid& grid, Monitor& monitor);

  std::optional<double> search(const Place& from, const Place& to, bool /*tracing*/) override {
    return search_within(from, to, std::numeric_limits<std::int64_t>::max());
  }
  /// As search(), but may give up on routes that cost more than `enough`.
  std::optional<std::int64_t> search_within(const Place& from, const Place& to,
                                            std::int64_t enough);
  [[nodiscard]] Path path() const override;
  [[nodiscard]] std::optional<Patches> reached() const override;

 private:
  struct TileState {
    Word seen;
    /// The cells whose f is 1, and 2, modulo 3.
    std::array<Word, 2> phase;
    Word goal;
  };
  /// A patch that knows its tile's top-left cell, relative to the anchor.
  struct Seed {
    Word cells;
    TileIndex tile;
    Cell corner;
  };
  /// What stays the same throughout one fill.
  struct Layer {
    std::int64_t f;
    std::array<Word, 2> in_phase;
    const Word* free;
    TileState* state;
    std::ptrdiff_t stride;
  };
  struct Source {
    int distance;
    Cell cell;
  };

  void begin(const Place& from, const Place& to);
  [[nodiscard]] Seed seed_at(Cell cell) const;
  void drop_seen_seeds();
  void fill(std::int64_t f);
  /// `bearing` is the seed's corner, or any that lies the same way from the anchor. Returns whether
  /// the search is finished.
  [[gnu::always_inline]] inline bool fill_tile(const Seed& seed, Cell bearing, const Layer& layer);
  void note_goals(const Seed& seed, Word goals, std::int64_t f);

  Grid grid_;
  const Tiles* free_;
  Monitor* monitor_;
  Buffer<TileState> state_;
  List<TileIndex> touched_;
  List<Source> sources_;
  /// The seeds of f, f + 1 and f + 2.
  List<Seed> now_;
  List<Seed> next_;
  List<Seed> detours_;
  Cell anchor_;
  /// No goal cell is farther than this from the anchor.
  int goal_spread_ = 0;
  std::optional<std::int64_t> best_cost_;
  Cell best_goal_;
};

}  // namespace labyrinth::detail
