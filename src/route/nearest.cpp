#include "route/nearest.hpp"

#include <limits>
#include <utility>

namespace labyrinth::detail {
namespace {

constexpr std::int64_t most_targets = 256;

std::vector<Cell> sample_of(const Grid& grid, const Place& goal) {
  std::int64_t count = 0;
  for_each_word(grid, goal, [&](int, int, Word cells) { count += std::popcount(cells); });
  const std::int64_t spacing = (count + most_targets - 1) / most_targets;
  std::vector<Cell> sample;
  std::int64_t position = 0;
  for_each_cell(grid, goal, [&](Cell cell) {
    if (position++ % spacing == 0) sample.push_back(cell);
  });
  return sample;
}

std::int64_t squared_distance(Cell cell, Rect box) {
  const std::int64_t dx = std::max({box.first.x - cell.x, cell.x - box.last.x, 0});
  const std::int64_t dy = std::max({box.first.y - cell.y, cell.y - box.last.y, 0});
  return dx * dx + dy * dy;
}

}  // namespace

Cell nearest_reached(const Grid& grid, std::span<const Patch> reached, const Place& goal,
                     Monitor& monitor) {
  const TileLayout layout(grid.width(), grid.height());
  const std::vector<Cell> targets = sample_of(grid, goal);
  std::pair<std::int64_t, Cell> best{std::numeric_limits<std::int64_t>::max(), {}};
  for (const Patch& patch : reached) {
    const Cell corner = layout.cell_of(patch.tile, 0);
    monitor.advance(std::ssize(targets));
    for (const Cell target : targets) {
      if (squared_distance(target, {corner, {corner.x + 7, corner.y + 7}}) > best.first) continue;
      for_each_bit(patch.cells, [&](int bit) {
        const Cell cell{corner.x + bit % 8, corner.y + bit / 8};
        best = std::min(best, {squared_distance(target, {cell, cell}), cell});
      });
    }
  }
  return best.second;
}

}  // namespace labyrinth::detail
