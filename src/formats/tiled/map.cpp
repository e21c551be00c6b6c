// Tiled maps: picks the layers that hold the walls, paints them, and turns objects into markers.

#include <algorithm>
#include <cmath>

#include "error/mention.hpp"
#include "formats/readers.hpp"
#include "formats/tiled/objects.hpp"
#include "formats/tiled/tile_data.hpp"
#include "formats/values.hpp"
#include "runtime/monitor.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace tiled {
namespace {

struct Layer {
  pugi::xml_node node;
  /// In pixels, with that of its groups.
  Vertex offset;
  bool has_tiles;
};

/// A rectangle of tiles, in the map's own coordinates.
struct Patch {
  pugi::xml_node holder;
  std::int64_t x;
  std::int64_t y;
  std::int64_t width;
  std::int64_t height;
};

void gather_layers(pugi::xml_node parent, Vertex offset, int depth, std::vector<Layer>& layers) {
  if (depth > max_depth)
    throw limit_error(compose("groups are nested past the limit of {} levels", max_depth));
  for (const pugi::xml_node node : parent.children()) {
    const std::string_view kind = node.name();
    if (kind != "group" && kind != "layer" && kind != "objectgroup") continue;
    const Vertex own{offset.x + number_of(node, "offsetx"), offset.y + number_of(node, "offsety")};
    if (kind == "group") {
      gather_layers(node, own, depth + 1, layers);
    } else {
      layers.push_back({node, own, kind == "layer"});
    }
  }
}

std::string name_of(const Layer& layer) { return layer.node.attribute("name").value(); }

/// Whether `name` is that of the layer or of a group around it, alone or as "group/layer".
bool answers_to(pugi::xml_node layer, std::string_view name, bool any_case) {
  const auto spelled = [&](std::string_view text) {
    return any_case ? lower_case(trim(text)) : std::string(text);
  };
  const std::string wanted = spelled(name);
  for (; layer.parent().parent(); layer = layer.parent()) {
    std::string_view rest = wanted;
    for (pugi::xml_node node = layer; node.parent().parent(); node = node.parent()) {
      const std::string own = spelled(node.attribute("name").value());
      if (rest == own) return true;
      if (!rest.ends_with("/" + own)) break;
      rest.remove_suffix(own.size() + 1);
    }
  }
  return false;
}

class MapReader {
 public:
  MapReader(Source& source, const LoadOptions& options)
      : source_(source),
        options_(options),
        map_(documents_.parse(source, "map")),
        tilesets_(documents_, map_),
        legend_(options),
        infinite_(map_.node.attribute("infinite").as_bool()) {
    const std::string_view orientation = map_.node.attribute("orientation").as_string("orthogonal");
    if (orientation != "orthogonal" && orientation != "isometric" && orientation != "oblique") {
      throw Error(
          compose("the map's orientation is {}, whose cells are not a square grid; only "
                  "orthogonal, isometric and oblique maps are read",
                  in_quotes(orientation)));
    }
    legend_.require_numbers("tile numbers");
    gather_layers(map_.node, {}, 0, layers_);
    if (layers_.empty() && !map_.node.attribute("tilewidth"))
      throw Error("this is not a Tiled map: it has no layers and no tilewidth");
  }

  Map read() {
    const std::vector<bool> chosen = choose_layers();
    const Patch extent = find_extent();
    check_cells(source_, extent.width, extent.height, options_);
    check_unpacked_size(chosen);
    Bitmap walls(static_cast<int>(extent.width), static_cast<int>(extent.height));
    ObjectReader objects(documents_, map_, tilesets_,
                         {static_cast<double>(extent.x), static_cast<double>(extent.y)});
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      try {
        if (!layers_[i].has_tiles) {
          read_objects(layers_[i], objects, chosen[i], walls);
        } else if (chosen[i]) {
          paint_tiles(layers_[i], extent, walls);
        }
      } catch (const Error& error) {
        throw Error(error.code(), compose("in layer {}: {}", in_quotes(name_of(layers_[i])),
                                          Wording::marked_cause(error)));
      }
    }
    if (extent.x != 0 || extent.y != 0) {
      warnings_.push_back(
          compose("cell 0,0 is tile {},{} of this infinite map", extent.x, extent.y));
    }
    if (!outside_.empty())
      warnings_.push_back("objects outside the map were left out: " + list_names(outside_));
    if (tilesets_.missing()) warnings_.push_back(Wording::marked_cause(*tilesets_.missing()));
    walls.invert();
    Map map = make_map(std::move(walls), options_);
    map.markers = std::move(markers_);
    map.warnings = std::move(warnings_);
    map.files = documents_.files();
    return map;
  }

 private:
  bool choose(std::string_view name, bool any_case, std::vector<bool>& chosen) const {
    bool found = false;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      if (answers_to(layers_[i].node, name, any_case)) found = chosen[i] = true;
    }
    return found;
  }

  [[nodiscard]] Error layer_error(const std::string& cause) const {
    std::vector<std::string> names(layers_.size());
    std::ranges::transform(layers_, names.begin(), name_of);
    return Error(cause + (names.empty() ? "; the map has no tile or object layers"
                                        : compose("; choose with {} from {}", mention("layer"),
                                                  list_names(names))));
  }

  std::vector<bool> choose_layers() {
    std::vector<bool> chosen(layers_.size());
    for (const std::string& name : options_.layers) {
      if (choose(name, false, chosen) || choose(name, true, chosen)) continue;
      throw layer_error("no layer is named " + in_quotes(name));
    }
    if (!options_.layers.empty()) return chosen;
    for (const std::string_view names : {"collision collisions", "wall walls obstacle obstacles"}) {
      for (const std::string_view name : split(names, " ")) choose(name, true, chosen);
      if (std::ranges::count(chosen, true) > 0) return chosen;
    }
    if (!legend_.given()) {
      const std::string unnamed = "no layer is named collision, walls or obstacles, and ";
      if (const auto& missing = tilesets_.missing())
        throw layer_error(unnamed + "a tileset is missing (" + Wording::marked_cause(*missing) +
                          ")");
      colliding_ = tilesets_.colliding();
      if (colliding_.empty()) throw layer_error(unnamed + "no tile has the property collides");
    }
    for (std::size_t i = 0; i < layers_.size(); ++i) chosen[i] = layers_[i].has_tiles;
    return chosen;
  }

  [[nodiscard]] Patch whole_map() const {
    return {{}, 0, 0, integer_of(map_.node, "width"), integer_of(map_.node, "height")};
  }

  [[nodiscard]] std::vector<Patch> patches_of(const Layer& layer) const {
    const pugi::xml_node data = layer.node.child("data");
    std::vector<Patch> patches;
    for (const pugi::xml_node chunk : data.children("chunk")) {
      patches.push_back({chunk, integer_of(chunk, "x"), integer_of(chunk, "y"),
                         integer_of(chunk, "width"), integer_of(chunk, "height")});
    }
    const bool holds_tiles = data.child("tile") || !trim(data.child_value()).empty();
    if (layer.has_tiles && patches.empty() && (!infinite_ || holds_tiles)) {
      const Patch map = whole_map();
      patches.push_back({data, 0, 0, integer_of(layer.node, "width", map.width),
                         integer_of(layer.node, "height", map.height)});
    }
    return patches;
  }

  /// An infinite map reaches as far as the chunks of any of its layers.
  [[nodiscard]] Patch find_extent() const {
    if (!infinite_) return whole_map();
    std::optional<Patch> extent;
    for (const Layer& layer : layers_) {
      for (const Patch& patch : patches_of(layer)) {
        const Patch old = extent.value_or(patch);
        const std::int64_t x = std::min(old.x, patch.x);
        const std::int64_t y = std::min(old.y, patch.y);
        extent = {{},
                  x,
                  y,
                  std::max(old.x + old.width, patch.x + patch.width) - x,
                  std::max(old.y + old.height, patch.y + patch.height) - y};
      }
    }
    return extent.value_or(whole_map());
  }

  void check_unpacked_size(const std::vector<bool>& chosen) const {
    const std::int64_t limit = std::max(options_.max_cells, LoadOptions().max_cells);
    std::int64_t tiles = 0;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      for (const Patch& patch : chosen[i] ? patches_of(layers_[i]) : std::vector<Patch>()) {
        check_cells(source_, patch.width, patch.height, options_);
        if (patch.width * patch.height > limit - tiles) {
          throw limit_error(
              compose("the wall layers together unpack to more than the limit of {} tiles ({})",
                      limit, mention("max-cells")));
        }
        tiles += patch.width * patch.height;
      }
    }
  }

  [[nodiscard]] bool is_wall(std::uint32_t gid) const {
    if (!colliding_.empty()) return std::ranges::binary_search(colliding_, gid);
    if (!legend_.given()) return gid != 0;
    const std::optional<bool> free = legend_.is_free<double>(gid);
    if (gid == 0) return options_.wall && free == false;
    if (!free) throw Error(ValueLegend::undecided(compose("tile {}", gid)));
    return !*free;
  }

  void paint_tiles(const Layer& layer, const Patch& extent, Bitmap& walls) {
    if (layer.offset.x != 0 || layer.offset.y != 0) {
      warnings_.push_back(compose("layer {} is drawn at an offset, which does not move its cells",
                                  in_quotes(name_of(layer))));
    }
    for (const Patch& patch : patches_of(layer)) {
      const std::int64_t left = patch.x - extent.x;
      std::int64_t x = left;
      std::int64_t y = patch.y - extent.y;
      decode_tiles(
          layer.node.child("data"), patch.holder, patch.width * patch.height,
          [&](std::span<const std::uint32_t> gids) {
            for (const std::uint32_t gid : gids) {
              if (x >= 0 && x < extent.width && y >= 0 && y < extent.height && is_wall(gid)) {
                walls.set(static_cast<int>(x), static_cast<int>(y));
              }
              if (++x < left + patch.width) continue;
              x = left;
              ++y;
            }
          });
    }
  }

  void read_objects(const Layer& layer, ObjectReader& reader, bool are_walls, Bitmap& walls) {
    for (const pugi::xml_node node : layer.node.children("object")) {
      const Object object = reader.read(node, layer.offset);
      if (are_walls) paint_work_ += object.paint(walls);
      if (paint_work_ > max_paint_work) {
        throw limit_error(
            compose("its objects together cover more than the limit of {} cells", max_paint_work));
      }
      if (object.name.empty() && object.class_name.empty()) continue;
      if (const std::optional<Rect> area = object.area({walls.width(), walls.height()})) {
        markers_.push_back({object.name, object.class_name, *area});
      } else {
        outside_.push_back(object.name.empty() ? object.class_name : object.name);
      }
    }
  }

  const Source& source_;
  const LoadOptions& options_;
  Documents documents_;
  Element map_;
  Tilesets tilesets_;
  ValueLegend legend_;
  bool infinite_;
  std::vector<Layer> layers_;
  /// When not empty, only these tiles are walls.
  std::vector<std::uint32_t> colliding_;
  std::int64_t paint_work_ = 0;
  std::vector<Marker> markers_;
  std::vector<std::string> outside_;
  std::vector<std::string> warnings_;
};

}  // namespace
}  // namespace tiled

bool is_tiled(std::string_view head) {
  head = trim(head);
  if (head.starts_with('{')) return trim(head.substr(1)).starts_with('"');
  return std::ranges::any_of(split("<?xml <!-- <!DOCTYPE <map <tileset <template", " "),
                             [&](std::string_view start) { return head.starts_with(start); });
}

Map read_tiled(Source& source, const LoadOptions& options) {
  return tiled::MapReader(source, options).read();
}

}  // namespace labyrinth::detail
