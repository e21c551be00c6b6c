#include "terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <string_view>

namespace labyrinth::cli {
namespace {

constexpr int least_room = 10;
constexpr int most_room = 10000;
/// For the legend, the caption and the next prompt.
constexpr int lines_below = 4;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// All zero when there is no terminal.
winsize window(int descriptor) {
  winsize size{};
  ::ioctl(descriptor, TIOCGWINSZ, &size);
  return size;
}

/// The variable's value if it is a positive number, else `measured`.
int overridden(const char* variable, int measured) {
  const std::string_view text = environment(variable);
  int number = 0;
  std::from_chars(text.begin(), text.end(), number);
  return number > 0 ? number : measured;
}

}  // namespace

bool is_terminal(int descriptor) {
  return ::isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

int terminal_columns(int descriptor) { return window(descriptor).ws_col; }

TerminalOptions drawing_room(int lines_used) {
  TerminalOptions room{.colour = is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty()};
  const winsize size = window(STDOUT_FILENO);
  if (const int columns = overridden("COLUMNS", size.ws_col); columns > 0) {
    room.columns = std::clamp(columns, least_room, most_room);
  }
  if (const int rows = overridden("LINES", size.ws_row); rows > 0) {
    room.rows = std::clamp(rows - lines_used - lines_below, least_room, most_room);
  }
  return room;
}

}  // namespace labyrinth::cli
