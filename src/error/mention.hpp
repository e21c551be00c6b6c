#pragma once

// Messages mention options, which each front end spells its own way: --max-cells, `max_cells`. So a
// message holds a marked mention, and is spelled only where it leaves the library.

#include <string>
#include <string_view>

#include "labyrinth/error.hpp"

namespace labyrinth::detail {

/// A mention of the option with this long name, such as "max-cells", for an error or a warning.
/// `value` is what to give it, as typed in a shell: mention("wall", "0"), mention("free", "'~'").
[[nodiscard]] std::string mention(std::string_view option, std::string_view value = {});

/// How one front end writes a mention. `value` may be empty.
using Spelling = std::string (*)(std::string_view option, std::string_view value);

/// "--wall 0": the spelling of the program, and of the C++ library's own messages.
[[nodiscard]] std::string as_flag(std::string_view option, std::string_view value);

[[nodiscard]] std::string spelled(std::string_view marked, Spelling spelling = as_flag);

struct Wording {
  /// For building one error from another without losing its mentions.
  [[nodiscard]] static const std::string& marked_cause(const Error& error) noexcept {
    return error.marked_cause_;
  }
  /// As what(), with its mentions still marked.
  [[nodiscard]] static std::string marked_message(const Error& error);
};

}  // namespace labyrinth::detail
