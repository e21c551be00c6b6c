#include "map/triggers.hpp"

#include <set>

#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

/// From "3,4" or "1,2:3,4", as the readers write a reference.
std::optional<std::pair<Cell, Cell>> to_corners(std::string_view place) {
  std::vector<int> numbers;
  for (const std::string_view word : split(place, ",:", 5)) {
    const std::optional<std::int64_t> number = to_integer(trim(word));
    if (!number || *number < 0 || *number > max_side) return std::nullopt;
    numbers.push_back(static_cast<int>(*number));
  }
  if (numbers.size() != 2 && numbers.size() != 4) return std::nullopt;
  return std::pair(Cell{numbers[0], numbers[1]}, Cell{numbers[numbers.size() - 2], numbers.back()});
}

}  // namespace

std::optional<std::string_view> via_names(std::string_view text) {
  constexpr std::string_view prefix = "via:";
  return text.starts_with(prefix) ? std::optional(text.substr(prefix.size())) : std::nullopt;
}

Triggers::Triggers(const Map& map, std::string_view names) {
  for (const std::string_view name : split(names, ",")) {
    const std::string wanted = lower_case(trim(name));
    bool used = false;
    for (const Marker& marker : map.markers) {
      for (const Property& property : marker.properties) {
        const auto* text = std::get_if<std::string>(&property.value);
        if (text == nullptr || lower_case(property.name) != wanted) continue;
        for (const std::string_view place : split(*text, ";", text->size())) {
          const std::optional<Corners> corners = to_corners(place);
          if (corners) referrers_[*corners].push_back(&marker);
          used = used || corners.has_value();
        }
      }
    }
    if (!used) unused_.emplace_back(trim(name));
  }
}

std::vector<const Marker*> Triggers::of(Rect area) const {
  std::vector<const Marker*> triggers;
  std::set<Corners> seen = {{area.first, area.last}};
  for (std::vector<Corners> waiting(seen.begin(), seen.end()); !waiting.empty();) {
    const auto referrers = referrers_.find(waiting.back());
    waiting.pop_back();
    if (referrers == referrers_.end()) continue;
    for (const Marker* marker : referrers->second) {
      const Corners own{marker->area.first, marker->area.last};
      if (!seen.insert(own).second) continue;
      if (referrers_.contains(own)) {
        waiting.push_back(own);
      } else {
        triggers.push_back(marker);
      }
    }
  }
  return triggers;
}

}  // namespace labyrinth::detail
