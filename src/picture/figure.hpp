#pragma once

// A scene laid out in pixels, the same for PNG and SVG: a backdrop of dots, with shapes over it.

#include <set>
#include <vector>

#include "picture/canvas.hpp"

namespace labyrinth::detail::picture {

struct Pixel {
  double x = 0;
  double y = 0;
};

/// A line through its points, with round ends and joints.
struct Stroke {
  Colour colour;
  double width;
  std::vector<Pixel> points;
};

enum class Symbol { disc, diamond, box, ring };

/// A ring is a coloured line edged in white; the others are filled, and edged in black.
struct Badge {
  Symbol symbol;
  Colour colour;
  Pixel centre;
  double radius;
};

struct Shapes {
  std::vector<Stroke> strokes{};
  /// Drawn over the strokes.
  std::vector<Badge> badges{};
};

inline constexpr double badge_edge = 1.5;
inline constexpr double ring_line = 4;

struct Figure {
  Canvas backdrop;
  /// Pixels along one side of a dot.
  int zoom = 1;
  /// Pixels round the backdrop, which leave room for a badge on a border cell.
  int margin = 0;
  Shapes shapes{};
  /// What a legend should explain.
  std::set<Ink> inks{};

  [[nodiscard]] int width() const { return backdrop.width() * zoom + 2 * margin; }
  [[nodiscard]] int height() const { return backdrop.height() * zoom + 2 * margin; }
  /// Pixels along one side of a cell.
  [[nodiscard]] double cell() const { return static_cast<double>(zoom) / backdrop.block().width; }
  /// From cells, where (0, 0) is the map's top-left corner.
  [[nodiscard]] Pixel pixel(double x, double y) const {
    return {margin + x * cell(), margin + y * cell()};
  }
  [[nodiscard]] Pixel centre(Rect cells) const {
    return pixel((cells.first.x + cells.last.x + 1) / 2.0,
                 (cells.first.y + cells.last.y + 1) / 2.0);
  }
};

[[nodiscard]] Figure lay_out(const Scene& scene);

/// Adds a move as it looks in every image: a walk is a line, a slide an arrow, a jump an arc.
void add_move(Shapes& shapes, Ink ink, Pixel from, Pixel to, double width);

/// The badge that stands for a pin or a marker.
[[nodiscard]] Badge badge_of(Ink ink, Pixel centre, double radius);

}  // namespace labyrinth::detail::picture
