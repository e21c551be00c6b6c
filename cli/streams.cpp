#include "streams.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <new>
#include <system_error>

#include "labyrinth/error.hpp"
#include "signals.hpp"
#include "text/escape.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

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

void print_labelled(std::string_view label, std::string_view message) {
  print_diagnostic(concat("labyrinth: ", label, ": ", detail::terminal_text(message), "\n"));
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

void warn(std::string_view message) { print_labelled("warning", message); }

void print_error(std::string_view message) { print_labelled("error", message); }

std::string describe(const std::exception& error) {
  if (dynamic_cast<const std::bad_alloc*>(&error) == nullptr) return error.what();
  return "out of memory: the system's limit (see ulimit -v) was reached before --max-memory";
}

}  // namespace labyrinth::cli
