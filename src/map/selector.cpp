#include "map/selector.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "error/mention.hpp"
#include "grid/places.hpp"
#include "map/cell_sets.hpp"
#include "map/cells/holdings.hpp"
#include "map/cells/overlay.hpp"
#include "map/legend.hpp"
#include "map/places/places.hpp"
#include "platform/paths.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

const Contents& contents_of(const Map& map) {
  if (map.contents) return *map.contents;
  throw Error(
      "this map holds walls alone, with no values, layers or properties; name its cells with "
      "at:PLACE, file:PATH or a mask");
}

bool equals(const Property::Value& value, std::string_view text) {
  if (const bool* truth = std::get_if<bool>(&value))
    return lower_case(text) == (*truth ? "true" : "false");
  if (const double* number = std::get_if<double>(&value)) return to_number(text) == *number;
  const auto& held = std::get<std::string>(value);
  return held == text || std::ranges::any_of(split(held, ",;"), [&](std::string_view item) {
           return trim(item) == text;
         });
}

/// The value of the property that `form` asks for, or null.
const Property::Value* find_property(const std::vector<Property>& properties, const Form& form) {
  auto found = std::ranges::find(properties, form.name, &Property::name);
  if (found == properties.end()) {
    found = std::ranges::find(properties, lower_case(form.name),
                              [](const Property& property) { return lower_case(property.name); });
  }
  if (found == properties.end()) return nullptr;
  const auto* text = std::get_if<std::string>(&found->value);
  const bool is_false = text != nullptr ? *text == "false" : equals(found->value, "false");
  return (form.detail ? equals(found->value, *form.detail) : !is_false) ? &found->value : nullptr;
}

const Tile* tile_of(const Contents& contents, double value) {
  if (!(value > 0 && value <= std::numeric_limits<std::uint32_t>::max())) return nullptr;
  const auto found = contents.tiles.find(static_cast<std::uint32_t>(value));
  return found == contents.tiles.end() ? nullptr : &found->second;
}

void add_thing(Selection& selection, const std::vector<Rect>& rects) {
  for (const Rect rect : rects) add_cells(selection.cells, rect);
  if (!rects.empty()) selection.things.push_back(rects);
}

/// Adds the cells whose values pass one test, and the objects that pass another.
template <class ValueTest, class ObjectTest>
void add_layer(Selection& selection, const Layer& layer, const ValueTest& takes_value,
               const ObjectTest& takes_object) {
  if (layer.values.has_cells()) add_cells(selection.cells, layer.values.where(takes_value));
  for (const MapObject& object : layer.objects) {
    if (!takes_object(object)) continue;
    add_thing(selection, object.cells);
    selection.fences.insert(selection.fences.end(), object.fences.begin(), object.fences.end());
  }
}

void add_values(Selection& selection, const Contents& contents, const Form& form) {
  const ValueList list(form.name);
  const std::vector<const Layer*> layers = contents.layers_of_values();
  const auto has_walls = [](const Layer* layer) { return layer->walls.width() > 0; };
  for (const Layer* layer : layers) {
    const bool foremost = has_walls(layer) || std::ranges::none_of(layers, has_walls);
    const auto takes_value = [&](double value) {
      // Nearly every cell is empty on some layer, and each IntGrid has its own 1 and 2. So those
      // numbers speak of the layers of walls.
      if (foremost || (layer->holds_tiles && value != 0))
        return list.contains(value, *layer, contents.notation);
      const std::string* name = layer->name_of(value);
      return name != nullptr && list.contains(std::string_view(*name));
    };
    add_layer(selection, *layer, takes_value, [&](const MapObject& object) {
      return object.tile != 0 && list.contains(static_cast<double>(object.tile));
    });
  }
}

/// A layer answers to its own name, a group's, or "group/layer"; failing that, in any case.
void add_layers(Selection& selection, const Contents& contents, const Form& form) {
  for (const bool exact : {true, false}) {
    const auto path = [&](std::string_view name) {
      return compose("/{}/", exact ? std::string(name) : lower_case(name));
    };
    bool found = false;
    for (const Layer& layer : contents.layers) {
      if (layer.name.empty() || !has(path(layer.name), path(form.name))) continue;
      found = true;
      add_layer(
          selection, layer, [](double value) { return value != 0; },
          [](const MapObject&) { return true; });
    }
    if (found) return;
  }
}

void add_tiles(Selection& selection, const Contents& contents, const Form& form) {
  const bool by_property = form.kind == Form::Kind::property;
  const ValueList ids(form.detail.value_or(""));
  const auto takes_tile = [&](double value) {
    const Tile* tile = tile_of(contents, value);
    if (tile == nullptr) return false;
    if (by_property) return find_property(tile->properties, form) != nullptr;
    return tile->tileset == form.name &&
           (!form.detail || ids.contains(static_cast<double>(tile->id)));
  };
  for (const Layer& layer : contents.layers) {
    add_layer(
        selection, layer, [&](double value) { return layer.holds_tiles && takes_tile(value); },
        [&](const MapObject& object) {
          return by_property ? find_property(object.properties, form) != nullptr
                             : takes_tile(object.tile);
        });
  }
}

void add_place(Selection& selection, const Map& map, std::string_view text) {
  const auto inside = [&](Rect rect) {
    for (const Cell corner : {rect.first, rect.last}) {
      if (selection.cells.inside(corner)) continue;
      throw Error(compose("{} is outside the map, which is {} wide and {} high", to_text(corner),
                          map.grid.width(), map.grid.height()));
    }
    return rect;
  };
  std::optional<Place> place = coordinates(map, text);
  if (!place) {
    const std::vector<const Marker*> markers = markers_called(map, text);
    for (const Marker* marker : markers) add_thing(selection, {inside(marker->area)});
    if (!markers.empty()) return;
    // A slip in coordinates is an error, where a marker that this map lacks is only a warning.
    place = has(text, ',') ? parse_place(map, text) : cells_of_symbol(map, text).value_or(Place());
  }
  for (const Cell cell : Access::cells(*place)) add_cells(selection.cells, inside({cell, cell}));
  for (const Rect rect : Access::rects(*place)) add_cells(selection.cells, inside(rect));
  for (const Mask& mask : Access::masks(*place)) add_cells(selection.cells, Access::bits(mask));
}

void add_walls_of(Selection& selection, const Map& map, const Map& other) {
  const Overlay overlay(map, other);
  const Bitmap& free = free_rows(other.grid);
  for (int y = 0; y < map.grid.height(); ++y) {
    for (int x = 0; x < map.grid.width(); ++x) {
      const std::optional<Cell> under = overlay({x, y});
      if (under && !free.test(under->x, under->y)) selection.cells.set(x, y);
    }
  }
}

using OwnVisit = std::function<void(Rect, const Property::Value&)>;

void visit_properties(const Contents& contents, const Form& form, const OwnVisit& visit) {
  for (const Layer& layer : contents.layers) {
    const Size size = layer.holds_tiles ? layer.values.size() : Size();
    std::vector<double> row(size.width);
    for (int y = 0; y < size.height; ++y) {
      layer.values.read_row(y, row);
      for (int first = 0, last = 0; first < size.width; first = ++last) {
        while (last + 1 < size.width && row[last + 1] == row[first]) ++last;
        const Tile* tile = tile_of(contents, row[first]);
        if (const auto* value = tile != nullptr ? find_property(tile->properties, form) : nullptr)
          visit({{first, y}, {last, y}}, *value);
      }
    }
    for (const MapObject& object : layer.objects) {
      if (const auto* value = find_property(object.properties, form)) {
        for (const Rect rect : object.cells) visit(rect, *value);
      }
    }
  }
}

void visit_numbers(const Map& map, const Map& other, const OwnVisit& visit) {
  const Overlay overlay(map, other);
  const auto width = static_cast<std::size_t>(other.grid.width());
  // Rows are read as they are needed, since a mask may reach far beyond the map.
  std::vector<std::vector<double>> rows(other.grid.height());
  for (int y = 0; y < map.grid.height(); ++y) {
    for (int x = 0; x < map.grid.width(); ++x) {
      const std::optional<Cell> under = overlay({x, y});
      if (!under) continue;
      std::vector<double>& row = rows[under->y];
      if (row.empty()) {
        row.resize(width);
        own_numbers(other, under->y, row);
      }
      visit({{x, y}, {x, y}},
            other.grid.is_free(*under) ? row[under->x] : std::numeric_limits<double>::infinity());
    }
  }
}

std::string as_given(const Cells& cells, std::string_view option) {
  const std::string text = cells.mask() ? "" : as_typed(cells.text());
  return option.empty() ? (cells.mask() ? "the mask" : text) : mention(option, text);
}

/// Says in any error which option it comes from.
template <class Work>
auto on_behalf_of(const std::string& given, const Work& work) try {
  return work();
} catch (const Error& error) {
  throw Error(error.code(), compose("{}: {}", given, Wording::marked_message(error)));
}

}  // namespace

Selection Selector::choose(const Form& form) {
  Selection selection{Bitmap(map_.grid.width(), map_.grid.height())};
  switch (form.kind) {
    case Form::Kind::values:
      add_values(selection, contents_of(map_), form);
      break;
    case Form::Kind::at:
      add_place(selection, map_, form.name);
      break;
    case Form::Kind::layer:
      add_layers(selection, contents_of(map_), form);
      break;
    case Form::Kind::property:
    case Form::Kind::tileset:
      add_tiles(selection, contents_of(map_), form);
      break;
    case Form::Kind::shapes:
      add_cells(selection.cells, Access::bits(contents_of(map_).shapes));
      selection.fences = map_.contents->shape_fences;
      break;
    case Form::Kind::file:
      add_walls_of(selection, map_, open(form.name, false));
      break;
  }
  return selection;
}

Selection Selector::select(const Cells& cells, std::string_view option) {
  const std::string given = as_given(cells, option);
  return on_behalf_of(given, [&]() -> Selection {
    if (const std::optional<Mask>& mask = cells.mask()) {
      if (mask->width() != map_.grid.width() || mask->height() != map_.grid.height()) {
        throw Error(compose("the mask is {} wide and {} high, but the map is {} wide and {} high",
                            mask->width(), mask->height(), map_.grid.width(), map_.grid.height()));
      }
      return {cells_of(*mask, map_.grid)};
    }
    const Form form = parse_form(cells.text());
    Selection selection = choose(form);
    if (selection.fences.empty() && !overlap(selection.cells, selection.cells))
      warn_of_no_match(form, given);
    return selection;
  });
}

Mask Selector::mask(const Cells& cells, std::string_view option) {
  return Access::make_mask(select(cells, option).cells);
}

std::vector<std::vector<Cell>> Selector::groups(const Cells& cells, std::string_view option) {
  Selection selection = select(cells, option);
  std::vector<std::vector<Cell>> groups;
  for (const std::vector<Rect>& thing : selection.things) {
    std::vector<Cell>& group = groups.emplace_back();
    for (const auto& [first, last] : thing) {
      for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
          group.push_back({x, y});
          selection.cells.reset(x, y);
        }
      }
    }
  }
  for_each_member(selection.cells, [&](Cell cell) { groups.push_back({cell}); });
  return groups;
}

void Selector::each_own(const Cells& cells, std::string_view option, const OwnVisit& visit) {
  const std::string given = as_given(cells, option);
  on_behalf_of(given, [&] {
    const Form form = cells.mask() ? Form() : parse_form(cells.text());
    bool found = false;
    const OwnVisit noting = [&](Rect rect, const Property::Value& value) {
      found = true;
      visit(rect, value);
    };
    if (form.kind == Form::Kind::property) {
      visit_properties(contents_of(map_), form, noting);
    } else if (form.kind == Form::Kind::file) {
      visit_numbers(map_, open(form.name, true), noting);
    } else {
      throw Error(Error::Code::bad_option,
                  "only property:NAME and file:PATH have values of their own");
    }
    if (!found) warn_of_no_match(form, given);
  });
}

Map Selector::open(std::string_view path, bool weighted) {
  if (path == "-")
    throw Error(Error::Code::bad_option, "only the map itself can come from standard input");
  // Where a ROS mask knows nothing, it forbids nothing.
  Map other = opener_(path_of(path),
                      {.unknown = Unknown::free, .max_cells = max_cells_, .weighted = weighted});
  for (const std::string& warning : other.warnings) {
    if (!has(warning, mention("unknown"))) warn(compose("in {}: {}", in_quotes(path), warning));
  }
  files_.insert(files_.end(), other.files.begin(), other.files.end());
  return other;
}

void Selector::warn_of_no_match(const Form& form, const std::string& given) {
  warn(compose("{} matches no cell; {}", given, holdings(map_, form)));
}

void Selector::warn(std::string warning) {
  if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(std::move(warning));
}

void own_numbers(const Map& map, int y, std::span<double> row) {
  const Layer& layer = numbered_layer(map);
  layer.values.read_row(y, row);
  for (double& value : row) value = own_number(value, layer, map.contents->notation).value_or(1);
}

}  // namespace labyrinth::detail
