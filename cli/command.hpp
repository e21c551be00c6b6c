#pragma once

// The program's commands. The query layer says what each takes; these say what it prints.

#include <functional>
#include <string_view>
#include <vector>

#include "query/arguments.hpp"

namespace labyrinth::query {
struct Question;
}

namespace labyrinth::cli {

using namespace query;

inline constexpr int exit_answered = 0;
inline constexpr int exit_none = 1;
inline constexpr int exit_bad_input = 2;
/// What `verify` gives in its place, as a testlib checker does.
inline constexpr int exit_jury_failure = 3;

struct Command {
  const Usage& usage;
  /// Returns the exit status. Whatever it throws is printed as an error.
  std::function<int(const Arguments&)> run;
  int error_status = exit_bad_input;
};

/// Throws Error, with a suggestion, if there is none.
[[nodiscard]] Command find_command(std::string_view name);
/// Every command, in the order that help lists them.
[[nodiscard]] std::vector<const Usage*> all_usages();

[[nodiscard]] int run_question(const Question& question, const Arguments& arguments);
[[nodiscard]] int run_check(const Arguments& arguments);
[[nodiscard]] int run_judge(const Arguments& arguments);
[[nodiscard]] int run_verify(const Arguments& arguments);
[[nodiscard]] int run_generate(const Arguments& arguments);
[[nodiscard]] int run_completions(const Arguments& arguments);
[[nodiscard]] int run_manual(const Arguments& arguments);

[[nodiscard]] const Usage& completions_usage();
[[nodiscard]] const Usage& manual_usage();

}  // namespace labyrinth::cli
