#pragma once

// The model of walks, slides and jumps over costs, for BestFirst.

#include <cmath>

#include "route/abilities.hpp"
#include "route/stage.hpp"

namespace labyrinth::detail {

class GridMoves {
 public:
  struct State {
    Cell cell;
    /// What has been used.
    std::uint8_t slides = 0;
    std::uint8_t energy = 0;
  };

  GridMoves(Stage& stage, Tariff tariff)
      : free_(&free_rows(stage.positions())),
        options_(&stage.options()),
        tariff_(std::move(tariff)) {
    if (stage.has_abilities())
      abilities_.emplace(stage.positions(), options_->edge, stage.monitor());
  }

  /// Bounds are then for the way to this rectangle. Without one they are 0.
  void aim_at(std::optional<Rect> goal) { goal_ = goal; }

  [[nodiscard]] std::size_t slot(const State& state) const {
    return static_cast<std::size_t>(state.cell.y) * free_->width() + state.cell.x;
  }
  [[nodiscard]] static bool covers(const State& a, const State& b) {
    return a.slides <= b.slides && a.energy <= b.energy;
  }

  /// A slide may cross the whole map, but a unit of energy saves two walks at most.
  [[nodiscard]] double bound(const State& state) const {
    if (!goal_ || state.slides < options_->slides) return 0;
    const auto [x, y] = state.cell;
    const int dx = std::max({goal_->first.x - x, x - goal_->last.x, 0});
    const int dy = std::max({goal_->first.y - y, y - goal_->last.y, 0});
    const int walks = options_->diagonal ? std::max(dx, dy) : dx + dy;
    return tariff_.cheapest() * std::max(walks - 2 * (options_->jump_energy - state.energy), 0);
  }

  template <class Offer>
  void moves(const State& state, Offer offer) const {
    const auto [cell, slides, energy] = state;
    for (const Heading heading : headings_for(*options_)) {
      if (!can_walk(*free_, cell, heading, options_->corners)) continue;
      const Cell next = moved(cell, heading);
      offer(State{next, slides, energy}, tariff_.walk(cell, next), MoveKind::walk);
    }
    for (const Heading heading : straight_headings) {
      if (slides < options_->slides) {
        // Even a slide of one cell may cost less than the walk.
        const Cell end = moved(cell, heading, abilities_->free_run(cell, heading));
        if (end != cell && abilities_->stops_slide(end, heading)) {
          offer(State{end, static_cast<std::uint8_t>(slides + 1), energy}, 1, MoveKind::slide);
        }
      }
      if (energy < options_->jump_energy) {
        if (const int walls = abilities_->jump(cell, heading, options_->jump_energy - energy)) {
          offer(State{moved(cell, heading, walls + 1), slides,
                      static_cast<std::uint8_t>(energy + walls)},
                1, MoveKind::jump);
        }
      }
    }
  }

 private:
  const Bitmap* free_;
  const MoveOptions* options_;
  Tariff tariff_;
  std::optional<Abilities> abilities_;
  std::optional<Rect> goal_;
};

}  // namespace labyrinth::detail
