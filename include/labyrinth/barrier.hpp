#pragma once

// Obstacles that separate: after one is built, no cell of `from` can walk to any cell of `to`.

#include <cstdint>
#include <optional>
#include <vector>

#include "labyrinth/grid.hpp"
#include "labyrinth/place.hpp"
#include "labyrinth/question.hpp"

namespace labyrinth {

/// An obstacle stands only on free cells outside both ends and `no_build`.
struct BuildOptions {
  Place no_build{};
  /// Also protects every cell within this many walking steps of either end.
  int margin = 0;
  Control control{};
  /// For placements: also lists the positions that make the walk longer.
  bool detours = false;
};

struct BlockResult {
  Status status = Status::impossible;
  std::optional<int> side;
  /// The square's top-left cell, with ties to the smallest x, then y.
  std::optional<Cell> at;
};

/// The smallest square that separates the ends. Time: about linear in the cells.
[[nodiscard]] BlockResult block(const Grid& grid, const Place& from, const Place& to,
                                const BuildOptions& options = {});

/// A position, and the length of the shortest walk between the ends with a building there.
struct Detour {
  Cell at;
  std::int64_t cost = 0;
  friend bool operator==(const Detour&, const Detour&) = default;
};

struct PlacementsResult {
  Status status = Status::found;
  std::optional<std::int64_t> count;
  /// Top-left cells, by x then y.
  std::vector<Cell> blocking;
  Size footprint;
  /// The top-left cells at which the footprint may stand and does not block.
  std::optional<Mask> allowed{};
  /// If asked for: the allowed positions that lengthen the walk. Costliest first, then by `at`.
  std::vector<Detour> detours{};
};

/// Every position at which a `footprint` separates the ends.
[[nodiscard]] PlacementsResult placements(const Grid& grid, const Place& from, const Place& to,
                                          Size footprint, const BuildOptions& options = {});

/// Every position at which a `footprint` leaves at least one of `starts` with no way to `to`.
[[nodiscard]] PlacementsResult placements_each(const Grid& grid, const std::vector<Place>& starts,
                                               const Place& to, Size footprint,
                                               const BuildOptions& options = {});

struct CutResult {
  Status status = Status::impossible;
  std::optional<std::int64_t> size;
  /// By x, then y. Of equal cuts, the one nearest `from`.
  std::vector<Cell> cells;
  /// `from`, else `to`, when merely ringing that end's protected cells is as small.
  std::optional<LimitedBy> limited_by;
};

/// The fewest cells, of any shape, that separate the ends.
[[nodiscard]] CutResult cut(const Grid& grid, const Place& from, const Place& to,
                            const BuildOptions& options = {});

}  // namespace labyrinth
