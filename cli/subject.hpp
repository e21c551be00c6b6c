#pragma once

#include <optional>
#include <string>
#include <vector>

#include "labyrinth/barrier.hpp"
#include "labyrinth/map.hpp"
#include "options.hpp"
#include "value.hpp"

namespace labyrinth::cli {

struct End {
  Place place;
  /// Where the map suggested it; empty when it was given.
  std::optional<std::string> source;
};

/// What a question is asked of: one map, and the options as they apply to it.
struct Subject {
  const Map& map;
  const Settings& settings;
  Control control;

  /// The union of the places that `texts` name.
  [[nodiscard]] Place place(const std::vector<std::string>& texts) const;
  [[nodiscard]] End from() const;
  [[nodiscard]] End to() const;
  [[nodiscard]] MoveOptions move_options() const;
  [[nodiscard]] BuildOptions build_options() const;

  /// In metres: null for an empty value, and on a map with no frame.
  [[nodiscard]] Value metres(std::optional<Cell> cell) const;
  [[nodiscard]] Value metres(std::optional<double> length) const;
  /// As a length, but null with slides or jumps, since those cost 1 however far they go.
  [[nodiscard]] Value cost_in_metres(std::optional<double> cost) const;
  /// Refers to `cells` and to this subject.
  [[nodiscard]] Value metres(const std::vector<Cell>& cells) const;
};

/// "4,7 (-1.5m,2m)" or "12 (0.6m)"; without the brackets when `metres` is null.
[[nodiscard]] std::string with_metres(const Value& cells, const Value& metres);

}  // namespace labyrinth::cli
