#pragma once

// Standard output and standard error. Nothing here is buffered, so write in large pieces.

#include <exception>
#include <string>
#include <string_view>

namespace labyrinth::cli {

inline constexpr std::string_view erase_line = "\r\x1b[K";

/// Writes all of `text` to standard output. Throws Error when the disk is full, and Stopped when
/// the reader has gone.
void print(std::string_view text);

/// Writes `text` to standard error as it is. A failure there has nowhere to be reported.
void print_diagnostic(std::string_view text) noexcept;

/// Writes one line, "labyrinth: warning: ..." or "labyrinth: error: ...", with any control
/// characters in `message` made visible.
void warn(std::string_view message);
void print_error(std::string_view message);

/// what(), or better words for an exception that has none of its own.
[[nodiscard]] std::string describe(const std::exception& error);

}  // namespace labyrinth::cli
