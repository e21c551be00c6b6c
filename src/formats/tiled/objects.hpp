#pragma once

// Tiled's objects, as outlines measured in cells.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/tiled/tilesets.hpp"
#include "grid/bitmap.hpp"

namespace labyrinth::detail::tiled {

/// The most work that painting a map's objects may take, in cells.
inline constexpr std::int64_t max_paint_work = std::int64_t{1} << 29;

/// With y downwards.
struct Vertex {
  double x = 0;
  double y = 0;
};

struct Object {
  std::string name;
  std::string class_name;
  /// Never empty.
  std::vector<Vertex> outline;
  bool closed = true;

  /// The cells of a map of `size` whose centres lie within the outline's bounds, else the cell
  /// under its middle.
  [[nodiscard]] std::optional<Rect> area(Size size) const;
  /// Adds each cell that the object overlaps. Returns the work, and stops once that is too much.
  std::int64_t paint(Bitmap& cells) const;
};

class ObjectReader {
 public:
  /// `corner` is the tile that becomes cell 0,0.
  ObjectReader(Documents& documents, const Element& map, const Tilesets& tilesets, Vertex corner);

  /// `offset` is that of the object's layer, in pixels.
  [[nodiscard]] Object read(pugi::xml_node node, Vertex offset);

 private:
  Documents& documents_;
  const Element& map_;
  const Tilesets& tilesets_;
  Vertex corner_;
  bool isometric_;
  Vertex tile_size_;
  std::map<pugi::xml_node, Tilesets> template_tilesets_;
  std::size_t vertices_ = 0;
};

}  // namespace labyrinth::detail::tiled
