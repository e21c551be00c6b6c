#pragma once

#include <algorithm>
#include <filesystem>
#include <initializer_list>
#include <string_view>

#include "text/words.hpp"

namespace labyrinth::detail {

/// `extensions` are in lower case, with their dots. The path's own case does not matter.
[[nodiscard]] inline bool has_extension(const std::filesystem::path& path,
                                        std::initializer_list<std::string_view> extensions) {
  return std::ranges::count(extensions, lower_case(path.extension().string())) != 0;
}

}  // namespace labyrinth::detail
