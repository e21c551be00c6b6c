#pragma once

// The parts of parse_place.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "labyrinth/map.hpp"

namespace labyrinth::detail {

/// As parse_place, but empty for text that names nothing on this map.
[[nodiscard]] std::optional<Place> find_place(const Map& map, std::string_view text);

/// Empty unless the text is a cell or a rectangle, in cells or metres.
[[nodiscard]] std::optional<Place> coordinates(const Map& map, std::string_view text);

/// The markers with this name, else this class, else those whose name or class fits it as a
/// pattern. Each time longer names are tried in any case as well.
[[nodiscard]] std::vector<const Marker*> markers_called(const Map& map, std::string_view text);

/// Empty unless the text is one symbol that a text grid holds.
[[nodiscard]] std::optional<Place> cells_of_symbol(const Map& map, std::string_view text);

/// Every name and class, with repeats.
[[nodiscard]] std::vector<std::string> marker_names(const Map& map);

}  // namespace labyrinth::detail
