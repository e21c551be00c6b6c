#include "map/cells/holdings.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "map/places/places.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::size_t most_items = 24;
constexpr std::size_t longest_slip = 64;

std::string shortened(std::vector<std::string> items) {
  if (items.size() > most_items) {
    items.erase(items.begin() + most_items - 2, items.end() - 1);
    items.insert(items.end() - 1, "...");
  }
  return join(items, ", ");
}

/// Numbers in order, with runs of whole ones as ranges.
std::vector<std::string> number_items(const std::vector<double>& numbers) {
  std::vector<std::string> items;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    const bool whole = numbers[first] >= 0 && numbers[first] == std::floor(numbers[first]);
    while (whole && last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    if (last == first + 1) last = first;
    items.push_back(last == first ? compose("{}", numbers[first])
                                  : compose("{}-{}", numbers[first], numbers[last]));
  }
  return items;
}

std::string listed(std::string_view things, const std::vector<std::string>& names,
                   std::string_view wanted = {}) {
  if (names.empty()) return compose("the map has no {}", things);
  const std::set<std::string_view> distinct(names.begin(), names.end());
  const std::vector<std::string_view> candidates(distinct.begin(), distinct.end());
  const bool is_word = wanted.size() > 1 && wanted.size() <= longest_slip;
  return compose("the map's {} are {}{}", things, list_names(names),
                 is_word ? suggestion(wanted, candidates) : "");
}

/// For text that was read as values, and looks as if it was meant otherwise.
std::string other_reading(const Map& map, const Contents& contents, std::string_view text) {
  if (text.size() > 2 && has(text, ':'))
    return "; the other forms begin at:, layer:, property:, tileset:, shapes: or file:";
  if (contents.notation == Notation::characters) return "";
  if (!markers_called(map, text).empty())
    return "; its marker is " + as_typed(compose("at:{}", text));
  const auto is_called = [&](const Layer& layer) {
    return lower_case(layer.name) == lower_case(text);
  };
  return std::ranges::any_of(contents.layers, is_called)
             ? "; its layer is " + as_typed(compose("layer:{}", text))
             : "";
}

std::string properties_held(const Contents& contents, std::string_view wanted) {
  std::vector<std::string> names;
  std::vector<std::string> values;
  const auto note = [&](const std::vector<Property>& properties) {
    for (const auto& [name, value] : properties) {
      names.push_back(name);
      if (name == wanted)
        values.push_back(std::visit([](const auto& held) { return compose("{}", held); }, value));
    }
  };
  for (const auto& [number, tile] : contents.tiles) note(tile.properties);
  for (const Layer& layer : contents.layers) {
    for (const MapObject& object : layer.objects) note(object.properties);
  }
  return values.empty() ? listed("properties", names, wanted)
                        : listed(compose("values of {}", in_quotes(wanted)), values);
}

std::string tiles_held(const Contents& contents, std::string_view wanted) {
  std::vector<std::string> names;
  std::vector<double> ids;
  for (const auto& [number, tile] : contents.tiles) {
    names.push_back(tile.tileset);
    if (tile.tileset == wanted) ids.push_back(tile.id);
  }
  if (ids.empty()) return listed("tilesets", names, wanted);
  return "of that tileset the map holds " + shortened(number_items(Values::of_kinds(ids).kinds()));
}

}  // namespace

std::string values_held(const Contents& contents) {
  std::vector<double> numbers;
  std::vector<std::string> words;
  for (const Layer* layer : contents.layers_of_values()) {
    for (const double value : layer->values.kinds()) {
      std::string word;
      if (contents.notation == Notation::characters) {
        append_utf8(word, static_cast<char32_t>(value));
      } else if (const std::string* name = layer->name_of(value)) {
        word = *name;
      }
      if (contents.notation != Notation::characters && (word.empty() || !std::isnan(value)))
        numbers.push_back(value);
      if (!word.empty() && words.size() <= most_items &&
          std::ranges::count(words, in_quotes(word)) == 0)
        words.push_back(in_quotes(word));
    }
  }
  std::vector<std::string> items = number_items(Values::of_kinds(numbers).kinds());
  items.insert(items.end(), words.begin(), words.end());
  return items.empty() ? "the map holds no values" : "the map holds " + shortened(items);
}

std::string holdings(const Map& map, const Form& form) {
  const Contents none;
  const Contents& contents = map.contents ? *map.contents : none;
  switch (form.kind) {
    case Form::Kind::values:
      return values_held(contents) + other_reading(map, contents, form.name);
    case Form::Kind::at:
      return listed("markers", marker_names(map), form.name);
    case Form::Kind::layer: {
      std::vector<std::string> names;
      for (const Layer& layer : contents.layers) {
        if (layer.name == form.name) return "that layer is empty";
        if (!layer.name.empty()) names.push_back(layer.name);
      }
      return listed("layers", names, form.name);
    }
    case Form::Kind::property:
      return properties_held(contents, form.name);
    case Form::Kind::tileset:
      return tiles_held(contents, form.name);
    case Form::Kind::shapes:
      return "no tile of the map has a collision shape";
    case Form::Kind::file:
      break;
  }
  return "nothing in that file lies over the map";
}

}  // namespace labyrinth::detail
