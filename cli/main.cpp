#include <exception>
#include <string>
#include <vector>

#include "console.hpp"
#include "help.hpp"
#include "labyrinth/version.hpp"
#include "parse.hpp"
#include "platform/heap.hpp"
#include "platform/signals.hpp"

namespace labyrinth::cli {
namespace {

using Words = std::span<const std::string_view>;

/// Runs `action`, and prints what it throws.
template <class Action>
int attempt(std::string_view command_name, int error_status, const Action& action) try {
  return action();
} catch (const std::exception& error) {
  print_error(marked_message(error));
  const auto* own = dynamic_cast<const Error*>(&error);
  if (own != nullptr && own->code() == Error::Code::bad_option) {
    print_diagnostic(
        compose("Try 'labyrinth {}{}--help'.\n", command_name, command_name.empty() ? "" : " "));
  }
  return error_status;
}

int run_command(const Command& command, Words words) {
  return attempt(command.usage.name, command.error_status, [&] {
    if (!asks_for_help(words)) return command.run(parse(command.usage, words));
    print(command_help(command.usage));
    return exit_answered;
  });
}

int run_program(Words words) {
  if (words.empty()) {
    print_diagnostic(program_help());
    return exit_bad_input;
  }
  const std::string_view first = words.front();
  if (first == "--version") {
    print(compose("labyrinth {} ({})\n", version(), simd_backend()));
  } else if (first == "--help" || first == "-h" || first == "help") {
    print(words.size() > 1 ? command_help(find_command(words[1]).usage) : program_help());
  } else {
    return run_command(find_command(first), words.subspan(1));
  }
  return exit_answered;
}

}  // namespace
}  // namespace labyrinth::cli

int main(int count, char** values) {  // NOLINT(bugprone-exception-escape): attempt() catches.
  using namespace labyrinth::cli;
  put_heap_on_huge_pages();
  ignore_write_signals();
  const std::vector<std::string> given = command_words(count, values);
  const std::vector<std::string_view> words(given.begin(), given.end());
  try {
    return attempt("", exit_bad_input, [&] { return run_program(words); });
  } catch (const ReaderGone&) {
    die_of_closed_pipe();
  }
}
