#pragma once

// The description of options and commands. The parser, help, the completions, the manual page and
// every binding read these; option_table.cpp holds the options themselves.

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

namespace labyrinth::query {

enum class Type {
  flag,
  whole,    ///< From `least` to `most`.
  share,    ///< From 0 to 1.
  measure,  ///< A number above 0 in any unit, which may be written "m".
  length,   ///< In cells, or as metres such as "0.3m"; see Subject::length.
  size,     ///< "WxH", or one number for a square.
  bytes,    ///< Such as "512M".
  word,     ///< One of `choices`.
  text,     ///< Any text; `choices` are only suggestions.
  values,   ///< Characters, or numbers and ranges.
  path,
  place,
  requirement,
  cells,  ///< Text or a mask; see cells_of.
  cost,   ///< Any number, infinity included, or "own".
};

/// The enumerator's name.
[[nodiscard]] const char* name_of(Type type);

/// An option such as "max-cells", or an operand such as "MAP".
struct Option {
  std::string_view name;
  Type type = Type::flag;
  /// What help calls the value; empty for a flag, and for an operand.
  std::string_view value{};
  std::string_view help{};
  /// The default, as it would be typed; empty for none.
  std::string_view fallback{};
  std::int64_t least = 0;
  std::int64_t most = std::numeric_limits<int>::max();
  std::vector<std::string_view> (*choices)() = nullptr;
  bool repeats = false;
  /// The type of a second value, if it takes two.
  Type second = Type::flag;
  /// It concerns the program's own input or output, so the bindings leave it out.
  bool program_only = false;
  /// Only a reader can obey it, so it comes too late for a map that has been read.
  bool reader_only = false;
  /// A Type::whole or Type::size that may be in metres instead; see Subject::whole_length and size.
  bool takes_metres = false;

  /// How many values one use of it takes. Two are given as a list.
  [[nodiscard]] int arity() const { return type == Type::flag ? 0 : second == Type::flag ? 1 : 2; }
  [[nodiscard]] bool is_operand() const { return name.front() < 'a'; }
};

struct OptionGroup {
  std::string_view id;
  /// Groups that follow each other under one title are shown as one.
  std::string_view title;
  std::span<const Option> options;
  /// Whether `check` takes it on behalf of a question that does.
  bool checkable = true;
};

[[nodiscard]] std::span<const OptionGroup> option_groups();
[[nodiscard]] const OptionGroup& option_group(std::string_view id);

/// The first option of this name in any group, or null.
[[nodiscard]] const Option* find_option(std::string_view name);

struct Example {
  std::string_view purpose;
  /// The words after "labyrinth".
  std::string_view words;
};

/// How a command is called.
struct Usage {
  std::string_view name;
  /// One line, with no full stop.
  std::string_view summary;
  /// Paragraphs, each on one line.
  std::string_view description{};
  std::vector<Option> operands{};
  /// By their ids.
  std::vector<std::string_view> groups{};
  /// The operands and options that must be given.
  std::vector<std::string_view> required{};
  std::vector<Example> examples{};
  std::string_view exit_statuses = "0 answered; 1 the answer is \"none\"; 2 bad input or usage.";

  [[nodiscard]] std::vector<const Option*> options() const;
  /// An option or an operand; null if the command has none of that name.
  [[nodiscard]] const Option* find(std::string_view option) const;
  [[nodiscard]] bool is_required(const Option& option) const;
};

}  // namespace labyrinth::query
