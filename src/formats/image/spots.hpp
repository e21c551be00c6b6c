#pragma once

// The green and the red spot with which people mark a maze's start and goal.

#include <optional>
#include <string>
#include <vector>

#include "grid/bitmap.hpp"
#include "labyrinth/map.hpp"

namespace labyrinth::detail {

struct Spots {
  /// S and G, or neither.
  std::vector<Marker> markers{};
  /// For spots that are not one of each.
  std::optional<std::string> warning{};
};

/// Looks among the green and the red pixels, and if it finds one spot of each, adds them to `free`.
[[nodiscard]] Spots free_spots(const std::optional<Bitmap>& green, const std::optional<Bitmap>& red,
                               Bitmap& free);

}  // namespace labyrinth::detail
