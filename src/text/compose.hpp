#pragma once

// Messages, through fmt. Only compose.cpp compiles its formatting code, which is slow to build.

// Its assertions would need a function that is not compiled here.
#define FMT_ASSERT(condition, message) static_cast<void>(0)
#include <fmt/core.h>

#include <string>

namespace labyrinth::detail {

[[nodiscard]] std::string compose_from(fmt::string_view pattern, fmt::format_args values);

/// As fmt::format, for text and numbers: compose("{} by {}", width, height).
template <class... Values>
[[nodiscard]] std::string compose(fmt::format_string<const Values&...> pattern,
                                  const Values&... values) {
  return compose_from(pattern, fmt::make_format_args(values...));
}

}  // namespace labyrinth::detail
