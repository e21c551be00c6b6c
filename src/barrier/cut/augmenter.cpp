#include "barrier/cut/augmenter.hpp"

#include <algorithm>
#include <functional>

namespace labyrinth::detail {

template <Compass heading>
void Augmenter::Reach::take(Word stepped, Word returned, Word full) {
  const Word fresh = (stepped | returned) & ~in;
  in |= fresh;
  out |= (fresh & ~full) | returned;
  backwards |= fresh & returned & full;
  if constexpr ((heading & 1) != 0) heading_low |= fresh;
  if constexpr ((heading & 2) != 0) heading_high |= fresh;
}

Augmenter::Augmenter(Flow& flow, Monitor& monitor)
    : flow_(&flow),
      monitor_(&monitor),
      reach_(monitor.buffer<Reach>(flow.free().size())),
      slots_(monitor.buffer<Slot>(flow.free().size())),
      rim_tiles_(monitor),
      touched_(monitor),
      waiting_(monitor),
      changes_(monitor) {
  for (TileIndex tile = 0; tile < static_cast<TileIndex>(slots_.size()); ++tile) {
    if (flow.source()[tile] == 0) continue;
    // No search changes a tile deep inside the source, so it stays reached.
    reach_[tile].in = reach_[tile].out = flow.source()[tile];
    const bool is_deep = flow.source()[tile] == flow.free()[tile] && flow.source_rim(tile) == 0;
    if (!is_deep) rim_tiles_.push_back(tile);
  }
  measure_sink_distances();
}

void Augmenter::measure_sink_distances() {
  const auto tiles = static_cast<TileIndex>(slots_.size());
  const TileIndex stride = flow_->free().stride();
  constexpr std::uint32_t far = 1 << 30;
  for (Slot& slot : slots_.span()) slot = {far, 0};
  // The ring of tiles round the map stays far, so no distance wraps from one row to the next.
  const auto relax_row = [&](TileIndex first, int step) {
    std::uint32_t distance = far;
    for (TileIndex tile = first; tile != first + step * (stride - 2); tile += step) {
      const std::uint32_t own = flow_->sink()[tile] != 0 ? 0U : slots_[tile].sink_distance;
      const std::uint32_t row_before = slots_[tile - step * stride].sink_distance;
      distance = std::min({own, row_before + 1, distance + 1});
      slots_[tile] = {distance, 0};
    }
  };
  for (TileIndex row = stride; row < tiles - stride; row += stride) relax_row(row + 1, 1);
  for (TileIndex row = tiles - stride; row > stride; row -= stride) relax_row(row - 2, -1);
}

bool Augmenter::augment() {
  for (const TileIndex tile : touched_) {
    reach_[tile] = {};
    slots_[tile].is_waiting = 0;
  }
  touched_ = rim_tiles_;
  waiting_.clear();
  for (const TileIndex tile : rim_tiles_) {
    reach_[tile].in = reach_[tile].out = flow_->source()[tile];
    wait(tile);
  }
  visits_ += std::ssize(rim_tiles_);
  monitor_->advance(std::ssize(rim_tiles_));
  const std::optional<Cell> end = reach_sink();
  if (end) reroute(*end);
  return end.has_value();
}

std::optional<Cell> Augmenter::reach_sink() {
  const TileIndex stride = flow_->free().stride();
  while (!waiting_.empty()) {
    std::ranges::pop_heap(waiting_, std::greater{});
    const auto tile = static_cast<TileIndex>(waiting_.back());
    waiting_.pop_back();
    slots_[tile].is_waiting = 0;
    monitor_->advance(16);
    ++visits_;

    fill(tile);
    const Word in = reach_[tile].in;
    const Word out = reach_[tile].out;
    if (const Word arrived = in & flow_->sink()[tile]; arrived != 0) {
      return flow_->free().cell_of(tile, std::countr_zero(arrived));
    }
    const Flow::Inflow& from = flow_->inflow(tile);
    spill<east>(tile + 1, cross_east(out), cross_east(in & from[east]));
    spill<south>(tile + stride, cross_south(out), cross_south(in & from[south]));
    spill<west>(tile - 1, cross_west(out), cross_west(in & from[west]));
    spill<north>(tile - stride, cross_north(out), cross_north(in & from[north]));
  }
  return std::nullopt;
}

void Augmenter::fill(TileIndex tile) {
  const Word free = flow_->free()[tile];
  const Word full = flow_->full(tile);
  const Flow::Inflow from = flow_->inflow(tile);
  Reach r = reach_[tile];
  const auto spread = [&](auto has_flow) {
    const Word blocked = has_flow ? full : 0;
    const auto against = [&](Compass side) { return has_flow ? r.in & from[side] : 0; };
    for (Word in = 0, out = 0; in != r.in || out != r.out;) {
      in = r.in;
      out = r.out;
      r.take<east>(step_east(r.out) & free, step_east(against(east)), blocked);
      r.take<south>(step_south(r.out) & free, step_south(against(south)), blocked);
      r.take<west>(step_west(r.out) & free, step_west(against(west)), blocked);
      r.take<north>(step_north(r.out) & free, step_north(against(north)), blocked);
    }
  };
  if (from == Flow::Inflow{}) {
    spread(std::false_type{});
  } else {
    spread(std::true_type{});
  }
  reach_[tile] = r;
}

template <Compass heading>
inline void Augmenter::spill(TileIndex tile, Word stepped, Word returned) {
  Reach& reach = reach_[tile];
  stepped &= flow_->free()[tile];
  if (((stepped & ~reach.in) | (returned & ~reach.out)) == 0) return;
  if (reach.in == 0) touched_.push_back(tile);
  reach.take<heading>(stepped, returned, flow_->full(tile));
  wait(tile);
}

void Augmenter::wait(TileIndex tile) {
  Slot& slot = slots_[tile];
  if (slot.is_waiting != 0) return;
  slot.is_waiting = 1;
  waiting_.push_back(std::uint64_t{slot.sink_distance} << 32 | static_cast<std::uint32_t>(tile));
  std::ranges::push_heap(waiting_, std::greater{});
}

/// Retraces the flood from `cell` to the source. The changes wait until the end, since the way
/// back is read from the flow as it was.
void Augmenter::reroute(Cell cell) {
  changes_.clear();
  for (bool at_way_out = false; !flow_->source().test(cell);) {
    const Reach& reach = reach_[flow_->free().tile_of(cell)];
    const auto has = [bit = Tiles::bit_of(cell)](Word cells) { return (cells & bit) != 0 ? 1 : 0; };
    Compass back = turned_right(west, has(reach.heading_low) + 2 * has(reach.heading_high));
    const bool is_full = flow_->is_full(cell);
    const bool returned =
        is_full ? at_way_out || has(reach.backwards) != 0 : flow_->leaves(cell, back);
    while (returned && !flow_->leaves(cell, back)) back = turned_right(back, 1);
    const Cell previous = ahead(cell, back);
    changes_.push_back(returned ? std::pair(cell, back) : std::pair(previous, opposite(back)));
    at_way_out = !returned;
    cell = previous;
  }
  for (const auto& [tail, heading] : changes_) flow_->toggle(tail, heading);
  monitor_->advance(std::ssize(changes_));
}

std::vector<Cell> Augmenter::stuck_cells() const {
  std::vector<Cell> cells;
  for (const TileIndex tile : touched_) {
    for_each_bit(reach_[tile].in & ~reach_[tile].out,
                 [&](int bit) { cells.push_back(flow_->free().cell_of(tile, bit)); });
  }
  return cells;
}

}  // namespace labyrinth::detail
