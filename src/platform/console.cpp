#include "platform/console.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include "labyrinth/error.hpp"
#include "platform/signals.hpp"

namespace labyrinth::detail {
namespace {

int descriptor_of(Stream stream) {
  return stream == Stream::output ? STDOUT_FILENO : STDERR_FILENO;
}

/// Returns 0, or the error number.
int write_all(int descriptor, std::string_view text) noexcept {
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

}  // namespace

void print(std::string_view text) {
  const int fault = write_all(STDOUT_FILENO, text);
  if (fault == EPIPE) throw Stopped{SIGPIPE};
  if (fault != 0) {
    throw Error("cannot write to standard output: " + std::generic_category().message(fault), {},
                Error::Kind::io);
  }
}

void print_diagnostic(std::string_view text) noexcept { write_all(STDERR_FILENO, text); }

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(Stream stream) {
  return ::isatty(descriptor_of(stream)) != 0 && environment("TERM") != "dumb";
}

Size terminal_size(Stream stream) {
  winsize size{};
  ::ioctl(descriptor_of(stream), TIOCGWINSZ, &size);
  return {size.ws_col, size.ws_row};
}

}  // namespace labyrinth::detail
