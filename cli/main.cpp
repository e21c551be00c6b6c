#include <algorithm>
#include <exception>
#include <optional>
#include <vector>

#include "command.hpp"
#include "heap.hpp"
#include "help.hpp"
#include "labyrinth/version.hpp"
#include "parse.hpp"
#include "signals.hpp"
#include "streams.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

using Words = std::span<const std::string_view>;

const CommandEntry& find_command(std::string_view name) {
  const auto found = std::ranges::find(commands(), name, &CommandEntry::name);
  if (found != commands().end()) return *found;
  if (name.find_first_of("./") != std::string_view::npos) {
    throw UsageError(concat("a command comes first, as in 'labyrinth route ", name, "'"));
  }
  std::vector<std::string_view> names{"--help", "--version"};
  for (const CommandEntry& entry : commands()) names.push_back(entry.name);
  throw UsageError(concat("unknown command '", name, "'", suggestion(name, names)));
}

/// Runs `action`, and prints what it throws. Empty after an error.
template <class Action>
std::optional<int> attempt(std::string_view command_name, const Action& action) {
  try {
    return action();
  } catch (const UsageError& error) {
    print_error(error.what());
    print_diagnostic(
        concat("Try 'labyrinth ", command_name, command_name.empty() ? "" : " ", "--help'.\n"));
  } catch (const std::exception& error) {
    print_error(describe(error));
  }
  return std::nullopt;
}

int run_command(const CommandEntry& entry, Words words) {
  const Command command = entry.define();
  const std::optional<int> status = attempt(entry.name, [&] {
    if (!asks_for_help(words)) return command.run(parse(command, words));
    print(command_help(entry));
    return exit_answered;
  });
  if (status) return *status;
  return command.error_status != nullptr ? command.error_status(words) : exit_bad_input;
}

int run_program(Words words) {
  if (words.empty()) {
    print_diagnostic(program_help());
    return exit_bad_input;
  }
  const std::string_view first = words.front();
  if (first == "--version") {
    print(concat("labyrinth ", version(), " (", simd_backend(), ")\n"));
  } else if (first == "--help" || first == "-h" || first == "help") {
    print(words.size() > 1 ? command_help(find_command(words[1])) : program_help());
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
  const std::vector<std::string_view> words(values + std::min(count, 1), values + count);
  try {
    return attempt("", [&] { return run_program(words); }).value_or(exit_bad_input);
  } catch (const Stopped& stopped) {
    die_of(stopped.signal);
  }
}
