#include "query/config/file.hpp"

#include <algorithm>

#include "text/compose.hpp"
#include "text/escape.hpp"
#include "text/words.hpp"

#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES ::labyrinth::query::max_config_depth
// The parser asserts some things that bad input breaks, and goes on to refuse that input properly.
// Under NDEBUG it would let the compiler assume them.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>

namespace labyrinth::query {
namespace {

using namespace detail;
using Kind = Setting::Kind;

/// As UTF-8, with the line ends that TOML wants.
std::string plain_text(Source& source) {
  source.decode_text();
  const Source::Position start = source.position();
  static_cast<void>(source.rest(max_config_bytes));
  source.seek(start);
  std::string text;
  while (const std::optional<std::string_view> line = source.line()) {
    if (std::ranges::count(*line, '.') > max_config_dots_in_line) {
      throw Error(
          Error::Code::past_limit,
          compose("this line is past the limit of {} dots; break it up", max_config_dots_in_line),
          source.error({}, source.position().line).location());
    }
    text.append(*line) += '\n';
  }
  return text;
}

Setting to_setting(const toml::node& node, const Source& source) {
  const toml::source_position begin = node.source().begin;
  Setting setting{.at = source.error({}, begin.line, begin.column).location()};
  if (const auto* table = node.as_table()) {
    for (const auto& [key, item] : *table)
      setting.items.emplace_back(to_setting(item, source)).key = key.str();
    std::ranges::sort(setting.items, {},
                      [](const Setting& item) { return std::pair(item.at.line, item.at.column); });
  } else if (const auto* list = node.as_array()) {
    setting.kind = Kind::list;
    for (const toml::node& item : *list) setting.items.push_back(to_setting(item, source));
  } else if (const auto* text = node.as_string()) {
    setting.kind = Kind::text;
    setting.text = text->get();
  } else if (const auto* truth = node.as_boolean()) {
    setting.kind = Kind::truth;
    setting.text = compose("{}", truth->get());
  } else if (node.is_number()) {
    setting.kind = Kind::number;
    setting.text = node.is_integer() ? compose("{}", node.as_integer()->get())
                                     : compose("{}", node.as_floating_point()->get());
  } else {
    throw Error(Error::Code::bad_option, "no option takes a date or a time; put text in quotes",
                setting.at);
  }
  return setting;
}

}  // namespace

Setting read_settings(Source& source) try {
  return to_setting(toml::parse(plain_text(source)), source);
} catch (const toml::parse_error& error) {
  const toml::source_position begin = error.source().begin;
  throw Error(Error::Code::bad_option,
              compose("this is not valid TOML: {}", terminal_text(error.description())),
              source.error({}, begin.line, begin.column).location());
}

}  // namespace labyrinth::query
