#pragma once

// The rules of a game, beyond its walls. A step goes to the next cell in one of four directions.
// A cell counts as reached, and its key or link takes effect, only at the start and where a move
// ends. Each mask is the size of the grid, or 0 by 0 for no cells.

#include <vector>

#include "labyrinth/grid.hpp"

namespace labyrinth {

/// The most doors, the most locks, and the most keys for locks: this many of each.
inline constexpr int max_keys = 64;

/// North is the top of the map.
struct Sides {
  bool north = false;
  bool east = false;
  bool south = false;
  bool west = false;
  friend bool operator==(const Sides&, const Sides&) = default;
};

/// Cells that steps may leave, or enter, only by some sides. Where several overlap, all hold.
struct OneWay {
  Mask cells{};
  Sides sides{};
};

/// Borders between cells that no step crosses, either way.
struct Fences {
  /// The cells with a fence on their east side, and those with one on their south side.
  Mask east{};
  Mask south{};
};

/// Cells that are shut until any cell of `keys` is reached.
struct Door {
  Mask cells{};
  Mask keys{};
};

/// From any cell of `from`, a move of cost 1 may go to any cell of `to` that is not shut.
struct Link {
  Mask from{};
  Mask to{};
};

struct Rules {
  /// A walk that enters ice goes on while it is on ice and the next step is allowed.
  Mask ice{};
  /// No move that enters a hole is made.
  Mask holes{};
  std::vector<OneWay> exit_to{};
  std::vector<OneWay> enter_from{};
  Fences fences{};
  std::vector<Door> doors{};
  /// Each is shut until a walk's first step into it uses up a key, and then stays open.
  std::vector<Mask> locks{};
  /// Each gives one key for the locks, once.
  std::vector<Mask> lock_keys{};
  /// The keys held at the start.
  int keys = 0;
  std::vector<Link> links{};

  /// True when no rule is given.
  [[nodiscard]] bool empty() const noexcept {
    return ice.width() == 0 && holes.width() == 0 && exit_to.empty() && enter_from.empty() &&
           fences.east.width() == 0 && fences.south.width() == 0 && doors.empty() &&
           locks.empty() && lock_keys.empty() && links.empty();
  }
};

}  // namespace labyrinth
