#pragma once

// Where Tiled draws things. Cells, the pixels in which objects are placed, and the screen are one
// space on an orthogonal map but for scale. On the others they differ, and it is on the screen
// that Tiled turns objects, moves layers and stands tiles upright.

#include <cstdint>
#include <vector>

#include "formats/editor/outline.hpp"
#include "formats/tiled/tilesets.hpp"

namespace labyrinth::detail::tiled {

using editor::Outline;
using editor::Vertex;

/// A linear map, then a shift.
struct Transform {
  Vertex x_axis{1, 0};
  Vertex y_axis{0, 1};
  Vertex origin{};

  [[nodiscard]] static Transform shift(Vertex by) { return {.origin = by}; }
  [[nodiscard]] static Transform scale(Vertex by) { return {{by.x, 0}, {0, by.y}}; }
  /// Clockwise.
  [[nodiscard]] static Transform turn(double degrees);

  [[nodiscard]] Vertex operator()(Vertex point) const {
    return x_axis * point.x + y_axis * point.y + origin;
  }
  [[nodiscard]] Outline operator()(Outline outline) const;
  [[nodiscard]] Transform then(const Transform& next) const;
};

/// The three spaces of a map, which share their origin.
struct Projection {
  /// Throws Error for a map whose cells are no square grid.
  explicit Projection(pugi::xml_node map);

  /// Throws Error if the map does not give it, since then pixels mean nothing.
  void require_cell_size() const;

  bool isometric = false;
  bool has_cell_size = false;
  /// On the screen.
  Vertex cell_size;
  Transform cell_to_screen;
  Transform screen_to_cell;
  Transform pixel_to_screen;
};

/// Whether an object's element says what shape it has, as a rectangle's does not.
[[nodiscard]] bool names_a_shape(pugi::xml_node object);
/// In pixels from the object's position, before it is turned.
[[nodiscard]] Outline outline_of(pugi::xml_node object, Vertex size, editor::Allowance& vertices);
[[nodiscard]] Outline rectangle(Vertex size);

/// A tile as its tileset draws it.
class Sprite {
 public:
  /// Of `gid`, only the flips matter.
  Sprite(const TileEntry& tile, std::uint32_t gid, const Projection& projection);

  [[nodiscard]] static bool has_shapes(const TileEntry& tile);

  [[nodiscard]] Vertex image_size() const noexcept { return image_; }
  /// The point of a tile object that its position names, as shares of its width and height.
  [[nodiscard]] Vertex anchor() const;
  /// From the image to the screen, when it is drawn into a box whose top left is the origin.
  [[nodiscard]] Transform into_box(Vertex size) const;
  /// From the image to the screen, when it stands in cell 0,0 of a tile layer.
  [[nodiscard]] Transform into_cell() const;
  /// Its collision shapes, each in the image's pixels and then put through `transform`.
  [[nodiscard]] std::vector<Outline> shapes(const Transform& transform,
                                            editor::Allowance& vertices) const;

 private:
  const Tileset& tileset_;
  pugi::xml_node entry_;
  std::uint32_t gid_;
  const Projection& projection_;
  Vertex image_;
};

}  // namespace labyrinth::detail::tiled
