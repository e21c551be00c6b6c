#pragma once

// Moves over costs, as the manual states them, and Dijkstra's search with a heap.

#include "../route/naive_route.hpp"
#include "support/test_maps.hpp"

namespace labyrinth::test {

class NaiveCosts {
 public:
  /// `costs` is empty, or holds the numbers behind `options.costs`.
  NaiveCosts(const Grid& grid, const std::vector<double>& costs, MoveOptions options)
      : options_(std::move(options)),
        grid_(grid_where(grid.width(), grid.height(),
                         [&](int x, int y) {
                           const double cost = costs.empty() ? 1 : costs[y * grid.width() + x];
                           return !grid.is_free({x, y}) || !std::isfinite(cost) || cost < 0;
                         })),
        moves_(index({0, grid.height()})) {
    MoveOptions straight = options_;
    straight.diagonal = false;
    const auto stands = [&](Cell cell) { return naive_stands(grid_, cell, options_); };
    const auto cost_of = [&](Cell cell) { return costs.empty() ? 1 : costs[index(cell)]; };
    for (const Cell at : free_cells_of(grid_)) {
      if (!stands(at)) continue;
      std::vector<NaiveMove>& moves = moves_[index(at)] = naive_moves(grid_, at, straight);
      for (int i = 0; options_.diagonal && i < 4; ++i) {
        const Cell to{at.x + i % 2 * 2 - 1, at.y + i / 2 * 2 - 1};
        const int sides = (stands({at.x, to.y}) ? 1 : 0) + (stands({to.x, at.y}) ? 1 : 0);
        const int needed = options_.corners == Corners::avoid ? 2
                           : options_.corners == Corners::cut ? 1
                                                              : 0;
        if (stands(to) && sides >= needed) moves.push_back({{MoveKind::walk, to}, std::sqrt(2), 0});
      }
      for (NaiveMove& move : moves) {
        if (move.move.kind != MoveKind::walk) continue;
        const double entered = cost_of(move.move.to);
        move.cost *= options_.cost_rule == CostRule::mean ? (cost_of(at) + entered) / 2 : entered;
      }
    }
  }

  /// With the walls that the costs add.
  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] std::size_t index(Cell cell) const { return cell.y * grid_.width() + cell.x; }
  [[nodiscard]] std::vector<Cell> positions(const std::vector<Cell>& cells) const {
    return naive_positions(grid_, cells, options_);
  }

  /// Null if the move is not allowed.
  [[nodiscard]] const NaiveMove* find(Cell at, Move move) const {
    const std::vector<NaiveMove>& moves = moves_[index(at)];
    const auto found = std::ranges::find(moves, move, &NaiveMove::move);
    return found == moves.end() ? nullptr : &*found;
  }

  /// The cost to each cell within an allowance, or with `backwards` from it.
  [[nodiscard]] std::vector<double> field(const std::vector<Cell>& source, int slides, int energy,
                                          bool backwards = false) const {
    std::vector<double> best(moves_.size(), no_route);
    std::vector<bool> settled(moves_.size() * (slides + 1) * (energy + 1));
    using State = std::tuple<double, Cell, int, int>;
    std::priority_queue<State, std::vector<State>, std::greater<>> queue;
    for (const Cell cell : positions(source)) queue.emplace(0, cell, 0, 0);
    while (!queue.empty()) {
      const auto [cost, cell, slid, spent] = queue.top();
      queue.pop();
      if (slid > slides || spent > energy) continue;
      const std::size_t state = (index(cell) * (slides + 1) + slid) * (energy + 1) + spent;
      if (settled[state]) continue;
      settled[state] = true;
      best[index(cell)] = std::min(best[index(cell)], cost);
      for (const NaiveMove& next : moves_[index(cell)]) {
        const NaiveMove& paid = backwards ? *find(next.move.to, {MoveKind::walk, cell}) : next;
        queue.emplace(cost + paid.cost, next.move.to,
                      slid + (next.move.kind == MoveKind::slide ? 1 : 0), spent + next.energy);
      }
    }
    return best;
  }

  [[nodiscard]] double least(const std::vector<double>& field,
                             const std::vector<Cell>& cells) const {
    double best = no_route;
    for (const Cell cell : positions(cells)) best = std::min(best, field[index(cell)]);
    return best;
  }

 private:
  MoveOptions options_;
  Grid grid_;
  std::vector<std::vector<NaiveMove>> moves_;
};

}  // namespace labyrinth::test
