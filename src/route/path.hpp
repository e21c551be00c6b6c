#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "grid/places.hpp"
#include "labyrinth/route.hpp"
#include "route/cost.hpp"
#include "runtime/counted.hpp"

namespace labyrinth::detail {

struct Path {
  Cell from;
  std::vector<Move> moves;
  std::vector<Event> keys_taken{};
  std::vector<Event> locks_opened{};
};

[[nodiscard]] RouteResult result_along(Path path, double cost);

/// A step of one cell.
struct Heading {
  int dx = 0;
  int dy = 0;
  [[nodiscard]] constexpr bool diagonal() const { return dx != 0 && dy != 0; }
  [[nodiscard]] constexpr Heading reversed() const { return {-dx, -dy}; }
  friend bool operator==(const Heading&, const Heading&) = default;
};

/// The four straight headings, then the four diagonal ones.
inline constexpr std::array<Heading, 8> all_headings{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
inline constexpr std::span<const Heading, 4> straight_headings{all_headings.data(), 4};

inline std::span<const Heading> headings_for(const MoveOptions& options) {
  return {all_headings.data(), options.diagonal ? all_headings.size() : straight_headings.size()};
}

constexpr Cost walk_cost(Heading heading) {
  return heading.diagonal() ? diagonal_cost : straight_cost;
}

constexpr Cell moved(Cell cell, Heading heading, int steps = 1) {
  return {cell.x + heading.dx * steps, cell.y + heading.dy * steps};
}

constexpr Heading heading_between(Cell from, Cell to) {
  return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

inline int manhattan(Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

/// Whether a walk is allowed from a free cell.
inline bool can_walk(const Bitmap& free, Cell cell, Heading heading,
                     Corners corners = Corners::avoid) {
  const Cell next = moved(cell, heading);
  if (!free.test(next.x, next.y)) return false;
  if (!heading.diagonal() || corners == Corners::squeeze) return true;
  return corners == Corners::avoid ? free.test(next.x, cell.y) && free.test(cell.x, next.y)
                                   : free.test(next.x, cell.y) || free.test(cell.x, next.y);
}

/// The smallest rectangle round the free cells of a place that has some.
inline Rect bounds_of(const Grid& grid, const Place& place) {
  Rect box{{grid.width(), grid.height()}, {0, 0}};
  for_each_word(grid, place, [&](int y, int word, Word bits) {
    box.first = {std::min(box.first.x, 64 * word + std::countr_zero(bits)),
                 std::min(box.first.y, y)};
    box.last = {std::max(box.last.x, 64 * word + 63 - std::countl_zero(bits)),
                std::max(box.last.y, y)};
  });
  return box;
}

/// A tile's first `count` columns, and rows; `count` may be out of range.
inline Word first_columns(int count) { return west_column * ((1U << std::clamp(count, 0, 8)) - 1); }
inline Word first_rows(int count) {
  return count >= 8 ? all_bits : (Word{1} << 8 * std::max(count, 0)) - 1;
}

/// Some cells of one tile.
struct Patch {
  Word cells;
  TileIndex tile;
};
using Patches = Vector<Patch>;

/// Adds a cell to one of the last few patches if it can, so a tile may come more than once.
inline void add_cell(Patches& patches, const TileLayout& layout, Cell cell) {
  const TileIndex tile = layout.tile_of(cell);
  const auto recent = std::span(patches).last(std::min<std::size_t>(patches.size(), 3));
  const auto found = std::ranges::find(recent, tile, &Patch::tile);
  if (found != recent.end()) {
    found->cells |= TileLayout::bit_of(cell);
  } else {
    patches.push_back({TileLayout::bit_of(cell), tile});
  }
}

/// Huge pages pay when a table is small enough for a search to cover much of it.
inline Touch touch_for(std::uint64_t bytes) {
  return bytes <= std::uint64_t{64} << 20 ? Touch::dense : Touch::sparse;
}

/// A table with an entry for each tile or cell, of which a search may touch only a few.
template <class T>
Buffer<T> search_table(Monitor& monitor, std::uint64_t size) {
  return monitor.buffer<T>(size, touch_for(bytes_of<T>(size)));
}

}  // namespace labyrinth::detail
