#pragma once

// Standard output and error, and the command line. Nothing is buffered, so write in large pieces.

#include <string>
#include <string_view>
#include <vector>

#include "labyrinth/geometry.hpp"

namespace labyrinth::detail {

inline constexpr std::string_view erase_line = "\r\x1b[K";

/// Writes all of `text` to standard output. Throws Error when the disk is full, and ReaderGone when
/// the reader has gone.
void print(std::string_view text);

/// Writes `text` to standard error as it is. A failure there has nowhere to be reported.
void print_diagnostic(std::string_view text) noexcept;

/// Empty when the variable is not set.
[[nodiscard]] std::string_view environment(const char* name);

enum class Stream { output, diagnostics };

/// Writes all of `text`, which is UTF-8. Returns 0, or the error number.
int write_stream(Stream stream, std::string_view text) noexcept;

/// True for a terminal that understands escape codes.
[[nodiscard]] bool is_terminal(Stream stream);
/// In characters; 0 by 0 when there is no terminal.
[[nodiscard]] Size terminal_size(Stream stream);

/// main's arguments after the program's name. On Windows they are made UTF-8.
[[nodiscard]] std::vector<std::string> command_words(int count, char** values);

}  // namespace labyrinth::detail
