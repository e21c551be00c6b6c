#include "platform/signals.hpp"

#include <mutex>

#include "platform/console.hpp"
#include "platform/windows/handle.hpp"

namespace labyrinth::detail {
namespace {

/// Runs on a thread of its own, so it ends the process before another can draw the line again.
BOOL WINAPI erase_line_and_end(DWORD) {
  print_diagnostic(erase_line);
  return TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

}  // namespace

// Here such writes only ever fail, and no thread is interrupted.
void ignore_write_signals() {}
void leave_signals_to_other_threads() noexcept {}

void die_of_closed_pipe() noexcept {
  // What a shell reports elsewhere.
  constexpr UINT status = 141;
  ExitProcess(status);
}

void erase_line_on_interrupt() {
  static std::once_flag installed;
  std::call_once(installed, [] { SetConsoleCtrlHandler(erase_line_and_end, TRUE); });
}

}  // namespace labyrinth::detail
