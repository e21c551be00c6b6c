// Reads each target's cost off one distance field.

#include <limits>

#include "labyrinth/audit.hpp"
#include "labyrinth/distance.hpp"
#include "route/stage.hpp"

namespace labyrinth {
namespace {

using detail::Access;

constexpr double out_of_reach = std::numeric_limits<double>::infinity();

/// The cost at which the mover first covers a cell.
class Covering {
 public:
  Covering(const Grid& grid, const std::vector<double>& field, const MoveOptions& options)
      : width_(grid.width()),
        height_(grid.height()),
        field_(field),
        mover_(detail::mover_size(options)) {}

  [[nodiscard]] double cost(Cell cell) const {
    double least = out_of_reach;
    if (cell.x >= width_ || cell.y >= height_) return least;
    for (int y = std::max(cell.y - mover_.height + 1, 0); y <= cell.y; ++y) {
      for (int x = std::max(cell.x - mover_.width + 1, 0); x <= cell.x; ++x) {
        least = std::min(least, field_[static_cast<std::size_t>(std::int64_t{y} * width_ + x)]);
      }
    }
    return least;
  }

 private:
  int width_;
  int height_;
  const std::vector<double>& field_;
  Size mover_;
};

/// A grid of the same size with no walls, on which a place keeps all its cells.
Grid without_walls(const Grid& grid, const detail::Monitor& monitor) {
  detail::Bitmap cells(grid.width(), grid.height(), monitor);
  cells.invert();
  return Access::make_grid(std::move(cells));
}

Mask finite_cells(const Grid& grid, const std::vector<double>& field) {
  detail::Bitmap cells(grid.width(), grid.height());
  const double* cost = field.data();
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (*cost++ != out_of_reach) cells.set(x, y);
    }
  }
  return Access::make_mask(std::move(cells));
}

}  // namespace

ReachResult reach(const Grid& grid, const Place& from, const std::vector<Place>& targets,
                  const ReachOptions& options) {
  detail::Monitor monitor(options.moves.control, detail::cell_count(grid));
  const Grid open = without_walls(grid, monitor);
  for (const Place& target : targets) detail::check_end(open, target, "target");
  const DistanceResult costs = distance(grid, from, options.moves);
  const Covering covering(grid, costs.field, options.moves);

  ReachResult result;
  result.reachable_cells = costs.reachable_cells;
  result.reachable = finite_cells(grid, costs.field);
  for (const Place& target : targets) {
    std::pair<double, Cell> best{out_of_reach, {max_side, max_side}};
    detail::for_each_cell(open, target, [&](Cell cell) {
      best = std::min(best, {covering.cost(cell), cell});
      if (options.beside) {
        for (const detail::Heading heading : detail::straight_headings) {
          best = std::min(best, {covering.cost(moved(cell, heading)), cell});
        }
      }
      monitor.advance(1);
    });
    const bool missed = best.first == out_of_reach;
    result.targets.push_back({best.second, missed ? std::nullopt : std::optional(best.first)});
    result.missed += missed ? 1 : 0;
  }
  result.status = result.missed == 0 ? Status::found : Status::unreachable;
  return result;
}

}  // namespace labyrinth
