#include "route/wave/wave_search.hpp"

namespace labyrinth::detail {
namespace {

int groups_for(int energy) { return energy / lane_count + 1; }

Buffer<std::array<Word, 2>> inland_cells(const Tiles& free, Monitor& monitor) {
  auto inland = monitor.buffer<std::array<Word, 2>>(free.size());
  const TileIndex stride = free.stride();
  const auto last = static_cast<TileIndex>(free.size()) - stride;
  for (TileIndex tile = stride; tile < last; ++tile) {
    inland[tile] = {~(cross_east(free[tile - 1]) | cross_west(free[tile + 1])),
                    ~(cross_south(free[tile - stride]) | cross_north(free[tile + stride]))};
  }
  return inland;
}

}  // namespace

WaveState::WaveState(const Grid& grid, const MoveOptions& options, Monitor& owner)
    : free(&free_tiles(grid)),
      monitor(&owner),
      edge(options.edge),
      slides(options.slides),
      energy(options.jump_energy),
      groups(groups_for(energy)),
      first_lane(first_lane_for(energy)),
      sheet_size(static_cast<std::uint32_t>(free->size())),
      last_slide_slot(sheet_size * groups * slides),
      seen(search_table<Seen>(owner, last_slide_slot + sheet_size * groups)),
      history(search_table<History>(owner, seen.size())),
      last_front(search_table<std::uint32_t>(owner, seen.size())),
      is_touched(search_table<bool>(owner, seen.size())),
      terrain(search_table<Terrain>(owner, sheet_size)),
      inland(inland_cells(*free, owner)),
      fronts(owner),
      arrivals(owner),
      leaving{List<const Front*>(owner), List<const Front*>(owner)},
      able(owner),
      touched(owner),
      departures(owner) {
  if (energy > short_jump) abilities.emplace(grid, edge, owner);
}

std::uint64_t WaveSearch::sheets_for(const MoveOptions& options) {
  return std::uint64_t{1} * (options.slides + 1) * groups_for(options.jump_energy);
}

std::uint64_t WaveSearch::bytes_for(const Grid& grid, const MoveOptions& options) {
  return sheets_for(options) * TileLayout(grid.width(), grid.height()).size() *
         (sizeof(Seen) + sizeof(History) + sizeof(LanePair));
}

WaveSearch::WaveSearch(const Grid& grid, const MoveOptions& options, Monitor& monitor)
    : grid_(grid),
      wave_(grid, options, monitor),
      watched_(TileLayout(grid.width(), grid.height()), monitor, Touch::sparse),
      watched_tiles_(monitor) {}

void WaveSearch::begin(const Place& from, bool tracing) {
  for (const Front& front : wave_.fronts) wave_.touched.push_back(front.site);
  for (const Site site : wave_.touched) {
    wave_.seen[site.slot()] = Seen{};
    wave_.history[site.slot()] = History{};
    wave_.is_touched[site.slot()] = false;
    if (wave_.tracing) wave_.phases[site.slot()] = {};
  }
  for (const TileIndex tile : watched_tiles_) watched_[tile] = 0;
  watched_tiles_.clear();
  wave_.touched.clear();
  wave_.fronts.clear();
  wave_.able.clear();
  wave_.departures.clear();
  wave_.time = 0;
  wave_.tracing = tracing;
  if (tracing && wave_.phases.size() == 0) {
    wave_.phases = search_table<LanePair>(*wave_.monitor, wave_.seen.size());
  }
  // The start holds in every lane, so a lane means "at most this much energy", and the lanes
  // travel as one front wherever jumping gains nothing.
  for_each_tile(grid_, from, [&](TileIndex tile, Word cells) {
    Lanes& seen = wave_.seen[tile].cells;
    if (seen[lane_count - 1] == 0) wave_.arrivals.push_back(Site(tile, tile));
    for (int lane = wave_.first_lane; lane < lane_count; ++lane) seen[lane] |= cells;
  });
}

void WaveSearch::watch(TileIndex tile, Word cells) {
  if (watched_[tile] == 0) watched_tiles_.push_back(tile);
  watched_[tile] |= cells;
}

template <class Visit>
void WaveSearch::for_each_sighting(Visit visit) const {
  for (const Front& front : wave_.fronts) {
    for (int lane = 0; lane < lane_count; ++lane) {
      const Word cells = front.cells[lane] & watched_[front.site.tile()];
      if (cells == 0) continue;
      visit(static_cast<int>(front.site.slot() / wave_.sheet_size), lane, front.site.tile(), cells);
    }
  }
}

void WaveSearch::begin(const Place& from, const Place& to, bool tracing) {
  begin(from, tracing);
  for_each_tile(grid_, to, [&](TileIndex tile, Word cells) { watch(tile, cells); });
}

SheetPoint WaveSearch::goal_point() const {
  std::optional<SheetPoint> thriftiest;
  for_each_sighting([&](int sheet, int lane, TileIndex tile, Word cells) {
    const SheetPoint point{sheet, lane, watched_.cell_of(tile, std::countr_zero(cells))};
    thriftiest = std::min(point, thriftiest.value_or(point));
  });
  return *thriftiest;
}

Patches WaveSearch::reached() const {
  Patches patches(*wave_.monitor);
  patches.reserve(wave_.touched.size());
  for (const Site site : wave_.touched) {
    const Lanes& seen = wave_.seen[site.slot()].cells;
    patches.push_back({seen[0] | seen[1] | seen[2] | seen[3], site.tile()});
  }
  return patches;
}

void WaveSearch::fill_budgets(const Place& from, const Place& to, Budgets& budgets) {
  begin(from, to, false);
  while (advance()) {
    for_each_sighting([&](int sheet, int lane, TileIndex, Word) {
      const int energy = sheet % wave_.groups * lane_count + lane - wave_.first_lane;
      std::optional<double>& cost = budgets[sheet / wave_.groups][energy];
      if (!cost) cost = wave_.time;
    });
    if (budgets[0][0]) return;
  }
}

void WaveSearch::fill_field(const Place& from, std::span<const Patch> wanted,
                            std::span<double> field) {
  begin(from, false);
  for (const auto [cells, tile] : wanted) {
    if (cells != 0) watch(tile, cells);
  }
  const std::size_t width = grid_.width();
  std::size_t unfinished = watched_tiles_.size();
  while (unfinished > 0 && advance()) {
    const double cost = wave_.time;
    for (const Front& front : wave_.fronts) {
      const Lanes& lanes = front.cells;
      const Site site = front.site;
      Word& waiting = watched_[site.tile()];
      const Word cells = (lanes[0] | lanes[1] | lanes[2] | lanes[3]) & waiting;
      if (cells == 0) continue;
      waiting &= ~cells;
      unfinished -= waiting == 0 ? 1 : 0;
      const Cell corner = watched_.cell_of(site.tile(), 0);
      double* const tile_costs = &field[corner.y * width + corner.x];
      for_each_bit(cells, [&](unsigned bit) { tile_costs[bit / 8 * width + bit % 8] = cost; });
    }
  }
}

}  // namespace labyrinth::detail
