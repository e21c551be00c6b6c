#pragma once

// One shore at a time, with its points in two colours that tell which side of the ends they are on.
//
// For each axis, cast a ray from each end across that axis's lines, towards line 0. The colour
// changes whenever the shore crosses a ray. A closed curve has the ends on different sides exactly
// when it crosses the rays an odd number of times. So a shore that comes back to its start in the
// other colour separates the ends by itself, and an obstacle separates them when it joins points
// of different colours, counting any ray that it spans itself as one more change.

#include <array>
#include <functional>
#include <vector>

#include "barrier/shore/patches.hpp"

namespace labyrinth::detail {

struct ColouredShore {
  ColouredShore(const Bitmap& free, Cell from, Cell to, Monitor& monitor);

  /// Marks in turn each shore on which a rectangle might separate the ends, and calls `study`.
  /// Stops with false on finding that the ends are separated already.
  [[nodiscard]] bool study_each(const Bitmap& free, Monitor& monitor,
                                const std::function<void()>& study);

  /// Sorts `visited` by band, the patches of which lie along `axis`, and then along it.
  void order_visited(Axis axis);

  /// The points of a line, in the patch numbered `word` along it, that lie past an odd number of
  /// rays.
  [[nodiscard]] Word past_rays(Axis axis, int line, int word) const noexcept {
    Word points = 0;
    for (const Coordinates& end : ends) {
      const int first = std::clamp(end[axis] + 1 - patch_side * word, 0, 63);
      if (line <= end[1 - axis]) points ^= all_bits << first;
    }
    return points;
  }

  /// As past_rays(), for the points at which the two axes give different colours: those that have
  /// an odd number of ends to their south-east.
  [[nodiscard]] Word colours_differ(int y, int word) const noexcept {
    const bool odd_ends_below = (y <= ends[0][1]) != (y <= ends[1][1]);
    return past_rays(0, y, word) ^ (odd_ends_below ? all_bits : 0);
  }

  std::array<Coordinates, 2> ends;
  PatchTable<MarkedPatch> patches;
  /// The patches that hold marks.
  std::vector<Coordinates> visited;
  /// For each end, the points in its row at which some shore traced so far has crossed it.
  Bitmap crossings;
  /// For each end, a bit for each of its four ways out that the shore crosses.
  std::array<unsigned, 2> ways_crossed{};
  bool separates = false;
};

}  // namespace labyrinth::detail
