#include "route/walk/detour_search.hpp"

#include <utility>

#include "route/parts/descent.hpp"

namespace labyrinth::detail {
namespace {

/// All that `cells` reach inside `open` by repeating `step`.
template <class Step>
[[gnu::always_inline]] inline Word closure(Word cells, Word open, Step step) {
  for (;;) {
    const Word once = cells | (step(cells) & open);
    const Word twice = once | (step(once) & open);
    cells = twice | (step(twice) & open);
    if (cells == twice) return cells;
  }
}

/// All that `cells` reach inside `open` by stepping towards the anchor, from which the tile's
/// top-left cell lies at `corner`.
[[gnu::always_inline]] inline Word fill_towards_anchor(Word cells, Word open, Cell corner) {
  const Word going_east = first_columns(-corner.x) & ~east_column;
  const Word going_west = ~first_columns(1 - corner.x) & ~west_column;
  const Word going_south = first_rows(-corner.y);
  const Word going_north = ~first_rows(1 - corner.y);
  return closure(cells, open, [&](Word from) {
    return (from & going_east) << 1 | (from & going_west) >> 1 | step_south(from & going_south) |
           step_north(from & going_north);
  });
}

}  // namespace

DetourSearch::DetourSearch(const Grid& grid, Monitor& monitor)
    : grid_(grid),
      free_(&free_tiles(grid)),
      monitor_(&monitor),
      state_(search_table<TileState>(monitor, free_->size())),
      touched_(monitor),
      sources_(monitor),
      now_(monitor),
      next_(monitor),
      detours_(monitor) {}

void DetourSearch::begin(const Place& from, const Place& to) {
  for (const TileIndex tile : touched_) state_[tile] = {};
  touched_.clear();
  sources_.clear();
  now_.clear();
  next_.clear();
  detours_.clear();
  best_cost_.reset();

  for_each_tile(grid_, to, [&](TileIndex tile, Word cells) {
    if (state_[tile].goal == 0) touched_.push_back(tile);
    state_[tile].goal |= cells;
  });
  const Rect box = bounds_of(grid_, to);
  anchor_ = {(box.first.x + box.last.x) / 2, (box.first.y + box.last.y) / 2};
  goal_spread_ = manhattan(anchor_, box.last);

  for_each_cell(grid_, from,
                [&](Cell cell) { sources_.push_back({manhattan(cell, anchor_), cell}); });
  std::ranges::sort(sources_, {},
                    [](Source source) { return std::pair(source.distance, source.cell); });
}

DetourSearch::Seed DetourSearch::seed_at(Cell cell) const {
  return {Tiles::bit_of(cell),
          free_->tile_of(cell),
          {(cell.x & ~7) - anchor_.x, (cell.y & ~7) - anchor_.y}};
}

std::optional<std::int64_t> DetourSearch::search_within(const Place& from, const Place& to,
                                                        std::int64_t enough) {
  begin(from, to);
  const Source* source = sources_.begin();
  for (std::int64_t f = source->distance;
       f - goal_spread_ <= (best_cost_ ? *best_cost_ - 1 : enough); ++f) {
    for (; source != sources_.end() && source->distance == f; ++source) {
      now_.push_back(seed_at(source->cell));
    }
    if (!now_.empty()) {
      drop_seen_seeds();
      fill(f);
    } else if (next_.empty() && source == sources_.end()) {
      break;
    }
    swap(now_, next_);
    swap(next_, detours_);
  }
  return best_cost_;
}

/// Many detours lead where the last fill got anyway. Dropping them here costs no branch.
void DetourSearch::drop_seen_seeds() {
  Seed* kept = now_.begin();
  for (const Seed& seed : now_) {
    const bool unseen = (seed.cells & ~state_[seed.tile].seen) != 0;
    *kept = seed;
    kept += unseen ? 1 : 0;
  }
  now_.set_end(kept);
}

inline bool DetourSearch::fill_tile(const Seed& seed, Cell bearing, const Layer& layer) {
  const Word* const free = layer.free + seed.tile;
  TileState* const here = layer.state + seed.tile;
  const Word open = *free & ~here->seen;
  if ((seed.cells & open) == 0) return false;
  const Word cells = fill_towards_anchor(seed.cells & open, open, bearing);

  if ((here->seen | here->goal) == 0) touched_.push_back(seed.tile);
  here->seen |= cells;
  here->phase[0] |= cells & layer.in_phase[0];
  here->phase[1] |= cells & layer.in_phase[1];
  if ((cells & here->goal) != 0) [[unlikely]] {
    note_goals(seed, cells & here->goal, layer.f);
    if (layer.f - goal_spread_ >= *best_cost_) return true;
  }

  const auto offer = [&](Seed*& end, Word entering, int dx, int dy) __attribute__((always_inline)) {
    const std::ptrdiff_t step = dx + dy * layer.stride;
    const Word fresh = entering & free[step] & ~here[step].seen;
    *end = {fresh,
            static_cast<TileIndex>(seed.tile + step),
            {seed.corner.x + 8 * dx, seed.corner.y + 8 * dy}};
    end += fresh != 0 ? 1 : 0;
  };
  Seed* detour = detours_.make_room(5);
  offer(detour, step_any(cells), 0, 0);
  if ((cells & (west_column | east_column | north_row | south_row)) != 0) {
    Seed* onward = now_.make_room(4);
    offer(bearing.y > 0 ? onward : detour, cross_north(cells), 0, -1);
    offer(bearing.y < -7 ? onward : detour, cross_south(cells), 0, 1);
    offer(bearing.x > 0 ? onward : detour, cross_west(cells), -1, 0);
    offer(bearing.x < -7 ? onward : detour, cross_east(cells), 1, 0);
    now_.set_end(onward);
  }
  detours_.set_end(detour);
  return false;
}

void DetourSearch::fill(std::int64_t f) {
  const Layer layer{f,
                    {f % 3 == 1 ? all_bits : 0, f % 3 == 2 ? all_bits : 0},
                    free_->words().data(),
                    state_.data(),
                    free_->stride()};
  for (bool finished = false; !finished && !now_.empty(); monitor_->advance(4)) {
    const Seed seed = now_.pop_back();
    const auto [x, y] = seed.corner;
    // Off the anchor's row and column of tiles only the quadrant matters, so the masks fold away.
    if ((x <= 0 && x > -8) || (y <= 0 && y > -8)) {
      finished = fill_tile(seed, seed.corner, layer);
    } else if (x < 0) {
      finished = y < 0 ? fill_tile(seed, {-8, -8}, layer) : fill_tile(seed, {-8, 1}, layer);
    } else {
      finished = y < 0 ? fill_tile(seed, {1, -8}, layer) : fill_tile(seed, {1, 1}, layer);
    }
  }
}

void DetourSearch::note_goals(const Seed& seed, Word goals, std::int64_t f) {
  for_each_bit(goals, [&](int bit) {
    const Cell goal = free_->cell_of(seed.tile, bit);
    const std::int64_t cost = f - manhattan(goal, anchor_);
    if (best_cost_ && cost >= *best_cost_) return;
    best_cost_ = cost;
    best_goal_ = goal;
  });
}

Path DetourSearch::path() const {
  // For a neighbour of a cell that costs `cost` + 1. It holds copies, which writing a move cannot
  // change.
  const auto costs = [states = state_.data(), layout = TileLayout(*free_), anchor = anchor_](
                         Cell cell, std::int64_t cost) __attribute__((always_inline)) {
    const TileState& tile = states[layout.tile_of(cell)];
    const std::uint64_t phase = static_cast<std::uint64_t>(cost + manhattan(cell, anchor)) % 3;
    const Word astray = (tile.phase[0] ^ -(phase & 1)) | (tile.phase[1] ^ -(phase >> 1));
    return (tile.seen & ~astray & Tiles::bit_of(cell)) != 0;
  };
  std::int64_t cost = *best_cost_;
  Path path{.from = {}, .moves = blank_moves(cost, *monitor_)};
  path.from = descend(best_goal_, cost, path.moves, costs);
  return path;
}

std::optional<Patches> DetourSearch::reached() const {
  Patches patches(*monitor_);
  patches.reserve(touched_.size());
  for (const TileIndex tile : touched_) patches.push_back({state_[tile].seen, tile});
  return patches;
}

}  // namespace labyrinth::detail
