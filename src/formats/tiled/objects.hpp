#pragma once

// Tiled's objects, with what they take from their templates and tiles, measured in cells.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/tiled/drawing.hpp"
#include "labyrinth/map.hpp"

namespace labyrinth::detail::tiled {

struct Object {
  pugi::xml_node node;
  /// The object in its template.
  pugi::xml_node base;
  /// For a tile object.
  std::optional<TileEntry> tile{};
  std::string name{};
  Outline outline{};
  /// Its tile's collision shapes.
  std::vector<Outline> shapes{};
  // These two are left to the caller.
  std::optional<Rect> area{};
  std::vector<Property> properties{};

  [[nodiscard]] pugi::xml_node tile_node() const { return tile ? tile->node : pugi::xml_node(); }
};

class ObjectReader {
 public:
  ObjectReader(Documents& documents, const Element& map, Tilesets& tilesets,
               const Projection& projection, editor::Allowances& allowances)
      : documents_(documents),
        map_(map),
        tilesets_(tilesets),
        projection_(projection),
        allowances_(allowances) {}

  /// `screen_to_cell` is that of the object's layer. A wall's template must be there, since it may
  /// hold the wall's shape.
  [[nodiscard]] Object read(pugi::xml_node node, const Transform& screen_to_cell, bool is_wall);

  /// Why each template that is missing could not be read, by its name.
  [[nodiscard]] const std::map<std::string, Error>& missing() const noexcept { return missing_; }

 private:
  [[nodiscard]] std::optional<Element> template_of(pugi::xml_node node, bool is_wall);

  Documents& documents_;
  const Element& map_;
  Tilesets& tilesets_;
  const Projection& projection_;
  editor::Allowances& allowances_;
  std::map<std::string, Error> missing_;
};

}  // namespace labyrinth::detail::tiled
