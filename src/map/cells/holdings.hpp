#pragma once

// What a map holds, in words, for an option that matched none of it.

#include <string>

#include "map/contents.hpp"
#include "map/form.hpp"

namespace labyrinth::detail {

/// "the map holds 0-3, 7 and inf".
[[nodiscard]] std::string values_held(const Contents& contents);

/// What the map has of the kind that `form` asked for: "the map's layers are 'Ground', 'Walls'".
[[nodiscard]] std::string holdings(const Map& map, const Form& form);

}  // namespace labyrinth::detail
