#pragma once

#include "labyrinth/picture.hpp"

namespace labyrinth::cli {

/// True for a terminal that understands escape codes.
[[nodiscard]] bool is_terminal(int descriptor);

/// The width of the terminal behind `descriptor`, or 0.
[[nodiscard]] int terminal_columns(int descriptor);

/// What standard output offers a drawing that follows `lines_used` lines of text.
[[nodiscard]] TerminalOptions drawing_room(int lines_used);

}  // namespace labyrinth::cli
