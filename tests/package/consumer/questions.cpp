#include <labyrinth/labyrinth.hpp>

int main() {
  const auto grid = labyrinth::Grid::from_rows({"..#..", ".....", "..#.."});
  const labyrinth::Cell from{0, 1};
  const labyrinth::Cell to{4, 1};
  const bool right = labyrinth::route(grid, from, to).cost == 4 &&
                     labyrinth::block(grid, from, to).side == 1 &&
                     labyrinth::walls(grid, from).faces == 20 &&
                     labyrinth::clearance(grid, from, to).gap == labyrinth::Cell{2, 1};
  return right ? 0 : 1;
}
