#pragma once

// Each of these is defined in NAME_command.cpp, and listed in commands.cpp.

#include "command.hpp"

namespace labyrinth::cli {

[[nodiscard]] Command route_command();
[[nodiscard]] Command distance_command();
[[nodiscard]] Command clearance_command();
[[nodiscard]] Command block_command();
[[nodiscard]] Command placements_command();
[[nodiscard]] Command cut_command();
[[nodiscard]] Command walls_command();
[[nodiscard]] Command show_command();
[[nodiscard]] Command check_command();
[[nodiscard]] Command judge_command();
[[nodiscard]] Command verify_command();
[[nodiscard]] Command generate_command();
[[nodiscard]] Command completions_command();
[[nodiscard]] Command manual_command();

}  // namespace labyrinth::cli
