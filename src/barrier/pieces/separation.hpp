#pragma once

// Tells from a rectangle's rim alone whether filling it separates the ends.
//
// Filling it splits the region into parts. The outline of each part runs along the rim, leaves on
// a shore, comes back on that shore, and so on until it closes. The shores' numbers say where each
// departure comes back, and the census summed round an outline says which ends lie inside.

#include <cstdint>

#include "barrier/pieces/shores.hpp"

namespace labyrinth::detail {

class Separation {
 public:
  /// Both references must outlive it.
  Separation(const Meeting& meeting, Monitor& monitor);

  /// False only if no obstacle of at least `least` that lies within `outer` and covers `inner`
  /// separates the ends. Exact when `outer` is itself such an obstacle. `inner` may be empty or
  /// inside out, and `outer` may hold walls.
  [[nodiscard]] bool possible_within(const Area& outer, const Area& inner, Size least);

 private:
  /// A shore's edge that meets the rim from outside.
  struct Spoke {
    Shores::Number edge;
    bool arrives;
    /// The census along the rim, from its top-left corner to here.
    Tally rim_sum;
    /// For a departure, the spoke on which its shore comes back.
    std::uint32_t return_spoke = 0;
  };

  [[nodiscard]] bool separates(const Area& area);
  /// Lists the spokes anticlockwise, and returns the census round the whole rim.
  Tally find_spokes(const Area& area);
  /// False if no shore comes back twice, so that the region stays in one part.
  [[nodiscard]] bool match_spokes();

  const Meeting* meeting_;
  Monitor* monitor_;
  Census census_;
  Shores shores_;
  Vector<Spoke> spokes_;
  Vector<std::uint64_t> by_edge_;
};

}  // namespace labyrinth::detail
