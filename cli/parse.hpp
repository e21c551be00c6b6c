#pragma once

#include <span>
#include <string_view>

#include "command.hpp"

namespace labyrinth::cli {

[[nodiscard]] bool asks_for_help(std::span<const std::string_view> words);

/// Reads the words after a command's name. Throws Error.
[[nodiscard]] Arguments parse(const Usage& command, std::span<const std::string_view> words);

}  // namespace labyrinth::cli
