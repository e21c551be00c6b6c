#pragma once

// A scene laid out in pixels, the same for PNG and SVG: a backdrop of dots, with shapes over it.

#include <set>
#include <vector>

#include "picture/canvas.hpp"
#include "picture/shapes.hpp"

namespace labyrinth::detail::picture {

/// Pixels round the backdrop, which leave room for a ring on a border cell.
inline constexpr int margin = 26;
/// The least pixels a cell at which each cell has room for a symbol of its own.
inline constexpr int smallest_zoom_for_symbols = 10;

struct Figure {
  Canvas backdrop;
  /// Pixels along one side of a dot.
  int zoom = 1;
  /// The backdrop's top-left corner.
  Cell origin{};
  /// The whole image, with its title and legend.
  Size page{};
  Shapes shapes{};
  /// What a legend should explain.
  std::set<Ink> inks{};
  std::vector<Scale> scales{};

  /// Pixels along one side of a cell.
  [[nodiscard]] double cell() const { return static_cast<double>(zoom) / backdrop.block().width; }
  [[nodiscard]] double pin_radius() const { return std::max(cell() * 0.3, 7.0); }
  /// From cells, where (0, 0) is the map's top-left corner.
  [[nodiscard]] Pixel pixel(double x, double y) const {
    return {origin.x + x * cell(), origin.y + y * cell()};
  }
  [[nodiscard]] Pixel centre(Rect cells) const {
    return pixel((cells.first.x + cells.last.x + 1) / 2.0,
                 (cells.first.y + cells.last.y + 1) / 2.0);
  }
  [[nodiscard]] Pixel centre(Cell at) const { return centre({at, at}); }
};

/// The map and its answer, with the backdrop's corner at `origin`.
[[nodiscard]] Figure draw_map(const Scene& scene, Cell origin);

/// Ice, holes, arrows, sides, fences and the lines of links.
void add_rules(Figure& figure, const Scene& scene);

/// The whole page: draw_map() with the title, the markers' names and the legend.
[[nodiscard]] Figure lay_out(const Scene& scene);

}  // namespace labyrinth::detail::picture
