// The fewest cells that separate the ends are as many as the most walks between them that share no
// buildable cell (Menger's theorem). Add walks until none fits; the cut is where the last search
// got stuck.

#include <algorithm>

#include "barrier/augmenter.hpp"
#include "barrier/site.hpp"
#include "grid/access.hpp"
#include "grid/flood.hpp"

namespace labyrinth {
namespace detail {
namespace {

// A search for one walk may cost a flood. Past this many, one pass over the cells is cheaper.
constexpr int walks_before_packing = 24;

/// The flow between the ends, each grown over all that cannot be built on. Nothing if they meet.
std::optional<Flow> empty_flow(const Grid& grid, const Place& from, const Place& to,
                               const Bitmap& buildable_rows, Monitor& monitor) {
  const Tiles& free = free_tiles(grid);
  monitor.reserve(2 * free.words().size_bytes());
  Tiles buildable(buildable_rows);
  Tiles barred{TileLayout(free)};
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
  for (int walks = 1; augmenter.augment(); ++walks) {
    if (walks == walks_before_packing) pack_walks(*flow, monitor);
  }
  std::vector<Cell> cells = augmenter.stuck_cells();
  if (cells.empty()) return {Status::already_separated, {}, {}, {}};
  std::ranges::sort(cells);

  const std::int64_t size = std::ssize(cells);
  const auto is_ringed = [&](const Place& end) {
    return ring_has_size(protected_cells(grid, end, options.margin, monitor), free_rows(grid),
                         buildable, size);
  };
  const LimitedBy limit =
      is_ringed(from) ? LimitedBy::from : (is_ringed(to) ? LimitedBy::to : LimitedBy::gap);
  return {Status::found, size, std::move(cells), limit};
}

}  // namespace labyrinth
