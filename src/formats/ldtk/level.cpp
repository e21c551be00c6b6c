// LDtk levels: picks the layers that hold the walls, and lays every layer on their grid.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "error/mention.hpp"
#include "formats/editor/wall_layers.hpp"
#include "formats/ldtk/entities.hpp"
#include "formats/readers.hpp"
#include "map/legend.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace ldtk {
namespace {

using editor::Barriers;

/// LDtk has no numbers for tiles across tilesets. Those made up here lie beyond any that is typed.
constexpr std::uint32_t first_tile_key = 1 << 30;

template <class Work>
void in_layer(std::string_view name, const Work& work) try {
  work();
} catch (const Error& error) {
  throw Error(error.code(),
              compose("in layer {}: {}", in_quotes(name), Wording::marked_cause(error)));
}

/// From the bottom up, which is the reverse of the file's order.
std::vector<LayerInstance> layers_of(const Json& level, const Project& project,
                                     editor::Allowances& allowances) {
  std::vector<LayerInstance> layers;
  for (const Json& layer : level.list("layerInstances")) {
    allowances.layers.spend(1);
    in_layer(layer.text("__identifier"), [&] { layers.emplace_back(layer, project); });
  }
  std::ranges::reverse(layers);
  return layers;
}

std::vector<editor::LayerName> names_of(const std::vector<LayerInstance>& layers) {
  std::vector<editor::LayerName> names;
  names.reserve(layers.size());
  for (const LayerInstance& layer : layers)
    names.push_back({{std::string(layer.name())}, layer.is_int_grid(), layer.is_int_grid()});
  return names;
}

class LevelReader {
 public:
  LevelReader(const Project& project, const Source& source, const LoadOptions& options)
      : source_(source), options_(options), project_(project) {}

  Reading read() && {
    name_values();
    if (!wall_layers_.any()) choose_int_grids();
    lay_lattice();
    Barriers walls(lattice_.size);
    Barriers solid(lattice_.size);
    for (const LayerInstance& layer : layers_)
      in_layer(layer.name(), [&] { entities_.note(layer); });
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      in_layer(layers_[i].name(), [&] {
        Layer layer{.name = std::string(layers_[i].name())};
        const bool has_entities = layers_[i].json().text("__type") == "Entities";
        if (!has_entities) paint_grid(i, layer, walls);
        paint_entities(i, layer, solid);
        const bool under_legend = wall_layers_.holds(i) && layers_[i].is_int_grid();
        if (keep_ == Keep::cells || (keep_ == Keep::kinds && under_legend))
          contents_.layers.push_back(std::move(layer));
      });
    }
    if (keep_ == Keep::cells && !solid.empty()) contents_.solid = solid.mask();
    walls.add(solid);
    if (!outside_.empty())
      warnings_.push_back("entities outside the level were left out: " + list_names(outside_));

    Reading reading{std::move(walls).to_map(options_), std::move(contents_)};
    wall_layers_.pass_over_runners_up(reading);
    wall_layers_.warn_of_idle_legend(options_, warnings_);
    reading.map.markers = std::move(markers_);
    reading.map.warnings = std::move(warnings_);
    reading.map.files = level_.files;
    reading.map.level = level_.name;
    return reading;
  }

 private:
  using ValueNames = std::map<std::uint32_t, std::string_view>;

  void name_values() {
    for (const LayerInstance& layer : layers_) {
      in_layer(layer.name(), [&] {
        value_names_.push_back(layer.is_int_grid() ? layer.value_names() : ValueNames());
        for (const auto& [value, name] : value_names_.back())
          allowances_.text.spend(name.size() + 64);
      });
    }
  }

  /// The only IntGrid, else those that have a value which the options name as a wall or as free.
  void choose_int_grids() {
    const auto int_grids = std::ranges::count_if(layers_, &LayerInstance::is_int_grid);
    const ValueList named(options_.wall.value_or("") + "," + options_.free.value_or(""));
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      const auto is_named = [&](const auto& value) { return named.contains(value.second); };
      if (int_grids == 1 ? layers_[i].is_int_grid()
                         : std::ranges::any_of(value_names_[i], is_named))
        wall_layers_.add(i);
    }
    if (wall_layers_.any()) return;
    throw wall_layers_.refusal(
        int_grids == 0
            ? std::string("the level has no IntGrid layer")
            : compose("none of the {} IntGrid layers is named collision, walls or obstacles",
                      int_grids));
  }

  /// The coarsest grid that holds every wall layer's cells whole, in step with the first of them.
  void lay_lattice() {
    int cell = 0;
    const LayerInstance* first = nullptr;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      if (!wall_layers_.holds(i)) continue;
      cell = std::gcd(cell, layers_[i].grid_size());
      if (first == nullptr) first = &layers_[i];
    }
    if (first == nullptr) throw Error("the level has no layers");
    const auto out_of_step = [&](Vertex offset) {
      return Vertex{std::remainder(offset.x, cell), std::remainder(offset.y, cell)};
    };
    const auto cells_along = [&](const char* key, int own_cells) {
      const double pixels =
          level_.json->number(key, static_cast<double>(own_cells) * first->grid_size());
      return static_cast<std::int64_t>(std::ceil(pixels / cell));
    };
    const std::int64_t width = cells_along("pxWid", first->size().width);
    const std::int64_t height = cells_along("pxHei", first->size().height);
    check_cells(source_, width, height, options_);
    lattice_ = {out_of_step(first->offset()),
                static_cast<double>(cell),
                {static_cast<int>(width), static_cast<int>(height)}};
    for (std::size_t i = 0; i < layers_.size(); ++i) {
      const Vertex rest = out_of_step(layers_[i].offset() - first->offset());
      if (!wall_layers_.holds(i) || (rest.x == 0 && rest.y == 0)) continue;
      warnings_.push_back(compose(
          "layer {} is drawn at an offset of part of a cell; its cells count for the nearest ones",
          in_quotes(layers_[i].name())));
    }
  }

  [[nodiscard]] NamedNumber named(std::size_t i, std::uint32_t value) const {
    const auto name = value_names_[i].find(value);
    return {static_cast<double>(value), name == value_names_[i].end() ? "" : name->second};
  }

  static std::string describe(NamedNumber value) {
    return value.name.empty() ? compose("{}", value.number)
                              : compose("{} ({})", in_quotes(value.name), value.number);
  }

  [[nodiscard]] bool is_wall(NamedNumber value) const {
    if (!legend_.given()) return value.number != 0;
    const std::optional<bool> free = legend_.is_free(value);
    if (value.number == 0) return options_.wall && free == false;
    if (!free) throw Error(ValueLegend::undecided("the value " + describe(value)));
    return !*free;
  }

  /// Not every value need be a wall: games mix ladders and water with them.
  void warn_of_several(std::size_t i, const std::map<std::uint32_t, bool>& used) {
    std::vector<NamedNumber> walls;
    for (const auto& [value, wall] : used) {
      if (wall && !legend_.is_named(named(i, value))) walls.push_back(named(i, value));
    }
    if (legend_.given() || walls.size() < 2) return;
    constexpr std::size_t most = 12;
    std::vector<std::string> listed;
    for (std::size_t j = 0; j < std::min(walls.size(), most); ++j)
      listed.push_back(describe(walls[j]));
    if (walls.size() > most) listed.push_back(compose("{} more", walls.size() - most));
    warnings_.push_back(compose(
        "every value of layer {} was read as a wall: {}; name the walls "
        "with {}, or the others with {}",
        in_quotes(layers_[i].name()), join(listed, ", "), mention("wall"), mention("free")));
  }

  std::uint32_t note_tile(const Json& tileset, std::uint32_t id) {
    const auto key = static_cast<std::uint32_t>(first_tile_key + tile_keys_.size());
    const auto [known, is_new] = tile_keys_.try_emplace({&tileset, id}, key);
    if (!is_new) return known->second;
    allowances_.tiles.spend(1);
    allowances_.text.spend(tileset.text("identifier").size());
    contents_.tiles[key] = {std::string(tileset.text("identifier")), id};
    return key;
  }

  /// A tileset's tags are its tiles' properties.
  void note_tags(const Json& tileset) {
    if (!tagged_.insert(&tileset).second) return;
    for (const Json& tag : tileset.list("enumTags")) {
      const std::string_view name = tag.text("enumValueId");
      for (const Json& id : tag.list("tileIds")) {
        const auto* number = id.as<double>();
        if (number == nullptr || *number < 0 || *number >= 0x1p31) continue;
        allowances_.text.spend(name.size() + 64);
        contents_.tiles[note_tile(tileset, static_cast<std::uint32_t>(*number))]
            .properties.push_back({std::string(name), true});
      }
    }
  }

  void paint_grid(std::size_t i, Layer& layer, Barriers& walls) {
    const LayerInstance& instance = layers_[i];
    const bool chosen = wall_layers_.holds(i);
    Barriers* const runner_up = wall_layers_.runner_up(i, lattice_.size);
    if (!chosen && runner_up == nullptr && keep_ != Keep::cells) return;
    const auto cells_of = [](Size size) { return std::int64_t{size.width} * size.height; };
    unpacking_.spend(std::max(cells_of(lattice_.size), cells_of(instance.size())));
    editor::LayerValues values(lattice_.size, keep_);
    Barriers own_walls(lattice_.size);
    const double side = instance.grid_size();
    const auto paint = [&](Vertex corner, std::uint32_t value, bool wall) {
      const std::optional<Rect> area = lattice_.cells_in(corner, {side, side});
      if (!area) return;
      const auto [first, last] = *area;
      if (!instance.is_int_grid())
        allowances_.painting.spend(std::int64_t{last.x - first.x + 1} * (last.y - first.y + 1));
      for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
          values.set({x, y}, value);
          if (wall) (keep_ == Keep::cells ? own_walls : walls).close({x, y});
          if (value != 0 && runner_up != nullptr) runner_up->close({x, y});
        }
      }
    };

    if (instance.is_int_grid()) {
      std::map<std::uint32_t, bool> used;
      instance.for_each_value([&](Vertex corner, std::uint32_t value) {
        const auto [known, is_new] = used.try_emplace(value);
        if (is_new) allowances_.tiles.spend(1);
        if (is_new) known->second = chosen && is_wall(named(i, value));
        if (value != 0 || known->second || keep_ == Keep::kinds)
          paint(corner, value, known->second);
      });
      warn_of_several(i, used);
      for (const auto& [value, name] : value_names_[i]) layer.names.emplace_back(value, name);
    } else {
      layer.holds_tiles = true;
      if (keep_ == Keep::cells) note_tags(instance.tileset());
      instance.for_each_tile([&](Vertex corner, std::uint32_t id) {
        paint(corner, note_tile(instance.tileset(), id), chosen);
      });
    }
    layer.values = values.finish();
    if (keep_ == Keep::cells && chosen) layer.walls = own_walls.mask();
    walls.add(own_walls);
  }

  void paint_entities(std::size_t i, Layer& layer, Barriers& solid) {
    for (const Json& entity : layers_[i].json().list("entityInstances")) {
      allowances_.objects.spend(1);
      std::string name(entity.text("__identifier"));
      const std::optional<Rect> area = entities_.area_of(entity, layers_[i]);
      if (!area) {
        outside_.push_back(std::move(name));
        continue;
      }
      std::vector<Property> fields = entities_.fields_of(entity, layers_[i]);
      if (wall_layers_.holds(i)) solid.add({{*area}, {}}, allowances_.painting);
      if (keep_ == Keep::cells) layer.objects.push_back({{*area}, fields});
      markers_.push_back({std::move(name), {}, *area, std::move(fields)});
    }
  }

  const Source& source_;
  const LoadOptions& options_;
  ValueLegend legend_{options_};
  Keep keep_ = keep_for(options_);
  editor::Allowances allowances_;
  editor::Allowance unpacking_ = editor::unpacking_allowance(options_);

  const Project& project_;
  Level level_ = project_.open(options_.level);
  std::vector<LayerInstance> layers_ = layers_of(*level_.json, project_, allowances_);
  /// By layer.
  std::vector<ValueNames> value_names_;
  editor::WallLayers wall_layers_{names_of(layers_), options_};
  Lattice lattice_;
  Entities entities_{project_, lattice_, allowances_.text};

  Contents contents_{.notation = Notation::tiles};
  std::map<std::pair<const Json*, std::uint32_t>, std::uint32_t> tile_keys_;
  std::set<const Json*> tagged_;
  std::vector<Marker> markers_;
  std::vector<std::string> outside_;
  std::vector<std::string> warnings_;
};

}  // namespace

Reading read_level(const Project& project, const Source& source, const LoadOptions& options) {
  return LevelReader(project, source, options).read();
}

}  // namespace ldtk

Reading read_ldtk(Source& source, const LoadOptions& options) {
  return ldtk::read_level(ldtk::Project(source), source, options);
}

}  // namespace labyrinth::detail
