#pragma once

#include "arguments.hpp"

namespace labyrinth::cli {

/// The whole of `route --scenarios`. Returns the exit status.
[[nodiscard]] int run_scenarios(const Arguments& arguments);

}  // namespace labyrinth::cli
