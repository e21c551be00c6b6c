#pragma once

#include <string_view>

namespace labyrinth::detail {

/// Whether the text starts as a lattice with '+' for posts, and with rooms wider than a character.
[[nodiscard]] bool is_stretched_lattice(std::string_view head);

}  // namespace labyrinth::detail
