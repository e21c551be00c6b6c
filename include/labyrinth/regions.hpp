#pragma once

// A region is a largest set of free cells that walking connects.

#include <cstdint>
#include <vector>

#include "labyrinth/grid.hpp"
#include "labyrinth/question.hpp"

namespace labyrinth {

/// Time: linear in the cells.
[[nodiscard]] std::int64_t count_regions(const Grid& grid, const Control& control = {});

/// The region of cell (x, y) at [y * width + x]: 0 for a wall, else from 1 in reading order.
[[nodiscard]] std::vector<std::int32_t> label_regions(const Grid& grid,
                                                      const Control& control = {});

}  // namespace labyrinth
