#include "map/legend.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "error/mention.hpp"
#include "map/form.hpp"
#include "map/pricing.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

std::optional<double> to_bound(std::string_view text) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  const std::string word =
      lower_case(text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0));
  if (word == "inf" || word == "infinity") return text.starts_with('-') ? -infinity : infinity;
  return to_number(text);
}

std::optional<std::pair<double, double>> to_range(std::string_view item) {
  if (const std::optional<double> number = to_bound(item)) return std::pair(*number, *number);
  // An exponent's sign is not the range's dash.
  std::size_t dash = item.find('-', 1);
  if (dash != std::string_view::npos && has("eE", item[dash - 1])) dash = item.find('-', dash + 1);
  if (dash == std::string_view::npos) return std::nullopt;
  const std::optional<double> low = to_bound(item.substr(0, dash));
  const std::optional<double> high = to_bound(item.substr(dash + 1));
  if (!low || !high) return std::nullopt;
  return std::pair(std::min(*low, *high), std::max(*low, *high));
}

template <class Value>
bool any_contains(const std::vector<ValueList>& lists, Value value) {
  return std::ranges::any_of(lists, [&](const ValueList& list) { return list.contains(value); });
}

}  // namespace

ValueList::ValueList(std::string_view text) {
  for (const std::string_view item : split(text, ", ", text.size())) {
    if (const auto range = to_range(item)) {
      ranges_.push_back(*range);
    } else if (const std::string word = lower_case(item); word == "nan" || word == "nodata") {
      nan_ = true;
    } else {
      words_.emplace_back(item);
    }
  }
  // In a list of numbers and ranges, such as "1,5-9", the commas and dashes are no symbols.
  if (words_.empty() && (has(text, ',') || has(text, '-')) && is_digit(text.front())) {
    for (char digit = '0'; digit <= '9'; ++digit) {
      if (contains(static_cast<double>(digit - '0')) || has(text, digit))
        characters_ += static_cast<char32_t>(digit);
    }
  } else {
    while (!text.empty()) characters_ += take_character(text);
  }
}

bool ValueList::contains(double number) const {
  if (std::isnan(number)) return nan_;
  return std::ranges::any_of(
      ranges_, [&](const auto& range) { return range.first <= number && number <= range.second; });
}

bool ValueList::contains(std::string_view word) const {
  // "#X" also names '#' and 'X', as it does for a text grid.
  return std::ranges::any_of(words_, [&](const std::string& listed) {
    return listed == word || (word.size() == 1 && has(listed, word));
  });
}

bool ValueList::contains(char32_t character) const {
  return characters_.find(character) != std::u32string::npos;
}

bool ValueList::contains(double value, const Layer& layer, Notation notation) const {
  if (notation == Notation::characters)
    return value >= 0 && value <= 0x10FFFF && contains(static_cast<char32_t>(value));
  if (notation == Notation::numbers && !std::isnan(value)) return contains(value);
  const std::string* name = layer.name_of(value);
  if (name != nullptr && contains(std::string_view(*name))) return true;
  return (name == nullptr || !std::isnan(value)) && contains(value);
}

ValueLegend::ValueLegend(const LoadOptions& options) : weighted_(options.weighted) {
  if (options.wall) wall_.emplace(*options.wall);
  if (options.free) free_.emplace(*options.free);
  named_ = named_values(options);
}

std::vector<ValueList> named_values(const LoadOptions& options) {
  std::vector<ValueList> lists;
  for (const Cells& cells : named_cells(options)) {
    if (is_list_of_values(cells)) lists.emplace_back(cells.text());
  }
  return lists;
}

void ValueLegend::require_numbers(std::string_view meaning) const {
  for (const auto* list : {&wall_, &free_}) {
    if (!*list || (*list)->words().empty()) continue;
    throw Error(compose("for this map {} and {} take {} and ranges, such as 0,5-9, not {}",
                        mention("wall"), mention("free"), meaning,
                        in_quotes((*list)->words().front())));
  }
}

bool ValueLegend::is_named(double number) const {
  return weighted_ || any_contains(named_, number);
}

bool ValueLegend::is_named(std::string_view word) const { return any_contains(named_, word); }

bool ValueLegend::is_named(char32_t character) const {
  return (weighted_ && character >= '0' && character <= '9') || any_contains(named_, character);
}

std::string ValueLegend::undecided(std::string_view value) {
  return compose("{} must be in exactly one of {} and {}", value, mention("wall"), mention("free"));
}

}  // namespace labyrinth::detail
