#pragma once

// How moves and things look in an image, on the map and in the legend alike.

#include "picture/shapes.hpp"

namespace labyrinth::detail::picture {

inline constexpr double ring_line = 4;

/// A walk is a line, a slide or a glide has arrows, a jump is an arc, and a link is dashed.
void add_move(Shapes& shapes, Ink ink, Pixel from, Pixel to, double width);

/// The symbol of a pin or a rule. `way` is where an arrow points.
void add_symbol(Shapes& shapes, Ink ink, Pixel centre, double radius, Pixel way = {1, 0});

/// Edged in white, to catch the eye on any ground.
void add_ring(Shapes& shapes, Colour colour, Pixel centre, double radius);

}  // namespace labyrinth::detail::picture
