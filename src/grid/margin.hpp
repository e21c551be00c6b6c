#pragma once

#include "grid/bitmap.hpp"
#include "labyrinth/place.hpp"

namespace labyrinth::detail {

/// Throws Error for a negative one.
void check_margin(int margin);

/// The free cells within `margin` walking steps of a checked end.
[[nodiscard]] Bitmap with_margin(const Grid& grid, const Place& end, int margin, Monitor& monitor);

}  // namespace labyrinth::detail
