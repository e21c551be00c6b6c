// Places that have names: markers, patterns of them, and the symbols of a text grid.

#include <algorithm>

#include "map/cell_sets.hpp"
#include "map/contents.hpp"
#include "map/form.hpp"
#include "map/places/places.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

/// '*' stands for any characters, and '?' for one.
bool fits(std::string_view name, std::string_view pattern) {
  std::optional<std::string_view> after_star;
  std::string_view retry;
  while (!name.empty()) {
    if (pattern.starts_with('*')) {
      after_star = pattern = pattern.substr(1);
      retry = name;
      continue;
    }
    if (!pattern.empty()) {
      const char32_t wanted = take_character(pattern);
      if (take_character(name) == wanted || wanted == '?') continue;
    }
    if (!after_star) return false;
    static_cast<void>(take_character(retry));
    name = retry;
    pattern = *after_star;
  }
  return pattern.find_first_not_of('*') == std::string_view::npos;
}

/// The layer of a text grid that holds this one symbol, if there is one.
const Values* holder_of_symbol(const Map& map, std::string_view text) {
  const Contents* contents = map.contents.get();
  if (contents == nullptr || contents->notation != Notation::characters ||
      contents->layers.empty() || !is_one_character(text))
    return nullptr;
  const Values& values = contents->layers.front().values;
  return values.has_cells() && std::ranges::count(values.kinds(), take_character(text)) > 0
             ? &values
             : nullptr;
}

}  // namespace

std::vector<const Marker*> markers_called(const Map& map, std::string_view text) {
  std::vector<const Marker*> found;
  const auto find = [&](const auto& test) {
    for (const Marker& marker : map.markers) {
      if (test(marker)) found.push_back(&marker);
    }
    return !found.empty();
  };
  if (text.empty()) return found;
  const std::string lower = lower_case(text);
  for (const bool exact : {true, false}) {
    for (const auto field : {&Marker::name, &Marker::class_name}) {
      const auto is_called = [&](const Marker& marker) {
        return exact ? marker.*field == text
                     : text.size() > 1 && lower_case(marker.*field) == lower;
      };
      if (find(is_called)) return found;
    }
  }
  if ((!has(text, '*') && !has(text, '?')) || holder_of_symbol(map, text) != nullptr) return found;
  for (const bool exact : {true, false}) {
    const auto name_fits = [&](const std::string& name) {
      return !name.empty() &&
             (exact ? fits(name, text) : name.size() > 1 && fits(lower_case(name), lower));
    };
    if (find([&](const Marker& marker) {
          return name_fits(marker.name) || name_fits(marker.class_name);
        }))
      break;
  }
  return found;
}

std::optional<Place> cells_of_symbol(const Map& map, std::string_view text) {
  const Values* values = holder_of_symbol(map, text);
  if (values == nullptr) return std::nullopt;
  Bitmap cells =
      values->where([symbol = take_character(text)](double value) { return value == symbol; });
  if (cells.count() > 1) return Access::make_mask(std::move(cells));
  std::optional<Place> only;
  for_each_member(cells, [&](Cell cell) { only = cell; });
  return only;
}

std::vector<std::string> marker_names(const Map& map) {
  std::vector<std::string> names;
  for (const Marker& marker : map.markers) {
    if (!marker.name.empty()) names.push_back(marker.name);
    if (!marker.class_name.empty()) names.push_back(marker.class_name);
  }
  return names;
}

}  // namespace labyrinth::detail
