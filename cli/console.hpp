#pragma once

// What every command talks to its user with.

#include <string_view>

#include "command.hpp"
#include "error/mention.hpp"
#include "labyrinth/picture.hpp"
#include "platform/console.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::cli {

using namespace detail;

/// Writes one line, "labyrinth: warning: ..." or "labyrinth: error: ...", with the options that
/// `message` mentions as flags, and any control characters made visible.
void warn(std::string_view message);
void print_error(std::string_view message);

/// What standard output offers a drawing that follows `lines_used` lines of text.
[[nodiscard]] TerminalOptions drawing_room(int lines_used);

}  // namespace labyrinth::cli
