#pragma once

// Each of these is defined in NAME_command.cpp, and listed in commands.cpp.

#include "command.hpp"

namespace labyrinth::cli {

[[nodiscard]] Command judge_command();
[[nodiscard]] Command verify_command();
[[nodiscard]] Command generate_command();
[[nodiscard]] Command completions_command();
[[nodiscard]] Command manual_command();

}  // namespace labyrinth::cli
