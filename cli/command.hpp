#pragma once

// A command is plain data and a function. The parser, --help, the shell completions and the manual
// page are all made from that data.

#include <span>
#include <string_view>
#include <vector>

#include "arguments.hpp"

namespace labyrinth::cli {

inline constexpr int exit_answered = 0;
inline constexpr int exit_none = 1;
inline constexpr int exit_bad_input = 2;

/// An option such as "--from", or an operand such as "MAP".
struct Option {
  std::string_view name;
  /// What help calls an option's value; empty for a flag, and for an operand. A shell completes
  /// file names for FILE, DIR and every operand with no choices.
  std::string_view value{};
  std::string_view help{};
  /// When not empty, any other value is refused.
  std::vector<std::string_view> choices{};
  bool required = false;
  bool repeats = false;
  /// Which of the words that follow an option's value are further values.
  bool (*takes_also)(std::string_view word) = nullptr;
};

struct OptionGroup {
  std::string_view title;
  std::vector<Option> options;
};

struct Example {
  std::string_view purpose;
  /// The words after "labyrinth".
  std::string_view words;
};

struct Command {
  /// One line, with no full stop.
  std::string_view summary;
  /// Paragraphs, each on one line.
  std::string_view description{};
  std::vector<Option> operands{};
  std::vector<OptionGroup> groups{};
  std::vector<Example> examples{};
  std::string_view exit_statuses = "0 answered; 1 the answer is \"none\"; 2 bad input or usage.";
  /// Returns the exit status. Whatever it throws is printed as an error.
  int (*run)(const Arguments& arguments) = nullptr;
  /// The exit status after an error, in place of exit_bad_input. It is given the words after the
  /// command's name, since they may not have parsed.
  int (*error_status)(std::span<const std::string_view> words) = nullptr;
};

struct CommandEntry {
  std::string_view name;
  /// Called only for the command that is needed.
  Command (*define)();
};

/// Every command, in the order that help lists them.
[[nodiscard]] std::span<const CommandEntry> commands();

}  // namespace labyrinth::cli
