#include "formats/ldtk/layers.hpp"

namespace labyrinth::detail::ldtk {

LayerInstance::LayerInstance(const Json& json, const Project& project)
    : json_(&json),
      definition_(&project.definition("layers", json.integer("layerDefUid", -1))),
      tileset_(&project.definition(
          "tilesets",
          json.integer("__tilesetDefUid",
                       definition_->integer("tilesetDefUid",
                                            definition_->integer("autoTilesetDefUid", -1))))),
      grid_size_(json.integer("__gridSize")),
      offset_{json.number("__pxTotalOffsetX", json.number("pxOffsetX")),
              json.number("__pxTotalOffsetY", json.number("pxOffsetY"))},
      size_{json.integer("__cWid"), json.integer("__cHei")} {
  if (grid_size_ < 1) throw Error("its '__gridSize' must be at least 1");
}

std::map<std::uint32_t, std::string_view> LayerInstance::value_names() const {
  std::map<std::uint32_t, std::string_view> names;
  int position = 0;
  for (const Json& value : definition_->list("intGridValues")) {
    // Before version 0.8 values went by their order.
    const int number = value.integer("value", ++position);
    if (const std::string_view name = value.text("identifier"); !name.empty() && number > 0)
      names.emplace(static_cast<std::uint32_t>(number), name);
  }
  return names;
}

void LayerInstance::for_each_value(const Visit& visit) const {
  if (size_.width < 1 || size_.height < 1)
    throw Error("its '__cWid' and '__cHei' must be at least 1");
  const std::int64_t count = std::int64_t{size_.width} * size_.height;
  const auto corner = [&](std::int64_t index) {
    const std::int64_t row = index / size_.width;
    return offset_ +
           Vertex{static_cast<double>(index % size_.width), static_cast<double>(row)} * grid_size_;
  };
  if (const auto* cells = json()["intGridCsv"].as<Json::Cells>()) {
    if (std::ssize(*cells) != count) {
      throw Error(compose("its 'intGridCsv' holds {} cells, but {} by {} needs {}", cells->size(),
                          size_.width, size_.height, count));
    }
    std::int64_t index = 0;
    for (const std::uint32_t value : *cells) visit(corner(index++), value);
    return;
  }
  // Before version 0.8 only the cells in use were listed, with values from 0.
  if (json()["intGrid"].is_null()) throw Error("it has no list 'intGridCsv'");
  std::map<std::int64_t, std::uint32_t> listed;
  for (const Json& cell : json_->list("intGrid")) {
    const int index = cell.integer("coordId", -1);
    if (index < 0 || index >= count)
      throw Error(compose("its 'intGrid' names cell {}, but it has {} cells", index, count));
    if (const int value = cell.integer("v"); value >= 0)
      listed[index] = static_cast<std::uint32_t>(value) + 1;
  }
  auto next = listed.begin();
  for (std::int64_t index = 0; index < count; ++index)
    visit(corner(index), next != listed.end() && next->first == index ? (next++)->second : 0);
}

void LayerInstance::for_each_tile(const Visit& visit) const {
  for (const char* key : {"autoLayerTiles", "gridTiles"}) {
    for (const Json& tile : json_->list(key)) {
      const auto [x, y] = tile.pair("px");
      visit(offset_ + Vertex{x, y}, static_cast<std::uint32_t>(tile.integer("t")));
    }
  }
}

}  // namespace labyrinth::detail::ldtk
