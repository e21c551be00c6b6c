#include "formats/values.hpp"

#include <algorithm>

#include "error/mention.hpp"
#include "labyrinth/error.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

std::optional<std::pair<double, double>> to_range(std::string_view item) {
  if (const std::optional<double> number = to_number(item)) return std::pair(*number, *number);
  const std::size_t dash = item.find('-', 1);
  if (dash == std::string_view::npos) return std::nullopt;
  const std::optional<double> low = to_number(item.substr(0, dash));
  const std::optional<double> high = to_number(item.substr(dash + 1));
  if (!low || !high) return std::nullopt;
  return std::pair(std::min(*low, *high), std::max(*low, *high));
}

}  // namespace

ValueList::ValueList(std::string_view text) {
  for (const std::string_view item : split(text, ", ", text.size())) {
    if (const auto range = to_range(item)) {
      ranges_.push_back(*range);
    } else {
      words_.emplace_back(item);
    }
  }
}

bool ValueList::contains(double number) const {
  return std::ranges::any_of(
      ranges_, [&](const auto& range) { return range.first <= number && number <= range.second; });
}

bool ValueList::contains(std::string_view word) const {
  // "#X" also names '#' and 'X', as it does for a text grid.
  return std::ranges::any_of(words_, [&](const std::string& listed) {
    return listed == word || (word.size() == 1 && has(listed, word));
  });
}

ValueLegend::ValueLegend(const LoadOptions& options) {
  if (options.wall) wall_.emplace(*options.wall);
  if (options.free) free_.emplace(*options.free);
}

void ValueLegend::require_numbers(std::string_view meaning) const {
  for (const auto* list : {&wall_, &free_}) {
    if (!*list || (*list)->words().empty()) continue;
    throw Error(compose("for this map {} and {} take {} and ranges, such as 0,5-9, not {}",
                        mention("wall"), mention("free"), meaning,
                        in_quotes((*list)->words().front())));
  }
}

std::string ValueLegend::undecided(std::string_view value) {
  return compose("{} must be in exactly one of {} and {}", value, mention("wall"), mention("free"));
}

}  // namespace labyrinth::detail
