#include "formats/ldtk/entities.hpp"

#include <utility>

namespace labyrinth::detail::ldtk {

void Entities::note(const LayerInstance& layer) {
  for (const Json& entity : layer.json().list("entityInstances"))
    areas_.emplace(entity.text("iid"), area_of(entity, layer));
}

std::optional<Rect> Entities::area_of(const Json& entity, const LayerInstance& layer) const {
  const double grid = layer.grid_size();
  if (entity["px"].is_null()) {
    if (entity["__grid"].is_null()) throw Error("an entity has no position 'px'");
    const auto [column, row] = entity.pair("__grid");
    return lattice_.cells_in(layer.offset() + Vertex{column, row} * grid, {grid, grid});
  }
  // Before version 0.8 an entity's size and pivot stood only in its definition.
  const Json& definition = project_.definition("entities", entity.integer("defUid", -1));
  const Vertex size{entity.number("width", definition.number("width", grid)),
                    entity.number("height", definition.number("height", grid))};
  const auto [pivot_x, pivot_y] =
      entity.pair("__pivot", {definition.number("pivotX"), definition.number("pivotY")});
  const auto [x, y] = entity.pair("px");
  return lattice_.cells_in(layer.offset() + Vertex{x, y} - Vertex{pivot_x, pivot_y} * size, size);
}

std::vector<Property> Entities::fields_of(const Json& entity, const LayerInstance& layer) {
  std::vector<Property> fields;
  for (const Json& field : entity.list("fieldInstances")) {
    if (std::optional<Property::Value> value = value_of(field["__value"], layer))
      fields.push_back({std::string(field.text("__identifier")), std::move(*value)});
  }
  return fields;
}

std::optional<Property::Value> Entities::value_of(const Json& value, const LayerInstance& layer) {
  if (const auto* flag = value.as<bool>()) return *flag;
  if (const auto* number = value.as<double>()) return *number;
  if (const auto* text = value.as<std::string>()) return *text;
  if (value.as<Json::Members>() != nullptr) return place_of(value, layer);
  const auto* items = value.as<Json::List>();
  if (items == nullptr) return std::nullopt;
  std::optional<std::string> list;
  for (const Json& item : *items) {
    const std::optional<Property::Value> own = value_of(item, layer);
    if (!own) continue;
    const std::string text = std::visit([](const auto& held) { return compose("{}", held); }, *own);
    text_.spend(text.size());
    (list ? * list += item.as<Json::Members>() != nullptr ? ';' : ',' : list.emplace()) += text;
  }
  return list;
}

std::optional<Property::Value> Entities::place_of(const Json& value,
                                                  const LayerInstance& layer) const {
  std::optional<Rect> area;
  if (const std::string_view iid = value.text("entityIid"); !iid.empty()) {
    const auto target = areas_.find(iid);
    if (target == areas_.end()) {
      std::string level = "level:" + project_.name_of(value.text("levelIid"));
      text_.spend(level.size());
      return level;
    }
    area = target->second;
  } else if (!value["cx"].is_null()) {
    const double grid = layer.grid_size();
    area = lattice_.cells_in(layer.offset() + Vertex{value.number("cx"), value.number("cy")} * grid,
                             {grid, grid});
  } else {
    // A tile's picture, of which all that matters is that there is one.
    return true;
  }
  if (!area) return std::nullopt;
  return editor::as_place(*area);
}

}  // namespace labyrinth::detail::ldtk
