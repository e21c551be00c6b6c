#pragma once

// An answer's cells and lengths in the map's world frame. Each is null for a null value, and on a
// map with no frame.

#include <string>

#include "query/subject.hpp"

namespace labyrinth::query {

using InMetres = Value (*)(const Subject& subject, const Value& cells);

/// For a cell, or a list of cells or of moves.
[[nodiscard]] Value position_in_metres(const Subject& subject, const Value& cells);
[[nodiscard]] Value length_in_metres(const Subject& subject, const Value& cells);
/// As a length, but null unless every move costs the distance that it goes.
[[nodiscard]] Value cost_in_metres(const Subject& subject, const Value& cost);

/// "4,7 (-1.5m,2m)" or "12 (0.6m)"; without the brackets when `metres` is null.
[[nodiscard]] std::string with_metres(const Value& cells, const Value& metres);

}  // namespace labyrinth::query
