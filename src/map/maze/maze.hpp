#pragma once

// What follows from a maze's outline: its ends, its inside, and a route that cheats round it.

#include <array>
#include <optional>
#include <string>

#include "labyrinth/map.hpp"
#include "labyrinth/route.hpp"

namespace labyrinth::detail {

/// An image that is no ROS map's.
[[nodiscard]] bool is_picture(const Map& map);

/// The share of the grid's border that is free.
[[nodiscard]] double free_share_of_border(const Grid& grid);

struct MazeEnds {
  /// The start, then the goal.
  std::array<std::optional<DefaultEnd>, 2> ends{};
  /// Whether the walls are surely a maze.
  bool is_maze = false;
  /// What the outline has in place of two gaps, and what to do about it.
  std::string fault{};
};

/// The two gaps in a maze's outline. A single gap is the start.
[[nodiscard]] MazeEnds ends_at_gaps(const Grid& grid);

/// For the spots of a picture with a margin: the same ends, kept inside the maze, with a spot that
/// lies outside moved to the gap beside it. Empty where the outside is no short cut.
[[nodiscard]] std::optional<std::array<DefaultEnd, 2>> ends_at_spots(const Map& map);

/// Closes all that lies outside the outline. Since that seals its gaps, a picture's spots move as
/// in ends_at_spots(), and a map with no markers gets S and G at its two gaps.
void close_outside(Map& map);

/// A warning for a route that goes round the outside between two cells of a maze.
[[nodiscard]] std::optional<std::string> doubt_about_route(const Map& map,
                                                           const RouteResult& route);

}  // namespace labyrinth::detail
