// Tiled maps: picks the source of the walls, paints every source, and notes what each cell holds.

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "error/mention.hpp"
#include "formats/editor/wall_layers.hpp"
#include "formats/readers.hpp"
#include "formats/tiled/layers.hpp"
#include "formats/tiled/objects.hpp"
#include "formats/tiled/properties.hpp"
#include "formats/tiled/tile_data.hpp"
#include "map/legend.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace tiled {
namespace {

using editor::Barriers;
using editor::Cover;

enum class WallSource { layers, collides, shapes };

/// What one tile, flipped one way, does to the cells around it in one layer.
struct Stamp {
  bool collides = false;
  Cover shapes;
};

std::vector<editor::LayerName> names_of(const std::vector<LayerElement>& layers) {
  std::vector<editor::LayerName> names(layers.size());
  for (std::size_t i = 0; i < layers.size(); ++i)
    names[i] = {.path = layers[i].path, .has_values = layers[i].has_tiles};
  return names;
}

class MapReader {
 public:
  MapReader(Source& source, const LoadOptions& options)
      : source_(source),
        options_(options),
        map_(documents_.parse(source, "map")),
        numbering_(tilesets_.numbering(map_)),
        projection_(map_.node),
        layers_(layers_of(map_.node, projection_, allowances_)),
        wall_layers_(choose_layers()),
        extent_(extent_of(map_.node, layers_, wall_layers_)),
        size_(checked_size()) {
    legend_.require_numbers("tile numbers");
  }

  Reading read() && {
    read_objects();
    const std::vector<TileEntry> entries = tilesets_.entries();
    tiles_collide_ = std::ranges::any_of(
        entries, [&](const TileEntry& tile) { return collides(properties_.read({tile.node})); });
    tiles_have_shapes_ = std::ranges::any_of(entries, Sprite::has_shapes);
    choose_source();
    check_unpacked_size();
    for_each_layer([&](std::size_t i) {
      Layer layer{.name = join(layers_[i].path, "/"), .holds_tiles = layers_[i].has_tiles};
      if (needs_tiles(i)) paint_tiles(i, layer);
      for (Object& object : objects_[i]) paint_object(i, object, layer);
      if (keep_for_layer(i) != Keep::nothing) contents_.layers.push_back(std::move(layer));
    });
    return finish();
  }

 private:
  /// With no layer named for walls, a legend picks them from every tile layer.
  [[nodiscard]] editor::WallLayers choose_layers() const {
    if (layers_.empty() && !map_.node.attribute("tilewidth"))
      throw Error("this is not a Tiled map: it has no layers and no tilewidth");
    editor::WallLayers chosen(names_of(layers_), options_);
    if (chosen.any() || !legend_.given()) return chosen;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      if (layers_[i].has_tiles) chosen.add(i);
    }
    return chosen;
  }

  [[nodiscard]] Size checked_size() const {
    check_cells(source_, extent_.width, extent_.height, options_);
    return {static_cast<int>(extent_.width), static_cast<int>(extent_.height)};
  }

  template <class Work>
  void for_each_layer(const Work& work) const {
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      try {
        work(i);
      } catch (const Error& error) {
        throw Error(error.code(), compose("in layer {}: {}", in_quotes(layers_[i].path.back()),
                                          Wording::marked_cause(error)));
      }
    }
  }

  void read_objects() {
    ObjectReader reader(documents_, map_, tilesets_, projection_, allowances_);
    const Vertex corner{static_cast<double>(extent_.x), static_cast<double>(extent_.y)};
    objects_.resize(layers_.size());
    for_each_layer([&](std::size_t i) {
      const Transform screen_to_cell = Transform::shift(layers_[i].offset)
                                           .then(projection_.screen_to_cell)
                                           .then(Transform::shift(corner * -1));
      for (const pugi::xml_node node : layers_[i].node.children("object")) {
        Object& object =
            objects_[i].emplace_back(reader.read(node, screen_to_cell, wall_layers_.holds(i)));
        object.area = editor::cells_in_box(object.outline, size_);
        const std::optional<std::int64_t> id = to_integer(node.attribute("id").value());
        if (id && object.area) properties_.note_object(*id, *object.area);
      }
    });
    // A property may refer to a later object.
    for_each_layer([&](std::size_t i) {
      for (Object& object : objects_[i]) {
        object.properties = properties_.read({object.node, object.base, object.tile_node()});
        objects_collide_ = objects_collide_ || collides(object.properties);
      }
    });
    if (reader.missing().empty()) return;
    const std::size_t others = reader.missing().size() - 1;
    warnings_.push_back(
        compose("{}; its objects are read without it{}",
                Wording::marked_cause(reader.missing().begin()->second),
                others > 0 ? compose(", as are those of {} more", others) : std::string()));
  }

  void choose_source() {
    if (wall_layers_.any() || legend_.given()) return;
    const std::string unnamed = "no layer is named collision, walls or obstacles, and ";
    if (const auto& missing = tilesets_.missing()) {
      throw wall_layers_.refusal(
          compose("{}a tileset is missing ({})", unnamed, Wording::marked_cause(*missing)));
    }
    if (!tiles_collide_ && !objects_collide_ && !tiles_have_shapes_)
      throw wall_layers_.refusal(unnamed +
                                 "no tile has the property collides or a collision shape");
    wall_source_ = tiles_collide_ || objects_collide_ ? WallSource::collides : WallSource::shapes;
  }

  [[nodiscard]] Keep keep_for_layer(std::size_t i) const {
    const bool under_legend = wall_layers_.holds(i) && layers_[i].has_tiles;
    return keep_ == Keep::kinds && !under_legend ? Keep::nothing : keep_;
  }

  [[nodiscard]] bool needs_stamps() const {
    return tiles_collide_ || tiles_have_shapes_ || keep_ == Keep::cells;
  }

  [[nodiscard]] bool needs_tiles(std::size_t i) {
    return layers_[i].has_tiles &&
           (wall_layers_.holds(i) || needs_stamps() || wall_layers_.runner_up(i, size_) != nullptr);
  }

  void check_unpacked_size() {
    editor::Allowance unpacking = editor::unpacking_allowance(options_);
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      if (!needs_tiles(i)) continue;
      std::int64_t unwritten = keep_ == Keep::cells ? extent_.width * extent_.height : 0;
      for (const Patch& patch : layers_[i].patches) {
        check_cells(source_, patch.width, patch.height, options_);
        unpacking.spend(patch.width * patch.height);
        unwritten -= patch.width * patch.height;
      }
      unpacking.spend(std::max<std::int64_t>(unwritten, 0));
    }
  }

  [[nodiscard]] bool is_wall(std::uint32_t gid) const {
    if (!legend_.given()) return gid != 0;
    const std::optional<bool> free = legend_.is_free(static_cast<double>(gid));
    if (gid == 0) return options_.wall && free == false;
    if (!free) throw Error(ValueLegend::undecided(compose("tile {}", gid)));
    return !*free;
  }

  /// The tile's key in the contents.
  std::uint32_t note_tile(const TileEntry& tile, std::optional<std::uint32_t> gid) {
    // A template may use a tileset that the map does not number.
    const auto spare = static_cast<std::uint32_t>(gid_mask + 1 + spare_keys_.size());
    const std::uint32_t key =
        gid ? *gid : spare_keys_.try_emplace({tile.tileset, tile.id}, spare).first->second;
    if (contents_.tiles.contains(key)) return key;
    allowances_.tiles.spend(1);
    allowances_.text.spend(tile.tileset->name.size());
    contents_.tiles[key] = {tile.tileset->name, tile.id, properties_.read({tile.node})};
    return key;
  }

  Stamp make_stamp(std::uint32_t gid, const Shift& shift) {
    const TileEntry tile = numbering_.find(gid & gid_mask);
    Stamp stamp{collides(contents_.tiles[note_tile(tile, gid & gid_mask)].properties), {}};
    if (!Sprite::has_shapes(tile)) return stamp;
    projection_.require_cell_size();
    const Sprite sprite(tile, gid, projection_);
    const Transform place =
        sprite.into_cell().then(projection_.screen_to_cell).then(Transform::shift(shift.rest));
    const Rect reach{{-size_.width, -size_.height}, {size_.width, size_.height}};
    for (const Outline& shape : sprite.shapes(place, allowances_.vertices))
      stamp.shapes.add(shape, reach, allowances_.painting);
    return stamp;
  }

  void warn_of_shift(std::size_t i, std::int64_t walls_lost) {
    const Shift& shift = layers_[i].shift;
    const std::string start =
        compose("layer {} is drawn at an offset", in_quotes(layers_[i].path.back()));
    if (std::abs(shift.rest.x) + std::abs(shift.rest.y) > editor::slack && wall_layers_.holds(i))
      warnings_.push_back(start + " of part of a cell; each tile counts for the nearest cell");
    if (walls_lost > 0 && (shift.x != 0 || shift.y != 0))
      warnings_.push_back(
          compose("{} that takes {} off the map", start, counted(walls_lost, "tile")));
  }

  void paint_tiles(std::size_t i, Layer& layer) {
    const Shift& shift = layers_[i].shift;
    const bool under_legend = wall_layers_.holds(i);
    const bool stamped = needs_stamps();
    Barriers* const runner_up = wall_layers_.runner_up(i, size_);
    editor::LayerValues values(size_, keep_for_layer(i));
    Barriers own_walls(size_);
    std::unordered_map<std::uint32_t, Stamp> stamps;
    std::int64_t walls_lost = 0;
    const auto paint = [&](std::int64_t x, std::int64_t y, std::uint32_t flipped) {
      const std::uint32_t gid = flipped & gid_mask;
      bool colliding = false;
      if (gid != 0 && stamped) {
        const auto [known, is_new] = stamps.try_emplace(flipped);
        if (is_new) known->second = make_stamp(flipped, shift);
        if (tiles_have_shapes_) shapes_.add(known->second.shapes, allowances_.painting, x, y);
        colliding = known->second.collides;
      }
      if (x < 0 || x >= size_.width || y < 0 || y >= size_.height) {
        if (under_legend ? gid != 0 : colliding) ++walls_lost;
        return;
      }
      const Cell cell{static_cast<int>(x), static_cast<int>(y)};
      values.set(cell, gid);
      if (colliding) colliding_.close(cell);
      if (gid != 0 && runner_up != nullptr) runner_up->close(cell);
      if (under_legend ? is_wall(gid) : colliding && wall_source_ == WallSource::collides)
        (keep_ == Keep::cells ? own_walls : walls_).close(cell);
    };
    for (const Patch& patch : layers_[i].patches) {
      const std::int64_t left = patch.x + shift.x - extent_.x;
      std::int64_t x = left;
      std::int64_t y = patch.y + shift.y - extent_.y;
      decode_tiles(layers_[i].node.child("data"), patch.holder, patch.width * patch.height,
                   [&](std::span<const std::uint32_t> gids) {
                     for (const std::uint32_t gid : gids) {
                       paint(x, y, gid);
                       if (++x < left + patch.width) continue;
                       x = left;
                       ++y;
                     }
                   });
    }
    warn_of_shift(i, walls_lost);
    layer.values = values.finish();
    if (keep_ == Keep::cells && (under_legend || !own_walls.empty()))
      layer.walls = own_walls.mask();
    walls_.add(own_walls);
  }

  void paint_object(std::size_t i, Object& object, Layer& layer) {
    editor::Allowance& painting = allowances_.painting;
    const bool colliding = collides(object.properties);
    Barriers* const runner_up = wall_layers_.runner_up(i, size_);
    Cover cover;
    if (wall_layers_.holds(i) || colliding || runner_up != nullptr || keep_ == Keep::cells)
      cover.add(object.outline, editor::all_of(size_), painting);
    if (wall_layers_.holds(i) || (colliding && wall_source_ == WallSource::collides))
      solid_.add(cover, painting);
    if (colliding) colliding_.add(cover, painting);
    if (runner_up != nullptr) runner_up->add(cover, painting);

    Cover shapes;
    for (const Outline& shape : object.shapes) shapes.add(shape, editor::all_of(size_), painting);
    shapes_.add(shapes, painting);

    if (keep_ == Keep::cells) {
      const std::uint32_t tile =
          object.tile ? note_tile(*object.tile, numbering_.gid_of(*object.tile)) : 0;
      layer.objects.push_back(
          {std::move(cover.cells), object.properties, tile, std::move(cover.fences)});
    }
    std::string class_name = class_of({object.node, object.base, object.tile_node()});
    if (object.name.empty() && class_name.empty()) return;
    if (object.area) {
      markers_.push_back({std::move(object.name), std::move(class_name), *object.area,
                          std::move(object.properties)});
    } else {
      outside_.push_back(object.name.empty() ? class_name : object.name);
    }
  }

  Reading finish() {
    if (wall_source_ == WallSource::shapes) solid_.add(shapes_);
    walls_.add(solid_);
    Reading reading{std::move(walls_).to_map(options_), {.notation = Notation::tiles}};
    if (keep_ != Keep::nothing) reading.contents = std::move(contents_);
    if (keep_ == Keep::cells) {
      if (!solid_.empty()) reading.contents.solid = solid_.mask();
      if (!shapes_.empty()) reading.contents.shapes = shapes_.mask();
      reading.contents.shape_fences = shapes_.fences();
    }
    wall_layers_.pass_over_runners_up(reading);
    wall_layers_.warn_of_idle_legend(options_, warnings_);
    if (wall_source_ != WallSource::collides)
      colliding_.pass_over("tiles and objects with the property collides", "property:collides",
                           reading);
    if (wall_source_ != WallSource::shapes)
      shapes_.pass_over("the tiles' collision shapes", "shapes:all", reading);

    if (extent_.x != 0 || extent_.y != 0)
      warnings_.push_back(
          compose("cell 0,0 is tile {},{} of this infinite map", extent_.x, extent_.y));
    if (!outside_.empty())
      warnings_.push_back("objects outside the map were left out: " + list_names(outside_));
    if (tilesets_.missing()) warnings_.push_back(Wording::marked_cause(*tilesets_.missing()));
    reading.map.markers = std::move(markers_);
    reading.map.warnings = std::move(warnings_);
    reading.map.files = documents_.files();
    return reading;
  }

  const Source& source_;
  const LoadOptions& options_;
  ValueLegend legend_{options_};
  Keep keep_ = keep_for(options_);
  editor::Allowances allowances_;
  std::vector<std::string> warnings_;

  Documents documents_;
  Element map_;
  Tilesets tilesets_{documents_};
  const Numbering& numbering_;
  Projection projection_;
  PropertyReader properties_{documents_, map_, allowances_.text, warnings_};
  std::vector<LayerElement> layers_;
  editor::WallLayers wall_layers_;
  Patch extent_;
  Size size_;
  /// By layer.
  std::vector<std::vector<Object>> objects_;

  WallSource wall_source_ = WallSource::layers;
  bool tiles_collide_ = false;
  bool objects_collide_ = false;
  bool tiles_have_shapes_ = false;

  /// The walls that tiles make by their numbers, and those that objects and shapes make.
  Barriers walls_{size_};
  Barriers solid_{size_};
  /// These two are painted whether they are the walls or not.
  Barriers colliding_{size_};
  Barriers shapes_{size_};
  Contents contents_{.notation = Notation::tiles};
  std::map<std::pair<const Tileset*, std::uint32_t>, std::uint32_t> spare_keys_;
  std::vector<Marker> markers_;
  std::vector<std::string> outside_;
};

}  // namespace
}  // namespace tiled

bool is_tiled(std::string_view head) {
  head = trim(head);
  if (head.starts_with('{')) return trim(head.substr(1)).starts_with('"');
  return std::ranges::any_of(split("<?xml <!-- <!DOCTYPE <map <tileset <template", " "),
                             [&](std::string_view start) { return head.starts_with(start); });
}

Reading read_tiled(Source& source, const LoadOptions& options) {
  return tiled::MapReader(source, options).read();
}

}  // namespace labyrinth::detail
