#pragma once

// Finds the maze on a page that may also hold a caption, arrows, specks or a frame.

#include <optional>
#include <vector>

#include "labyrinth/grid.hpp"
#include "map/maze/hull.hpp"

namespace labyrinth::detail {

/// No outline is looked for in a grid with a longer side, or with more runs of wall in its rows.
inline constexpr int most_maze_side = 1 << 16;
inline constexpr int most_maze_runs = 1 << 24;

struct Outline {
  /// How sure it is that the walls make a maze.
  enum class Likeness { none, enclosure, maze };

  Hull hull;
  Likeness likeness = Likeness::none;
  /// The ways in, in reading order. One that lies aslant is given by its middle cell.
  std::vector<Rect> gaps{};
};

/// Empty for a grid that has no wall, or is past the limits.
[[nodiscard]] std::optional<Outline> find_outline(const Grid& grid);

}  // namespace labyrinth::detail
