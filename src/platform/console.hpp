#pragma once

// Standard output and standard error. Nothing here is buffered, so write in large pieces.

#include <string_view>

#include "labyrinth/geometry.hpp"

namespace labyrinth::detail {

inline constexpr std::string_view erase_line = "\r\x1b[K";

/// Writes all of `text` to standard output. Throws Error when the disk is full, and Stopped when
/// the reader has gone.
void print(std::string_view text);

/// Writes `text` to standard error as it is. A failure there has nowhere to be reported.
void print_diagnostic(std::string_view text) noexcept;

/// Empty when the variable is not set.
[[nodiscard]] std::string_view environment(const char* name);

enum class Stream { output, diagnostics };

/// True for a terminal that understands escape codes.
[[nodiscard]] bool is_terminal(Stream stream);
/// In characters; 0 by 0 when there is no terminal.
[[nodiscard]] Size terminal_size(Stream stream);

}  // namespace labyrinth::detail
