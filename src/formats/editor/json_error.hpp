#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "formats/source.hpp"
#include "text/words.hpp"

namespace labyrinth::detail::editor {

/// The deepest that JSON may nest.
inline constexpr std::size_t max_json_depth = 256;

/// For a parser that stopped after `offset` bytes of `text`.
[[nodiscard]] inline Error json_error(const Source& source, std::string_view text,
                                      std::size_t offset) {
  const std::string_view before = text.substr(0, offset > 0 ? offset - 1 : 0);
  const std::string_view word = text.substr(before.find_last_of(" \t\r\n,:[{") + 1, 20);
  const std::string cause =
      offset > text.size()
          ? "it is cut off"
          : "unexpected " + in_quotes(word.substr(0, word.find_first_of("\r\n", 1)));
  return source.error("this is not valid JSON: " + cause, std::ranges::count(before, '\n') + 1,
                      static_cast<std::int64_t>(before.size() - before.rfind('\n')));
}

[[nodiscard]] inline Error json_too_deep() {
  return {Error::Code::past_limit,
          "the JSON is nested past the limit of " + std::to_string(max_json_depth) + " levels"};
}

}  // namespace labyrinth::detail::editor
