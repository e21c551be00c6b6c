// The fewest cells that separate the ends are as many as the most walks between them that share no
// buildable cell (Menger's theorem). Add walks until none fits; the cut is where the last search
// got stuck.

#include <algorithm>

#include "barrier/cut/augmenter.hpp"
#include "barrier/site.hpp"
#include "grid/access.hpp"
#include "grid/flood.hpp"

namespace labyrinth {
namespace detail {
namespace {

/// The flow between the ends, each grown over all that cannot be built on. Nothing if they meet.
std::optional<Flow> empty_flow(const Grid& grid, const Place& from, const Place& to,
                               const Bitmap& buildable_rows, Monitor& monitor) {
  const Tiles& free = free_tiles(grid);
  Tiles buildable(buildable_rows, monitor);
  Tiles barred(free, monitor);
  std::ranges::transform(free.words(), buildable.words(), barred.words().begin(), std::bit_xor{});
  const auto zone_of = [&](const Place& end) {
    Flood flood(barred, monitor);
    flood.seed(grid, end);
    flood.run();
    return std::move(flood).take_reached();
  };
  Tiles source = zone_of(from);
  Tiles sink = zone_of(to);
  const auto are_apart = [](Word a, Word b) { return (a & b) == 0; };
  if (!std::ranges::equal(source.words(), sink.words(), are_apart)) return std::nullopt;
  return Flow(free, std::move(buildable), std::move(source), std::move(sink), monitor);
}

/// Whether one body of wall, with the outside of the map as wall, touches both zones.
bool wall_joins_zones(const Flow& flow, Monitor& monitor) {
  const Tiles& free = flow.free();
  Tiles solid(free, monitor);
  for (int y = 0; y < free.height(); y += 8) {
    for (int x = 0; x < free.width(); x += 8) {
      const TileIndex tile = free.tile_of({x, y});
      solid[tile] = ~free[tile] | flow.source()[tile] | flow.sink()[tile];
    }
  }
  Flood flood(solid, monitor, Connectivity::eight);
  for (TileIndex tile = 0; tile < std::ssize(solid.words()); ++tile) {
    flood.seed(tile, flow.source()[tile]);
  }
  if (flood.run_until(flow.sink())) return true;

  const auto along_border = [&](auto visit) {
    for (int x = 0; x < free.width(); ++x) {
      for (const int y : {0, free.height() - 1}) visit(Cell{x, y});
    }
    for (int y = 0; y < free.height(); ++y) {
      for (const int x : {0, free.width() - 1}) visit(Cell{x, y});
    }
  };
  bool reaches_border = false;
  along_border([&](Cell cell) { reaches_border = reaches_border || flood.reached().test(cell); });
  if (reaches_border) along_border([&](Cell cell) { flood.seed(cell); });
  return flood.run_until(flow.sink());
}

/// Searches for one walk at a time, which is quickest for a short cut. Once that has cost as much
/// as packing them side by side would, it starts afresh that way, and searches only for the rest.
void maximise(Flow& flow, Augmenter& augmenter, Monitor& monitor) {
  constexpr int fewest_walks_to_pack = 24;
  const std::int64_t cost_of_packing = 8 * std::ssize(flow.free().words());
  for (int walks = 0; walks < fewest_walks_to_pack || augmenter.visits() < cost_of_packing;
       ++walks) {
    if (!augmenter.augment()) return;
  }
  flow.clear();
  // With no wall to follow, the first walk would wind round an end for ever. Give it one to hug.
  if (!wall_joins_zones(flow, monitor) && !augmenter.augment()) return;
  pack_walks(flow, monitor);
  while (augmenter.augment()) {
  }
}

/// Whether the free neighbours of `inside` are `size` buildable cells.
bool ring_has_size(const Bitmap& inside, const Bitmap& free, const Bitmap& buildable,
                   std::int64_t size) {
  for (int y = 0; y < inside.height(); ++y) {
    const Word* row = inside.row(y);
    for (int i = 0; i < inside.words(); ++i) {
      const Word beside = row[i] << 1 | row[i - 1] >> 63 | row[i] >> 1 | row[i + 1] << 63 |
                          inside.row(y - 1)[i] | inside.row(y + 1)[i];
      const Word ring = beside & ~row[i] & free.row(y)[i];
      if (ring == 0) continue;
      size -= std::popcount(ring);
      if (size < 0 || (ring & ~buildable.row(y)[i]) != 0) return false;
    }
  }
  return size == 0;
}

}  // namespace
}  // namespace detail

CutResult cut(const Grid& grid, const Place& from, const Place& to, const BuildOptions& options) {
  using namespace detail;
  check_site(grid, {&from, 1}, to, options);
  Monitor monitor(options.control, cell_count(grid));
  const Bitmap buildable = buildable_cells(grid, {&from, 1}, to, options, monitor);
  std::optional<Flow> flow = empty_flow(grid, from, to, buildable, monitor);
  if (!flow) return {};

  Augmenter augmenter(*flow, monitor);
  maximise(*flow, augmenter, monitor);
  std::vector<Cell> cells = augmenter.stuck_cells();
  if (cells.empty()) return {Status::already_separated, {}, {}, {}};
  std::ranges::sort(cells, [&](Cell a, Cell b) {
    monitor.advance(1);
    return a < b;
  });

  const std::int64_t size = std::ssize(cells);
  const auto is_ringed = [&](const Place& end) {
    return ring_has_size(with_margin(grid, end, options.margin, monitor), free_rows(grid),
                         buildable, size);
  };
  const LimitedBy limit =
      is_ringed(from) ? LimitedBy::from : (is_ringed(to) ? LimitedBy::to : LimitedBy::gap);
  return {Status::found, size, std::move(cells), limit};
}

}  // namespace labyrinth
