#include "parse.hpp"

#include <algorithm>
#include <filesystem>

#include "console.hpp"
#include "platform/paths.hpp"
#include "query/config/config.hpp"
#include "split_words.hpp"

namespace labyrinth::cli {
namespace {

using Words = std::span<const std::string_view>;

/// The option that `word` names, as "--to" or "--to=4,7"; else null.
const Option* option_named(const Usage& command, std::string_view word) {
  if (!word.starts_with("--")) return nullptr;
  const Option* option = command.find(word.substr(2, word.find('=') - 2));
  return option != nullptr && !option->is_operand() ? option : nullptr;
}

/// CLI11 would read "--diagonal=false" as given, and take the "--json" of "--to --json" as a value.
void check_value_presence(const Usage& command, const Option& option, Words words) {
  const bool attached = has(words.front(), '=');
  if (option.type == Type::flag) {
    if (attached) throw usage_error(compose("{} takes no value", mention(option.name)));
    return;
  }
  const std::size_t following = option.arity() - (attached ? 1 : 0);
  const auto is_option = [&](std::string_view word) {
    return option_named(command, word) != nullptr;
  };
  if (words.front().size() == option.name.size() + 3 || words.size() <= following ||
      std::ranges::any_of(words.subspan(1, following), is_option)) {
    throw usage_error(compose("{} needs {}: {}", mention(option.name),
                              option.arity() == 1 ? "a value" : "two values", option.value));
  }
}

/// Lets one --require take several expressions, and still be followed by maps.
bool is_requirement(std::string_view word) {
  std::error_code unknown;
  return !word.starts_with('-') && word.find_first_of("=<>") != std::string_view::npos &&
         !std::filesystem::exists(path_of(word), unknown);
}

/// Moves the options into `arguments`, and returns the words that are left.
std::vector<std::string> take_options(const Usage& command, Words words, Arguments& arguments) {
  // Declaring an option to CLI11 costs time, so one that no word names is left out.
  std::vector<Flag> flags;
  std::vector<std::string> spelled_out;
  bool options_ended = false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    spelled_out.emplace_back(words[i]);
    options_ended = options_ended || words[i] == "--";
    const Option* option = options_ended ? nullptr : option_named(command, words[i]);
    if (option == nullptr) continue;
    check_value_presence(command, *option, words.subspan(i));
    if (std::ranges::count(flags, option->name, &Flag::name) == 0) {
      flags.push_back({option->name, option->arity()});
    }
    if (option->type != Type::requirement || has(words[i], '=')) continue;
    spelled_out.emplace_back(words[++i]);
    while (i + 1 < words.size() && is_requirement(words[i + 1])) {
      spelled_out.push_back(compose("--{}={}", option->name, words[++i]));
    }
  }
  if (flags.empty()) return spelled_out;
  SplitWords split = split_words(flags, std::move(spelled_out));
  for (const auto& [name, values] : split.given) {
    arguments.add(*command.find(name),
                  values.size() == 2 ? Value(list_of({values[0], values[1]})) : Value(values[0]));
  }
  return std::move(split.rest);
}

[[noreturn]] void refuse_option(const Usage& command, std::string_view word) {
  std::vector<std::string> flags{"--help"};
  for (const Option* option : command.options()) flags.push_back(as_flag(option->name, ""));
  const std::vector<std::string_view> names(flags.begin(), flags.end());
  word = word.substr(0, word.find('='));
  // The Python package's names for the ends, and what other programs call a picture.
  const std::string_view meant = word == "--start"                    ? "--from"
                                 : word == "--goal"                   ? "--to"
                                 : word == "--output" || word == "-o" ? "--picture"
                                                                      : word;
  throw usage_error(compose("unknown option {}{}", in_quotes(word), suggestion(meant, names)));
}

void take_operands(const Usage& command, const std::vector<std::string>& words,
                   Arguments& arguments) {
  auto operand = command.operands.begin();
  bool options_ended = false;
  for (const std::string& word : words) {
    if (!options_ended && word == "--") {
      options_ended = true;
      continue;
    }
    if (!options_ended && word.size() > 1 && word.front() == '-') refuse_option(command, word);
    if (operand == command.operands.end()) {
      const bool digits = word.find_first_not_of("0123456789,") == std::string::npos;
      throw usage_error(
          compose("unexpected argument {}{}", in_quotes(word),
                  digits ? "; a cell follows its option, with no space: --to 4,7" : ""));
    }
    arguments.add(*operand, word);
    if (!operand->repeats) ++operand;
  }
}

}  // namespace

bool asks_for_help(Words words) {
  return std::any_of(words.begin(), std::ranges::find(words, "--"),
                     [](std::string_view word) { return word == "--help" || word == "-h"; });
}

Arguments parse(const Usage& command, Words words) {
  Arguments arguments;
  take_operands(command, take_options(command, words, arguments), arguments);
  arguments = with_config(std::move(arguments), command);
  arguments.check(command);
  return arguments;
}

}  // namespace labyrinth::cli
