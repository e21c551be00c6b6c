#include "formats/tiled/layers.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "text/words.hpp"

namespace labyrinth::detail::tiled {
namespace {

bool is_infinite(pugi::xml_node map) { return map.attribute("infinite").as_bool(); }

std::vector<Patch> patches_of(pugi::xml_node layer, pugi::xml_node map) {
  const pugi::xml_node data = layer.child("data");
  const std::int64_t x = integer_of(layer, "x");
  const std::int64_t y = integer_of(layer, "y");
  std::vector<Patch> patches;
  for (const pugi::xml_node chunk : data.children("chunk")) {
    patches.push_back({chunk, x + integer_of(chunk, "x"), y + integer_of(chunk, "y"),
                       integer_of(chunk, "width"), integer_of(chunk, "height")});
  }
  const bool holds_tiles = data.child("tile") || !trim(data.child_value()).empty();
  if (patches.empty() && (!is_infinite(map) || holds_tiles)) {
    patches.push_back({data, x, y, integer_of(layer, "width", integer_of(map, "width")),
                       integer_of(layer, "height", integer_of(map, "height"))});
  }
  return patches;
}

Shift nearest_cells(Vertex offset) {
  const auto whole = [](double cells) {
    return std::copysign(std::min(std::ceil(std::abs(cells) - 0.5 - editor::slack), 1e15), cells);
  };
  const Vertex cells{whole(offset.x), whole(offset.y)};
  return {static_cast<std::int64_t>(cells.x), static_cast<std::int64_t>(cells.y), offset - cells};
}

Patch around(const Patch& a, const Patch& b) {
  const std::int64_t x = std::min(a.x, b.x);
  const std::int64_t y = std::min(a.y, b.y);
  return {{},
          x,
          y,
          std::max(a.x + a.width, b.x + b.width) - x,
          std::max(a.y + a.height, b.y + b.height) - y};
}

void gather(pugi::xml_node map, const LayerElement& parent, editor::Allowances& allowances,
            std::vector<LayerElement>& layers) {
  if (std::ssize(parent.path) > max_depth) {
    throw Error(Error::Code::past_limit,
                compose("groups are nested past the limit of {} levels", max_depth));
  }
  for (const pugi::xml_node node : parent.node.children()) {
    const std::string_view kind = node.name();
    if (kind != "group" && kind != "layer" && kind != "objectgroup") continue;
    const Vertex offset{number_of(node, "offsetx"), number_of(node, "offsety")};
    LayerElement layer{node, parent.path, parent.offset + offset, kind == "layer"};
    layer.path.emplace_back(node.attribute("name").value());
    allowances.layers.spend(1);
    for (const std::string& name : layer.path) allowances.text.spend(name.size());
    if (layer.has_tiles) layer.patches = patches_of(node, map);
    if (kind == "group") {
      gather(map, layer, allowances, layers);
    } else {
      layers.push_back(std::move(layer));
    }
  }
}

}  // namespace

std::vector<LayerElement> layers_of(pugi::xml_node map, const Projection& projection,
                                    editor::Allowances& allowances) {
  std::vector<LayerElement> layers;
  gather(map, {map, {}, {}}, allowances, layers);
  for (LayerElement& layer : layers) {
    layer.shift = projection.has_cell_size ? nearest_cells(projection.screen_to_cell(layer.offset))
                                           : Shift{.rest = layer.offset};
  }
  return layers;
}

Patch extent_of(pugi::xml_node map, const std::vector<LayerElement>& layers,
                const editor::WallLayers& walls) {
  const auto stated = [&] {
    return Patch{{}, 0, 0, integer_of(map, "width"), integer_of(map, "height")};
  };
  if (!is_infinite(map)) return stated();
  std::optional<Patch> extent;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const Shift shift = walls.holds(i) ? layers[i].shift : Shift();
    for (const Patch& patch : layers[i].patches) {
      const Patch shifted{{}, patch.x + shift.x, patch.y + shift.y, patch.width, patch.height};
      extent = around(around(patch, shifted), extent.value_or(patch));
    }
  }
  return extent ? *extent : stated();
}

}  // namespace labyrinth::detail::tiled
