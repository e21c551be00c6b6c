#pragma once

// The rules of moving, cell by cell, and a textbook search over every (cell, slides, energy).

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

#include "labyrinth/route.hpp"

namespace labyrinth::test {

inline constexpr double no_route = std::numeric_limits<double>::infinity();

struct NaiveMove {
  Move move;
  double cost;
  int energy;
};

/// Whether the mover of `options` fits with its own cell at `at`.
inline bool naive_stands(const Grid& grid, Cell at, const MoveOptions& options) {
  const int reach = options.radius ? static_cast<int>(*options.radius) + 1 : options.agent - 1;
  for (int dy = options.radius ? -reach : 0; dy <= reach; ++dy) {
    for (int dx = options.radius ? -reach : 0; dx <= reach; ++dx) {
      if (grid.is_free({at.x + dx, at.y + dy})) continue;
      const double across = std::max(std::abs(dx) - 0.5, 0.0);
      const double down = std::max(std::abs(dy) - 0.5, 0.0);
      if (!options.radius || std::sqrt(across * across + down * down) < *options.radius)
        return false;
    }
  }
  return grid.is_free(at);
}

inline std::vector<NaiveMove> naive_moves(const Grid& grid, Cell at, const MoveOptions& options) {
  std::vector<NaiveMove> moves;
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      const auto ahead = [&](int steps) { return Cell{at.x + dx * steps, at.y + dy * steps}; };
      const auto inside = [&](Cell cell) {
        return cell.x >= 0 && cell.y >= 0 && cell.x < grid.width() && cell.y < grid.height();
      };
      const auto stands = [&](Cell cell) { return naive_stands(grid, cell, options); };
      if (dx != 0 && dy != 0) {
        if (options.diagonal && stands(ahead(1)) && stands({at.x + dx, at.y}) &&
            stands({at.x, at.y + dy})) {
          moves.push_back({{MoveKind::walk, ahead(1)}, std::sqrt(2.0), 0});
        }
      } else if (dx != dy && stands(ahead(1))) {
        moves.push_back({{MoveKind::walk, ahead(1)}, 1, 0});
        if (options.slides == 0) continue;
        int steps = 1;
        while (grid.is_free(ahead(steps + 1))) ++steps;
        if (options.edge == Edge::wall || inside(ahead(steps + 1))) {
          moves.push_back({{MoveKind::slide, ahead(steps)}, 1, 0});
        }
      } else if (dx != dy && options.jump_energy > 0) {
        int steps = 1;
        while (inside(ahead(steps)) && !grid.is_free(ahead(steps))) ++steps;
        if (inside(ahead(steps))) moves.push_back({{MoveKind::jump, ahead(steps)}, 1, steps - 1});
      }
    }
  }
  return moves;
}

/// The positions at which the mover covers one of `cells`.
inline std::vector<Cell> naive_positions(const Grid& grid, const std::vector<Cell>& cells,
                                         const MoveOptions& options) {
  std::vector<Cell> positions;
  for (const Cell cell : cells) {
    for (int i = 0; i < options.agent * options.agent; ++i) {
      const Cell at{cell.x - i % options.agent, cell.y - i / options.agent};
      if (naive_stands(grid, at, options)) positions.push_back(at);
    }
  }
  return positions;
}

class NaiveSearch {
 public:
  NaiveSearch(const Grid& grid, const std::vector<Cell>& from, const MoveOptions& options)
      : width_(grid.width()),
        most_slides_(options.slides),
        most_energy_(options.jump_energy),
        costs_(index({0, grid.height()}, 0, 0), no_route) {
    std::vector<std::vector<NaiveMove>> moves(width_ * grid.height());
    using State = std::tuple<double, Cell, int, int>;
    std::priority_queue<State, std::vector<State>, std::greater<>> queue;
    const auto offer = [&](double cost, Cell cell, int slides, int energy) {
      if (slides > most_slides_ || energy > most_energy_) return;
      double& best = costs_[index(cell, slides, energy)];
      if (cost < best - 1e-9) queue.emplace(best = cost, cell, slides, energy);
    };
    for (const Cell cell : naive_positions(grid, from, options)) offer(0, cell, 0, 0);
    while (!queue.empty()) {
      const auto [cost, cell, slides, energy] = queue.top();
      queue.pop();
      std::vector<NaiveMove>& allowed = moves[cell.y * width_ + cell.x];
      if (allowed.empty()) allowed = naive_moves(grid, cell, options);
      for (const NaiveMove& next : allowed) {
        offer(cost + next.cost, next.move.to, slides + (next.move.kind == MoveKind::slide ? 1 : 0),
              energy + next.energy);
      }
    }
  }

  /// The cheapest way to any of `cells` within an allowance.
  [[nodiscard]] double cost(const std::vector<Cell>& cells, int slides, int energy) const {
    double best = no_route;
    for (const Cell cell : cells) {
      for (int s = 0; s <= slides; ++s) {
        for (int e = 0; e <= energy; ++e) best = std::min(best, costs_[index(cell, s, e)]);
      }
    }
    return best;
  }

 private:
  [[nodiscard]] std::size_t index(Cell cell, int slides, int energy) const {
    return ((cell.y * width_ + cell.x) * (most_slides_ + 1) + slides) * (most_energy_ + 1) + energy;
  }

  std::size_t width_;
  int most_slides_;
  int most_energy_;
  std::vector<double> costs_;
};

/// Replays a found route move by move. Returns what is wrong with it, or nothing.
inline std::string fault_in(const RouteResult& result, const Grid& grid,
                            const std::vector<Cell>& from, const std::vector<Cell>& to,
                            const MoveOptions& options) {
  Cell at = *result.from;
  if (std::ranges::count(naive_positions(grid, from, options), at) == 0) return "wrong start";
  double cost = 0;
  int slides = 0;
  int energy = 0;
  for (const Move& move : result.moves) {
    const std::vector<NaiveMove> allowed = naive_moves(grid, at, options);
    const auto made = std::ranges::find(allowed, move, &NaiveMove::move);
    if (made == allowed.end()) return "illegal move";
    cost += made->cost;
    slides += move.kind == MoveKind::slide ? 1 : 0;
    energy += made->energy;
    at = move.to;
  }
  if (at != result.to || std::ranges::count(naive_positions(grid, to, options), at) == 0) {
    return "wrong end";
  }
  if (slides != result.slides_used || energy != result.energy_used) return "wrong spending";
  if (slides > options.slides || energy > options.jump_energy) return "over budget";
  return std::abs(cost - *result.cost) < 1e-6 ? "" : "wrong cost";
}

}  // namespace labyrinth::test
