#pragma once

// Ctrl-C ends the program at once, whatever it is doing. That leaves no partial file, because
// every file is written through OutputFile.

namespace labyrinth::detail {

/// Unwinds to main, which then dies of a closed pipe, as the calling shell expects.
struct ReaderGone {};

/// Turns a closed pipe, and a file past `ulimit -f`, into writes that fail.
void ignore_write_signals();

[[noreturn]] void die_of_closed_pipe() noexcept;

/// Makes the signals that end the program erase the progress line first.
void erase_line_on_interrupt();

/// Keeps the signals that end the program from the calling thread.
void leave_signals_to_other_threads() noexcept;

}  // namespace labyrinth::detail
