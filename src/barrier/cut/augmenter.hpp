#pragma once

// Finds room for one more walk, by a flood of 64 cells at a time that heads for the sink.
//
// A full cell has a way in and a way out. The flood may step from any way out to a neighbour's way
// in. From a full cell's way in it can only go back against the flow, to the way out of the cell
// before; and from a way out, back to the same cell's way in. Any other cell is simply crossed.

#include <cstdint>
#include <optional>
#include <vector>

#include "barrier/cut/flow.hpp"
#include "runtime/counted.hpp"

namespace labyrinth::detail {

class Augmenter {
 public:
  /// Both references must outlive it.
  Augmenter(Flow& flow, Monitor& monitor);

  /// Adds a walk to the flow. False when there is room for none.
  [[nodiscard]] bool augment();
  /// After augment() has failed: the cells that it entered but could not leave, in no order.
  /// They are the smallest cut nearest the source.
  [[nodiscard]] std::vector<Cell> stuck_cells() const;
  /// How many times a tile has been queued as a start, or filled, so far.
  [[nodiscard]] std::int64_t visits() const noexcept { return visits_; }

 private:
  struct Reach {
    Word in;
    Word out;
    /// Full cells whose way in was reached from their own way out.
    Word backwards;
    /// The two bits of the heading on which each cell was first entered.
    Word heading_low;
    Word heading_high;

    /// Takes in cells that are `stepped` into, and cells `returned` to against the flow.
    template <Compass heading>
    void take(Word stepped, Word returned, Word full);
  };

  struct Slot {
    /// In tiles, as if there were no walls.
    std::uint32_t sink_distance : 31;
    std::uint32_t is_waiting : 1;
  };

  void measure_sink_distances();
  [[nodiscard]] std::optional<Cell> reach_sink();
  void fill(TileIndex tile);
  template <Compass heading>
  void spill(TileIndex tile, Word stepped, Word returned);
  void wait(TileIndex tile);
  void reroute(Cell cell);

  Flow* flow_;
  Monitor* monitor_;
  Buffer<Reach> reach_;
  Buffer<Slot> slots_;
  Vector<TileIndex> rim_tiles_;
  Vector<TileIndex> touched_;
  /// A heap of sink distance, then tile.
  Vector<std::uint64_t> waiting_;
  Vector<std::pair<Cell, Compass>> changes_;
  std::int64_t visits_ = 0;
};

}  // namespace labyrinth::detail
