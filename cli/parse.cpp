// The only file that includes CLI11, which is slow to compile.

#include "parse.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "wording.hpp"

namespace labyrinth::cli {
namespace {

std::vector<const Option*> options_of(const Command& command) {
  std::vector<const Option*> options;
  for (const OptionGroup& group : command.groups) {
    for (const Option& option : group.options) options.push_back(&option);
  }
  return options;
}

/// Declaring an option to CLI11 costs time, so one that no word names is left out.
bool mentioned(const Option& option, std::span<const std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return word.substr(0, word.find('=')) == option.name; });
}

/// CLI11 would read "--diagonal=false" as given, and take the "--json" of "--to --json" as a value.
void check_value_presence(const std::vector<const Option*>& options,
                          std::span<const std::string_view> words) {
  const auto find = [&](std::string_view word) {
    const auto found = std::ranges::find(options, word.substr(0, word.find('=')), &Option::name);
    return found == options.end() ? nullptr : *found;
  };
  for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
    const Option* option = find(words[i]);
    if (option == nullptr) continue;
    const bool attached = words[i] != option->name;
    if (option->value.empty()) {
      if (attached) throw UsageError(concat(option->name, " takes no value"));
    } else if (attached ? words[i].size() == option->name.size() + 1
                        : i + 1 == words.size() || find(words[i + 1]) != nullptr) {
      throw UsageError(concat(option->name, " needs a value: ", option->value));
    }
  }
}

/// `words`, with an option's name repeated before each further value that it takes.
std::vector<std::string> spelled_out(const std::vector<const Option*>& options,
                                     std::span<const std::string_view> words) {
  std::vector<std::string> result;
  for (auto word = words.begin(); word != words.end();) {
    const auto option = std::ranges::find(options, *word, &Option::name);
    result.emplace_back(*word++);
    if (option == options.end() || (*option)->takes_also == nullptr || word == words.end())
      continue;
    result.emplace_back(*word++);
    while (word != words.end() && !word->starts_with('-') && (*option)->takes_also(*word)) {
      result.emplace_back((*option)->name);
      result.emplace_back(*word++);
    }
  }
  return result;
}

/// Moves the options into `arguments`, and returns the words that are left.
std::vector<std::string> take_options(const std::vector<const Option*>& options,
                                      std::span<const std::string_view> words,
                                      Arguments& arguments) {
  CLI::App app;
  app.allow_extras()->set_help_flag();
  std::vector<std::pair<const Option*, const CLI::Option*>> declared;
  for (const Option* option : options) {
    if (!mentioned(*option, words)) continue;
    const std::string name(option->name);
    CLI::Option* parsed =
        option->value.empty() ? app.add_flag(name) : app.add_option(name)->allow_extra_args(false);
    declared.emplace_back(option, parsed->take_all());
  }
  std::vector<std::string> stack = spelled_out(options, words);
  std::ranges::reverse(stack);
  try {
    app.parse(std::move(stack));
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
  for (const auto& [option, parsed] : declared) {
    for (const std::string& value : parsed->results()) arguments.add(option->name, value);
  }
  return app.remaining();
}

[[noreturn]] void refuse_option(std::string_view word, const std::vector<const Option*>& options) {
  std::vector<std::string_view> names{"--help"};
  for (const Option* option : options) names.push_back(option->name);
  word = word.substr(0, word.find('='));
  // The Python package's names for the ends, and what other programs call a picture.
  const std::string_view meant = word == "--start"                    ? "--from"
                                 : word == "--goal"                   ? "--to"
                                 : word == "--output" || word == "-o" ? "--picture"
                                                                      : word;
  throw UsageError(concat("unknown option '", word, "'", suggestion(meant, names)));
}

void take_operands(const Command& command, const std::vector<std::string>& words,
                   Arguments& arguments) {
  auto operand = command.operands.begin();
  bool options_ended = false;
  for (const std::string& word : words) {
    if (!options_ended && word == "--") {
      options_ended = true;
      continue;
    }
    if (!options_ended && word.size() > 1 && word.front() == '-') {
      refuse_option(word, options_of(command));
    }
    if (operand == command.operands.end()) {
      const bool digits = word.find_first_not_of("0123456789,") == std::string::npos;
      throw UsageError(
          concat("unexpected argument '", word, "'",
                 digits ? "; a cell follows its option, with no space: --to 4,7" : ""));
    }
    arguments.add(operand->name, word);
    if (!operand->repeats) ++operand;
  }
}

void check_values(const Option& option, const Arguments& arguments) {
  const std::vector<std::string>& values = arguments.texts(option.name);
  if (option.required && values.empty()) {
    const std::string choices = option.choices.empty() ? "" : ": " + either(option.choices);
    throw UsageError(concat(option.name, " is required", choices));
  }
  if (!option.repeats && !option.value.empty() && values.size() > 1) {
    throw UsageError(concat(option.name, " may be given only once"));
  }
  for (const std::string& value : values) {
    if (option.choices.empty() || std::ranges::count(option.choices, value) != 0) continue;
    throw UsageError(
        concat(option.name, " must be ", either(option.choices), ", not '", value, "'"));
  }
}

}  // namespace

bool asks_for_help(std::span<const std::string_view> words) {
  return std::any_of(words.begin(), std::ranges::find(words, "--"),
                     [](std::string_view word) { return word == "--help" || word == "-h"; });
}

Arguments parse(const Command& command, std::span<const std::string_view> words) {
  const std::vector<const Option*> options = options_of(command);
  check_value_presence(options, words);
  Arguments arguments;
  take_operands(command, take_options(options, words, arguments), arguments);
  for (const Option& operand : command.operands) check_values(operand, arguments);
  for (const Option* option : options) check_values(*option, arguments);
  return arguments;
}

}  // namespace labyrinth::cli
