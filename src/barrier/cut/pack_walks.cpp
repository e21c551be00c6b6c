// A depth-first search that always tries its left hand first hugs the last walk that it found. On a
// plane, a cell that it has backed out of is of no use to later walks, so no cell is entered twice.

#include "barrier/cut/flow.hpp"
#include "runtime/counted.hpp"

namespace labyrinth::detail {
namespace {

class Packer {
 public:
  Packer(Flow& flow, Monitor& monitor)
      : flow_(&flow), monitor_(&monitor), unused_(flow.free(), monitor), trail_(monitor) {}

  void run() {
    const Tiles& source = flow_->source();
    const auto tiles = static_cast<TileIndex>(source.size());
    for (TileIndex tile = 0; tile < tiles; ++tile) {
      unused_[tile] = flow_->free()[tile] & ~source[tile] & ~flow_->full(tile);
    }
    for (TileIndex tile = 0; tile < tiles; ++tile) {
      if (source[tile] == 0) continue;
      monitor_->advance(1);
      for_each_bit(flow_->source_rim(tile), [&](int bit) {
        for (const Compass heading : {north, east, south, west}) {
          const Cell first = ahead(source.cell_of(tile, bit), heading);
          if (unused_.test(first)) search(first, heading);
        }
      });
    }
  }

 private:
  struct Step {
    Compass heading : 2;
    std::uint8_t turns_tried : 2;
  };

  void search(Cell cell, Compass first_heading) {
    enter(cell, first_heading);
    while (!trail_.empty()) {
      Step& step = trail_.back();
      if (step.turns_tried == 3) {
        cell = back_out(cell);
        continue;
      }
      const Compass heading = turned_right(step.heading, 3 + step.turns_tried++);
      const Cell next = ahead(cell, heading);
      if (!unused_.test(next)) continue;
      if (flow_->sink().test(next)) {
        flow_->toggle(cell, heading);
        cell = keep_walk(cell);
      } else {
        cell = next;
        enter(cell, heading);
      }
    }
  }

  void enter(Cell cell, Compass heading) {
    unused_[unused_.tile_of(cell)] &= ~Tiles::bit_of(cell);
    trail_.push_back({heading, 0});
    monitor_->advance(1);
  }

  Cell back_out(Cell cell) {
    const Compass heading = trail_.back().heading;
    trail_.pop_back();
    return ahead(cell, opposite(heading));
  }

  /// Turns the trail into flow, back to where it last passed the source. The search goes on from
  /// there, so it works its way round the source from left to right wherever it began.
  Cell keep_walk(Cell cell) {
    for (;;) {
      for (const Compass heading : {east, south, west, north}) {
        if (!flow_->source().test(ahead(cell, heading))) continue;
        flow_->toggle(ahead(cell, heading), opposite(heading));
        return back_out(cell);
      }
      const Compass heading = trail_.back().heading;
      cell = back_out(cell);
      flow_->toggle(cell, heading);
    }
  }

  Flow* flow_;
  Monitor* monitor_;
  Tiles unused_;
  Vector<Step> trail_;
};

}  // namespace

void pack_walks(Flow& flow, Monitor& monitor) { Packer(flow, monitor).run(); }

}  // namespace labyrinth::detail
