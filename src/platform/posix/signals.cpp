#include "platform/signals.hpp"

#include <unistd.h>

#include <csignal>

#include "platform/console.hpp"

namespace labyrinth::detail {
namespace {

[[noreturn]] void die_of(int signal) noexcept {
  std::signal(signal, SIG_DFL);
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  std::raise(signal);
  ::_exit(128 + signal);
}

void erase_line_and_die(int signal) {
  print_diagnostic(erase_line);
  die_of(signal);
}

}  // namespace

void ignore_write_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void die_of_closed_pipe() noexcept { die_of(SIGPIPE); }

void erase_line_on_interrupt() {
  for (const int signal : {SIGINT, SIGTERM}) {
    // In the background, a signal is meant to stay ignored.
    if (std::signal(signal, erase_line_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

void leave_signals_to_other_threads() noexcept {
  sigset_t ending;
  sigemptyset(&ending);
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) sigaddset(&ending, signal);
  pthread_sigmask(SIG_BLOCK, &ending, nullptr);
}

}  // namespace labyrinth::detail
