#include "platform/console.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace labyrinth::detail {
namespace {

int descriptor_of(Stream stream) {
  return stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO;
}

}  // namespace

int write_stream(Stream stream, std::string_view text) noexcept {
  const int descriptor = descriptor_of(stream);
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      // The caller gave us a non-blocking pipe, and it is full.
      pollfd room{descriptor, POLLOUT, 0};
      ::poll(&room, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

bool is_terminal(Stream stream) {
  return ::isatty(descriptor_of(stream)) != 0 && environment("TERM") != "dumb";
}

Size terminal_size(Stream stream) {
  winsize size{};
  ::ioctl(descriptor_of(stream), TIOCGWINSZ, &size);
  return {size.ws_col, size.ws_row};
}

std::vector<std::string> command_words(int count, char** values) {
  return {values + std::min(count, 1), values + count};
}

}  // namespace labyrinth::detail
