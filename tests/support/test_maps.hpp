#pragma once

// Maps for the tests: drawn, exhaustive, random and hostile.

#include <functional>
#include <ostream>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "labyrinth/grid.hpp"

namespace labyrinth {

inline std::ostream& operator<<(std::ostream& out, Cell cell) {
  return out << cell.x << ',' << cell.y;
}

namespace test {

using Random = std::mt19937;

/// How many of `all` rounds to run: every one, unless LABYRINTH_TEST_PERCENT asks for a share, as
/// it does under sanitizers and emulators. A share is never under four rounds.
int rounds(int all);

/// From `low` to `high`, both included, and the same on every platform.
int between(Random& random, int low, int high);

/// From rows such as "..#/...".
Grid drawn(std::string_view rows);
/// The inverse of drawn(), for failure messages.
std::string drawing(const Grid& grid);

Grid grid_where(int width, int height, const std::function<bool(int x, int y)>& is_wall);
Grid noise(Random& random, int width, int height, int wall_percent);
Grid mirrored(const Grid& grid);
Grid transposed(const Grid& grid);

/// Every grid from 1 by 1 to `side` by `side`. Stops at the first failed expectation.
/// Of the sizes over 6 cells, it visits as many as rounds() allows.
void for_each_tiny_grid(int side, const std::function<void(const Grid&)>& visit);

/// Serpentines, spirals, combs, checkerboards, stripes, critical noise, open maps and single rows,
/// in both orientations, at widths around the word size. As many as rounds() allows, and at least
/// one of each kind.
std::vector<Grid> hostile_grids();

/// In reading order.
std::vector<Cell> free_cells_of(const Grid& grid);

}  // namespace test
}  // namespace labyrinth
