#include "console.hpp"

#include <algorithm>

#include "text/escape.hpp"

namespace labyrinth::cli {
namespace {

void print_labelled(std::string_view label, std::string_view message) {
  print_diagnostic(compose("labyrinth: {}: {}\n", label, terminal_text(spelled(message))));
}

/// The variable's value if it is a positive number, else `measured`.
std::int64_t overridden(const char* variable, int measured) {
  const std::int64_t number = to_integer(environment(variable)).value_or(0);
  return number > 0 ? number : measured;
}

int clamped(std::int64_t room) {
  return static_cast<int>(std::clamp<std::int64_t>(room, 10, 10000));
}

}  // namespace

void warn(std::string_view message) { print_labelled("warning", message); }

void print_error(std::string_view message) { print_labelled("error", message); }

TerminalOptions drawing_room(int lines_used) {
  // For the legend, the caption and the next prompt.
  constexpr int lines_below = 4;
  TerminalOptions room{.colour = is_terminal(Stream::output) && environment("NO_COLOR").empty()};
  const Size size = terminal_size(Stream::output);
  if (const auto columns = overridden("COLUMNS", size.width); columns > 0) {
    room.columns = clamped(columns);
  }
  if (const auto rows = overridden("LINES", size.height); rows > 0) {
    room.rows = clamped(rows - lines_used - lines_below);
  }
  return room;
}

}  // namespace labyrinth::cli
