#pragma once

#include <cstdint>

#include "labyrinth/grid.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// At [y * width + x], the squared diameter of the largest disc that stands at cell (x, y).
[[nodiscard]] Buffer<std::uint32_t> measure_room(const Grid& grid, Monitor& monitor);

}  // namespace labyrinth::detail
