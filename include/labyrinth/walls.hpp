#pragma once

#include <cstdint>
#include <vector>

#include "labyrinth/grid.hpp"
#include "labyrinth/place.hpp"
#include "labyrinth/question.hpp"

namespace labyrinth {

struct WallsOptions {
  /// More starts, beside which the map's edge is open rather than a wall.
  Place entrance{};
  /// The length of one face, and its height, in any one unit.
  double cell_size = 1;
  double height = 1;
  /// Also traces the outlines.
  bool outline = false;
  /// Also lists the sealed pockets.
  bool pockets = false;
  Control control{};
};

/// Free cells that connect with each other, but not with the visitor.
struct Pocket {
  /// Its first cell, by x then y.
  Cell at;
  std::int64_t size = 0;
  friend bool operator==(const Pocket&, const Pocket&) = default;
};

struct WallsResult {
  std::int64_t faces = 0;
  double length = 0;
  double area = 0;
  std::int64_t reachable_cells = 0;
  std::int64_t sealed_cells = 0;
  Mask reachable;
  /// Closed loops of corner points, where (x, y) is the top-left corner of that cell. A loop
  /// lists only its turns, does not repeat its first point, and has the reachable cells on its
  /// right. It runs across the entrances too.
  std::vector<std::vector<Cell>> outlines;
  /// Largest first, then by `at`.
  std::vector<Pocket> pockets;
};

/// The wall faces beside the cells that a visitor can walk to. `from` may be empty when there is
/// an entrance. Time: linear in the cells.
[[nodiscard]] WallsResult walls(const Grid& grid, const Place& from,
                                const WallsOptions& options = {});

}  // namespace labyrinth
