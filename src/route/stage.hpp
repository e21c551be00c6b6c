#pragma once

// The first step of every question about moving: check the options, and reduce a large mover to a
// single cell on the grid of its positions.

#include <optional>
#include <string_view>

#include "labyrinth/route.hpp"
#include "route/path.hpp"

namespace labyrinth::detail {

class Stage {
 public:
  /// Throws Error for options that are out of range or do not combine.
  Stage(const Grid& grid, MoveOptions options);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  /// The grid on which the mover is one cell.
  [[nodiscard]] const Grid& positions() const { return positions_; }
  [[nodiscard]] const MoveOptions& options() const { return options_; }
  [[nodiscard]] Monitor& monitor() { return monitor_; }
  [[nodiscard]] bool has_abilities() const { return options_.slides + options_.jump_energy > 0; }

  /// Checks an end, and returns the positions that count as being there. Empty when the mover can
  /// stand at none.
  [[nodiscard]] std::optional<Place> end(const Place& place, std::string_view role) const;

 private:
  Grid grid_;
  MoveOptions options_;
  Monitor monitor_;
  Grid positions_;
};

}  // namespace labyrinth::detail
