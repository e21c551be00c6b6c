#pragma once

// The parts of a map that have no plainer form, as bytes for a binding to save: its values, its
// fences, its level and its markers' properties.

#include <string>
#include <string_view>

#include "labyrinth/map.hpp"

namespace labyrinth::detail {

/// Empty for a map that has none of them.
[[nodiscard]] std::string archive_of(const Map& map);

/// Gives them back to a map with the same grid and markers. Throws Error for damaged bytes.
void restore(Map& map, std::string_view archive);

}  // namespace labyrinth::detail
