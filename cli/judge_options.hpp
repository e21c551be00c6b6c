#pragma once

// What the commands judge, verify and generate share.

#include <string_view>
#include <vector>

#include "command.hpp"
#include "judge/case_reader.hpp"

namespace labyrinth::cli {

/// The problem package format's statuses for a validator.
inline constexpr int kattis_accepted = 42;
inline constexpr int kattis_rejected = 43;

[[nodiscard]] std::vector<std::string_view> problem_names();
[[nodiscard]] Option problem_operand();
[[nodiscard]] judge::Problem problem_of(const Arguments& arguments);
[[nodiscard]] judge::Options judge_options(const Arguments& arguments);

}  // namespace labyrinth::cli
