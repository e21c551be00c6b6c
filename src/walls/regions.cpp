// Each free cell that no flood has reached yet starts a new region. One flood serves them all, and
// never clears, so the total time is that of flooding the map once.

#include "labyrinth/regions.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "grid/access.hpp"
#include "grid/flood.hpp"
#include "grid/thin.hpp"
#include "runtime/append.hpp"
#include "walls/pockets.hpp"

namespace labyrinth {
namespace detail {
namespace {

/// Between two counts of progress.
constexpr std::size_t labels_at_once = 1 << 16;

/// Seeds the flood with one cell of each region that it has not reached, and each time calls
/// finish(), which must run it to its end.
template <class Finish>
void for_each_region(const Tiles& free, Flood& flood, Finish finish) {
  for (TileIndex tile = 0; tile < std::ssize(free.words()); ++tile) {
    while (const Word left = free[tile] & ~flood.reached()[tile]) {
      flood.seed(tile, left & -left);
      finish();
    }
  }
}

/// Runs a flood to its end, calling visit(tile, bits) once for each cell that `known` lacked.
template <class Visit>
void run_reporting(Flood& flood, Tiles& known, Visit visit) {
  for (auto wave = flood.step(); !wave.empty(); wave = flood.step()) {
    for (const TileIndex tile : wave) {
      const Word fresh = flood.reached()[tile] & ~known[tile];
      known[tile] |= fresh;
      if (fresh != 0) visit(tile, fresh);
    }
  }
}

/// The index of a tile's first member, by x then y.
int first_by_column(Word bits) {
  Word column = west_column;
  while ((bits & column) == 0) column <<= 1;
  return std::countr_zero(bits & column);
}

/// Renames labels from 1 to `count` so that they first appear in rising order.
void renumber(std::vector<std::int32_t>& labels, std::int32_t count, Monitor& monitor) {
  auto renamed = monitor.buffer<std::int32_t>(static_cast<std::size_t>(count) + 1);
  std::int32_t named = 0;
  for (std::size_t first = 0, size = 0; first < labels.size(); first += size) {
    size = std::min<std::size_t>(labels.size() - first, labels_at_once);
    for (std::int32_t& label : std::span(labels).subspan(first, size)) {
      if ((renamed[label] == 0) & (label != 0)) renamed[label] = ++named;
      label = renamed[label];
    }
    monitor.advance(static_cast<std::int64_t>(size));
  }
}

}  // namespace

std::vector<Pocket> find_pockets(const Tiles& free, const Bitmap& reached, Monitor& monitor) {
  Flood flood(free, monitor);
  flood.skip(reached);
  Tiles known(reached, monitor);
  Reservation answer = monitor.hold(0);
  std::vector<Pocket> pockets;
  for_each_region(free, flood, [&] {
    Pocket pocket{.at = {free.width(), 0}};
    run_reporting(flood, known, [&](TileIndex tile, Word bits) {
      pocket.at = std::min(pocket.at, free.cell_of(tile, first_by_column(bits)));
      pocket.size += std::popcount(bits);
    });
    append(pockets, pocket, answer);
  });
  std::ranges::sort(pockets, [&](const Pocket& a, const Pocket& b) {
    monitor.advance(1);
    return a.size != b.size ? a.size > b.size : a.at < b.at;
  });
  return pockets;
}

}  // namespace detail

std::int64_t count_regions(const Grid& grid, const Control& control) {
  if (detail::is_tall(grid)) return count_regions(detail::turned(grid), control);
  detail::Monitor monitor(control, detail::cell_count(grid) / 16);
  if (detail::is_strip(grid)) return detail::count_strip_regions(detail::free_rows(grid), monitor);
  const detail::Tiles& free = detail::free_tiles(grid);
  detail::Flood flood(free, monitor);
  std::int64_t count = 0;
  detail::for_each_region(free, flood, [&] {
    flood.run();
    ++count;
  });
  return count;
}

std::vector<std::int32_t> label_regions(const Grid& grid, const Control& control) {
  using namespace detail;
  Monitor monitor(control, cell_count(grid) / 16);
  const auto cells = static_cast<std::size_t>(cell_count(grid));
  const Tiles& free = free_tiles(grid);
  const Reservation answer = monitor.hold(bytes_of<std::int32_t>(cells));
  Flood flood(free, monitor);
  Tiles known(free, monitor);
  std::vector<std::int32_t> labels;
  labels.reserve(cells);
  prefer_huge_pages(labels.data(), cells * sizeof(std::int32_t));
  while (labels.size() < cells) {
    labels.resize(std::min(labels.size() + labels_at_once, cells));
    monitor.advance(labels_at_once / 64);
  }

  const std::ptrdiff_t width = grid.width();
  std::int32_t count = 0;
  for_each_region(free, flood, [&] {
    if (count == std::numeric_limits<std::int32_t>::max()) {
      throw limit_error("the map has more regions than a 32-bit label can tell apart");
    }
    const std::int32_t label = ++count;
    run_reporting(flood, known, [&](TileIndex tile, Word bits) {
      const Cell corner = free.cell_of(tile, 0);
      std::int32_t* first = labels.data() + corner.y * width + corner.x;
      for_each_bit(bits, [&](int bit) { first[bit / 8 * width + bit % 8] = label; });
    });
  });
  if (count > 1) renumber(labels, count, monitor);
  return labels;
}

}  // namespace labyrinth
