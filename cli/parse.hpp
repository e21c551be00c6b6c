#pragma once

#include <span>
#include <string_view>

#include "command.hpp"

namespace labyrinth::cli {

/// Reads the words after a command's name. Throws UsageError. If "--help" is among the result,
/// nothing else has been checked.
[[nodiscard]] Arguments parse(const Command& command, std::span<const std::string_view> words);

}  // namespace labyrinth::cli
