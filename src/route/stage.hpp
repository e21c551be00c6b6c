#pragma once

// The first step of every question about moving: check the options, and reduce a large mover to a
// single cell on the grid of its positions.

#include <optional>
#include <string_view>

#include "labyrinth/route.hpp"
#include "route/costs/tariff.hpp"
#include "route/path.hpp"

namespace labyrinth::detail {

inline Size mover_size(const MoveOptions& options) {
  return {options.agent, options.agent_height == 0 ? options.agent : options.agent_height};
}

inline bool is_wide(const MoveOptions& options) {
  return options.radius || mover_size(options) != Size{1, 1};
}

class Stage {
 public:
  /// Throws Error for options that are out of range or do not combine. `searches` is how many
  /// make up the whole of the progress.
  Stage(const Grid& grid, MoveOptions options, std::int64_t searches = 1);
  /// The same stage for another thread of the question, under a monitor of its own.
  Stage(const Stage& other, Monitor monitor);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  /// With the walls that the costs add.
  [[nodiscard]] const Grid& grid() const { return grid_; }
  /// The grid on which the mover is one cell.
  [[nodiscard]] const Grid& positions() const { return positions_; }
  [[nodiscard]] const MoveOptions& options() const { return options_; }
  [[nodiscard]] Monitor& monitor() { return monitor_; }
  [[nodiscard]] bool has_abilities() const { return options_.slides + options_.jump_energy > 0; }
  [[nodiscard]] const Tariff& tariff() const { return tariff_; }
  /// Whether every cell costs 1, and no diagonal walk passes a wall's corner.
  [[nodiscard]] bool has_plain_walks() const {
    return tariff_.uniform() && (!options_.diagonal || options_.corners == Corners::avoid);
  }

  /// Checks an end, and returns the positions that count as being there. Empty when the mover can
  /// stand at none.
  [[nodiscard]] std::optional<Place> end(const Place& place, std::string_view role) const;

 private:
  Grid grid_;
  MoveOptions options_;
  Monitor monitor_;
  Grid positions_;
  Tariff tariff_;
};

}  // namespace labyrinth::detail
