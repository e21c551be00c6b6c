#pragma once

// The text of --help, and the parts of it that the manual page shares.

#include <string>

#include "command.hpp"

namespace labyrinth::cli {

/// The program itself, described as a command.
[[nodiscard]] Usage program_overview();

/// What follows a command's name: " MAP --footprint WxH [options]".
[[nodiscard]] std::string synopsis(const Usage& command);
/// "--from PLACE".
[[nodiscard]] std::string label(const Option& option);
/// An option's help, with its choices, limits and default, and whether it repeats.
[[nodiscard]] std::string explanation(const Option& option);

[[nodiscard]] std::string program_help();
[[nodiscard]] std::string command_help(const Usage& command);

}  // namespace labyrinth::cli
