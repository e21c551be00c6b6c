#pragma once

// All that an image is made of, in pixels. Each writer draws these four, and knows nothing else.

#include <string>
#include <variant>
#include <vector>

#include "picture/ink.hpp"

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

/// A filled convex polygon, with its corners clockwise.
struct Patch {
  Colour colour;
  std::vector<Pixel> corners;
};

struct Circle {
  Colour colour;
  Pixel centre;
  double radius;
  /// The width of its line; 0 fills it.
  double line = 0;
};

/// One line of a user's text, which the writer escapes. `at` is level with its middle.
struct Text {
  enum class Kind {
    plain,  ///< Begins at `at`.
    name,   ///< Centred, and edged in white to stand out from the map.
  };

  std::string text;
  Pixel at;
  Kind kind = Kind::plain;
};

/// From the bottom up.
using Shapes = std::vector<std::variant<Stroke, Patch, Circle, Text>>;

[[nodiscard]] inline Patch rectangle(Colour colour, Pixel first, Pixel last) {
  return {colour, {first, {last.x, first.y}, last, {first.x, last.y}}};
}

[[nodiscard]] inline Stroke outline(const Patch& patch, Colour colour, double width) {
  Stroke line{colour, width, patch.corners};
  line.points.push_back(patch.corners.front());
  return line;
}

}  // namespace labyrinth::detail::picture
