#include "query/config/config.hpp"

#include <algorithm>

#include "error/mention.hpp"
#include "platform/paths.hpp"
#include "query/config/file.hpp"
#include "query/question.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::query {
namespace {

using namespace detail;
using Kind = Setting::Kind;

Error fault(const Setting& setting, const std::string& cause) {
  return {Error::Code::bad_option, cause, setting.at};
}

bool is_section(const Setting& setting) {
  return setting.kind == Kind::table &&
         (setting.key == "check" ||
          std::ranges::count(questions(), setting.key, &QuestionEntry::name) != 0);
}

/// Python's spelling, with underscores, serves too.
std::string long_name(const Setting& setting) {
  std::string name = setting.key;
  std::ranges::replace(name, '_', '-');
  return name;
}

Error unknown(const Setting& setting) {
  std::vector<std::string_view> names{"check"};
  for (const QuestionEntry& entry : questions()) names.push_back(entry.name);
  for (const OptionGroup& group : option_groups()) {
    for (const Option& option : group.options) names.push_back(option.name);
  }
  const std::string_view meant = setting.key == "start"  ? "from"
                                 : setting.key == "goal" ? "to"
                                                         : std::string_view(setting.key);
  const bool command = std::ranges::count(questions(), setting.key, &QuestionEntry::name) != 0 ||
                       setting.key == "check";
  return fault(setting, compose("there is no option {}{}", in_quotes(setting.key),
                                command ? "; a command's own options go under its name in brackets"
                                        : suggestion(meant, names)));
}

/// Whether the option has a part in the legend, which every command must read alike.
bool shapes_the_map(const Option& option) {
  return option.type == Type::cells || option.name == "weighted" || option.name == "arrows";
}

/// Two coordinates, such as [4, 7].
bool is_cell(const Setting& setting) {
  const auto is_number = [](const Setting& item) { return item.kind == Kind::number; };
  return setting.kind == Kind::list && setting.items.size() == 2 &&
         std::ranges::all_of(setting.items, is_number);
}

class Configurer {
 public:
  Configurer(const std::filesystem::path& file, const Usage& usage)
      : folder_(file.parent_path()), usage_(usage) {}

  Arguments read(const Setting& file) && {
    for (const Setting& setting : file.items) {
      if (!is_section(setting)) take(setting);
    }
    for (const Setting& section : file.items) {
      if (is_section(section)) take_section(section);
    }
    arguments_.mark_as_configured();
    return std::move(arguments_);
  }

 private:
  void take_section(const Setting& section) {
    arguments_.mark_as_configured();
    for (const Setting& setting : section.items) {
      const Option* option = find_option(long_name(setting));
      if (option == nullptr) throw unknown(setting);
      if (section.key != usage_.name) continue;
      if (usage_.find(option->name) == nullptr)
        throw fault(setting, compose("{} has no option {}", usage_.name, in_quotes(setting.key)));
      take(setting);
    }
  }

  void take(const Setting& setting) {
    const Option* known = find_option(long_name(setting));
    if (known == nullptr) throw unknown(setting);
    if (known->name == "config") throw fault(setting, "one file of options cannot name another");
    const Option* option = usage_.find(known->name);
    if (option == nullptr && !shapes_the_map(*known)) return;
    try {
      add_uses(option != nullptr ? *option : *known, setting);
    } catch (const Error& error) {
      if (error.location().line != 0) throw;
      throw Error(error.code(), Wording::marked_cause(error), setting.at);
    }
  }

  void add_uses(const Option& option, const Setting& setting) {
    if (option.type == Type::flag) {
      if (setting.kind != Kind::truth)
        throw fault(setting, compose("{} must be true or false", option.name));
      setting.text == "true" ? arguments_.add(option, true) : arguments_.remove(option.name);
    } else if (option.arity() == 2) {
      add_pairs(option, setting);
    } else if (option.repeats && setting.kind == Kind::list &&
               !(option.type == Type::place && is_cell(setting))) {
      for (const Setting& item : setting.items)
        arguments_.add(option, as_typed(item, option, option.type));
    } else {
      arguments_.add(option, as_typed(setting, option, option.type));
    }
  }

  /// From a table, a list of pairs, or one pair.
  void add_pairs(const Option& option, const Setting& setting) {
    const auto add = [&](const Setting& first, const Setting& second) {
      arguments_.add(option, list_of({as_typed(first, option, option.type),
                                      as_typed(second, option, option.second)}));
    };
    const auto add_pair = [&](const Setting& pair) {
      if (pair.kind != Kind::list || pair.items.size() != 2)
        throw fault(pair,
                    compose("{} takes a table, or a list of pairs: {}", option.name, option.value));
      add(pair.items[0], pair.items[1]);
    };
    if (setting.kind == Kind::table) {
      for (const Setting& item : setting.items)
        add({.kind = Kind::text, .text = item.key, .at = item.at}, item);
    } else if (setting.kind == Kind::list &&
               std::ranges::none_of(setting.items, &Setting::is_plain)) {
      std::ranges::for_each(setting.items, add_pair);
    } else {
      add_pair(setting);
    }
  }

  /// A list becomes one word: [1, 5] is "1,5", or for a size "1x5".
  [[nodiscard]] std::string as_typed(const Setting& setting, const Option& option,
                                     Type type) const {
    std::vector<std::string_view> words;
    for (const Setting& item :
         setting.kind == Kind::list ? std::span(setting.items) : std::span(&setting, 1)) {
      if (!item.is_plain() || item.kind == Kind::truth)
        throw fault(item, compose("{} takes text or numbers: {}", option.name, option.value));
      words.emplace_back(item.text);
    }
    const auto is_form = [](std::string_view word) { return word.size() > 1 && has(word, ':'); };
    if (words.size() > 1 &&
        (type == Type::path || (type == Type::cells && std::ranges::any_of(words, is_form))))
      throw fault(setting, compose("{} takes one value here, not a list", option.name));
    const std::string text = join(words, type == Type::size ? "x" : ",");
    if (has(text, '\0')) throw fault(setting, "text cannot hold a null character");
    if (type == Type::path) return beside_file(text);
    constexpr std::string_view prefix = "file:";
    return type == Type::cells && text.starts_with(prefix)
               ? compose("{}{}", prefix, beside_file(text.substr(prefix.size())))
               : text;
  }

  [[nodiscard]] std::string beside_file(const std::string& path) const {
    return path.empty() || path == "-" ? path : (folder_ / path_of(path)).string();
  }

  std::filesystem::path folder_;
  const Usage& usage_;
  Arguments arguments_;
};

}  // namespace

Arguments with_config(Arguments typed, const Usage& usage) {
  const std::optional<std::string> path = typed.text("config");
  if (!path) return typed;
  if (*path == "-" && std::ranges::count(typed.texts("MAP"), "-") != 0)
    throw usage_error("standard input can be read only once");
  Source source(path_of(*path));
  Arguments arguments = Configurer(source.path(), usage).read(read_settings(source));
  for (const auto& [option, value] : typed.given()) arguments.add(*option, value);
  return arguments;
}

Arguments parse_config(std::string_view content, const std::filesystem::path& name,
                       const Usage& usage) {
  Source source(content, name);
  return Configurer(name, usage).read(read_settings(source));
}

}  // namespace labyrinth::query
