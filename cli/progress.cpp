#include "progress.hpp"

#include <algorithm>
#include <string>

#include "console.hpp"
#include "platform/signals.hpp"

namespace labyrinth::cli {

void Progress::show(double share, std::string_view note) {
  const Clock::time_point now = Clock::now();
  if (now < next_drawing_) return;
  if (!is_terminal(Stream::diagnostics)) {
    next_drawing_ = Clock::time_point::max();
    return;
  }
  next_drawing_ = now + std::chrono::milliseconds(40);
  erase_line_on_interrupt();

  constexpr std::size_t bar_width = 30;
  share = std::clamp(share, 0.0, 1.0);
  std::string bar(static_cast<std::size_t>(share * bar_width), '=');
  bar.resize(bar_width, ' ');
  std::string line = compose("[{}] {}% {}", bar, static_cast<int>(share * 100), note);
  // A line that wrapped could not be erased.
  if (const int columns = terminal_size(Stream::diagnostics).width; columns > 0) {
    line.resize(std::min<std::size_t>(line.size(), columns - 1));
  }
  print_diagnostic(compose("{}{}", erase_line, line));
  visible_ = true;
}

void Progress::erase() noexcept {
  if (!visible_) return;
  print_diagnostic(erase_line);
  visible_ = false;
  next_drawing_ = {};
}

}  // namespace labyrinth::cli
