#pragma once

// All that a file says about its cells beyond which are walls. Readers fill it in; the legend and
// the selector are its only users.

#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "labyrinth/map.hpp"
#include "map/values.hpp"

namespace labyrinth::detail {

/// What values are, and so how a list of them is read.
enum class Notation {
  characters,  ///< Code points: text grids.
  numbers,     ///< Fields and grey levels. No-data is NaN.
  tiles,       ///< Ids in layers of an editor's map, where 0 is empty.
};

/// A line along one side of a cell.
struct Fence {
  Cell cell;
  /// Else along its east side.
  bool south = false;
};

struct Tile {
  std::string tileset;
  /// Within the tileset.
  std::uint32_t id = 0;
  std::vector<Property> properties{};
};

/// A Tiled object or an LDtk entity, named or not. However many cells it has, it is one lock or
/// key.
struct MapObject {
  /// Within the map, and not overlapping one another.
  std::vector<Rect> cells;
  /// With those that it inherits from its template and its tile.
  std::vector<Property> properties{};
  /// For a tile object, its key in Contents::tiles; else 0.
  std::uint32_t tile = 0;
  /// Its lines along cell borders, which closing the object adds and opening it removes.
  std::vector<Fence> fences{};
};

/// A plain format has one layer, with no name.
struct Layer {
  /// With the groups around it, as "group/layer".
  std::string name{};
  /// Of the map's size. An object layer has none.
  Values values{};
  /// The words for values: a table's words, or the names of an IntGrid's values.
  std::vector<std::pair<double, std::string>> names{};
  /// Whether its values are keys of Contents::tiles, as an IntGrid's are not.
  bool holds_tiles = false;
  std::vector<MapObject> objects{};
  /// For Notation::tiles: the cells that this layer's values make walls, or 0 by 0 for none. A cost
  /// or rule that names such a value frees the cell, unless something else makes it a wall too.
  Mask walls{};

  /// Null for a value with no name.
  [[nodiscard]] const std::string* name_of(double value) const {
    for (const auto& [named, word] : names) {
      if (identity(named) == identity(value)) return &word;
    }
    return nullptr;
  }
};

/// A source of walls that the file has, and that the order of sources left out.
struct PassedOver {
  /// For "... were not read as walls": "tiles with the property collides".
  std::string what;
  /// The CELLS that adds it: "property:collides", "layer:Walls", "shapes:all".
  std::string cells;
  /// There is no warning if all of these end up as walls anyway.
  Mask walls;
  /// Nor for these, once they are all fences.
  std::vector<Fence> fences{};
};

struct Contents {
  Notation notation = Notation::numbers;
  /// From the bottom up. Empty for Keep::nothing.
  std::vector<Layer> layers{};
  /// Each tile that a layer or an object uses, by its value: for Tiled, its gid without flips.
  std::map<std::uint32_t, Tile> tiles{};
  /// The cells that tiles' collision shapes overlap, which "shapes:all" names. 0 by 0 for none.
  Mask shapes{};
  std::vector<Fence> shape_fences{};
  /// For Notation::tiles: the walls that objects and shapes make. 0 by 0 for none.
  Mask solid{};

  // The rest is noted by the legend, not by readers.
  std::optional<std::string> wall{};
  std::optional<std::string> free{};
  /// The cells that edits have closed, which stay so whatever is named later.
  Mask closed{};

  /// The layers that a list of values speaks of. Where there are IntGrids, those alone.
  [[nodiscard]] std::vector<const Layer*> layers_of_values() const;
};

/// The layer whose numbers `weighted` makes costs. Throws Error for a map that has none.
[[nodiscard]] const Layer& numbered_layer(const Map& map);

/// A value as a number. Empty for a word, and for a character that is no digit.
[[nodiscard]] inline std::optional<double> own_number(double value, const Layer& layer,
                                                      Notation notation) {
  if (notation == Notation::characters)
    return value >= '0' && value <= '9' ? std::optional(value - '0') : std::nullopt;
  return std::isnan(value) && layer.name_of(value) != nullptr ? std::nullopt : std::optional(value);
}

/// What a reader returns. `map.grid` has the format's own walls, under ValueLegend and `invert`.
/// Named values, `weighted`, edits and the warnings about them are applied afterwards, for all.
struct Reading {
  Map map;
  Contents contents{};
  /// Wanted whatever keep_for() says.
  std::vector<PassedOver> passed_over{};
};

/// The contents of a plain format.
[[nodiscard]] inline Contents plain_contents(
    Notation notation, Values values, std::vector<std::pair<double, std::string>> names = {}) {
  Contents contents{.notation = notation};
  if (!values.kinds().empty())
    contents.layers.push_back({.values = std::move(values), .names = std::move(names)});
  return contents;
}

}  // namespace labyrinth::detail
