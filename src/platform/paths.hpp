#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace labyrinth::detail {

/// The path that UTF-8 text names. On Windows, a path made from plain text would read it in some
/// other encoding. Elsewhere the bytes are kept, whatever they are.
[[nodiscard]] inline std::filesystem::path path_of(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

}  // namespace labyrinth::detail
