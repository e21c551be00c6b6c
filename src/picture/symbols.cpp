#include "picture/symbols.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numbers>

namespace labyrinth::detail::picture {
namespace {

constexpr double edge = 1.5;

/// Draws in units of `size` about an origin, with x along `way` and y to its right.
class Pen {
 public:
  Pen(Shapes& shapes, Pixel origin, Pixel way, double size)
      : shapes_(shapes), origin_(origin), size_(size) {
    const double length = std::hypot(way.x, way.y);
    if (length > 0) way_ = {way.x / length, way.y / length};
  }

  [[nodiscard]] Pixel at(Pixel point) const {
    return {origin_.x + size_ * (point.x * way_.x - point.y * way_.y),
            origin_.y + size_ * (point.x * way_.y + point.y * way_.x)};
  }

  /// `width` is in pixels.
  void line(Colour colour, double width, std::initializer_list<Pixel> points) {
    shapes_.emplace_back(Stroke{colour, width, placed(points)});
  }
  void patch(Colour colour, std::initializer_list<Pixel> corners) {
    shapes_.emplace_back(Patch{colour, placed(corners)});
  }
  void edged_patch(Colour colour, std::initializer_list<Pixel> corners) {
    const Patch shape{colour, placed(corners)};
    shapes_.insert(shapes_.end(), {shape, outline(shape, black, edge)});
  }
  void edged_box(Colour colour, Pixel first, Pixel last) {
    edged_patch(colour, {first, {last.x, first.y}, last, {first.x, last.y}});
  }
  void circle(Colour colour, Pixel centre, double radius, double line = 0) {
    shapes_.emplace_back(Circle{colour, at(centre), radius * size_, line});
  }
  void edged_disc(Colour colour, double radius) {
    circle(colour, {}, radius);
    circle(black, {}, radius, edge);
  }

 private:
  [[nodiscard]] std::vector<Pixel> placed(std::initializer_list<Pixel> points) const {
    std::vector<Pixel> pixels(points);
    for (Pixel& pixel : pixels) pixel = at(pixel);
    return pixels;
  }

  Shapes& shapes_;
  Pixel origin_;
  Pixel way_{1, 0};
  double size_;
};

void draw_key(Pen& pen, Colour colour, double line) {
  for (const auto& [ink, width] : {std::pair(black, line + 2), std::pair(colour, line)}) {
    pen.circle(ink, {-0.55, 0}, 0.42, width);
    pen.line(ink, width, {{-0.1, 0}, {0.95, 0}, {0.95, 0.45}});
    pen.line(ink, width, {{0.5, 0}, {0.5, 0.35}});
  }
}

/// False for an ink that is no rule.
bool draw_rule(Pen& pen, Ink ink, double line) {
  const Colour colour = style(ink).colour;
  switch (ink) {
    case Ink::ice:
      pen.line(white, line / 2, {{-0.7, 0.1}, {0.1, -0.7}});
      pen.line(white, line / 2, {{-0.3, 0.7}, {0.7, -0.3}});
      return true;
    case Ink::hole:
      pen.circle(colour, {}, 1.1);
      return true;
    case Ink::arrow:
      pen.line(colour, line, {{-0.8, 0}, {0.2, 0}});
      pen.patch(colour, {{0, -0.7}, {0.95, 0}, {0, 0.7}});
      return true;
    case Ink::one_way:
      pen.line(colour, line / 2, {{-0.2, -1.2}, {-0.2, 1.2}});
      pen.patch(colour, {{-0.2, -0.6}, {0.65, 0}, {-0.2, 0.6}});
      return true;
    case Ink::door:
      pen.edged_patch(colour,
                      {{-0.8, 1}, {-0.8, -0.5}, {-0.4, -1}, {0.4, -1}, {0.8, -0.5}, {0.8, 1}});
      pen.circle(black, {0.42, 0.2}, 0.13);
      return true;
    case Ink::lock:
      pen.circle(black, {0, -0.4}, 0.5, line * 0.8);
      pen.edged_box(colour, {-0.85, -0.25}, {0.85, 0.95});
      pen.line(black, line * 0.8, {{0, 0.2}, {0, 0.5}});
      return true;
    case Ink::door_key:
    case Ink::lock_key:
      draw_key(pen, colour, line * 0.9);
      return true;
    case Ink::link_from:
      pen.circle(colour, {}, 0.95, line);
      return true;
    case Ink::link_to:
      pen.circle(colour, {}, 0.45);
      return true;
    default:
      return false;
  }
}

void add_arc(Shapes& shapes, const Pen& pen, Stroke arc, double length) {
  constexpr int pieces = 16;
  const double rise = std::max(std::min(length / 3, 3 * arc.width), 2.5 * arc.width);
  const double span = std::max(length, 4 * arc.width);
  for (int piece = 0; piece <= pieces; ++piece) {
    const double turn = std::numbers::pi * piece / pieces;
    arc.points.push_back(pen.at({(length - span * std::cos(turn)) / 2, -rise * std::sin(turn)}));
  }
  shapes.emplace_back(std::move(arc));
}

}  // namespace

void add_move(Shapes& shapes, Ink ink, Pixel from, Pixel to, double width) {
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  Pen pen(shapes, from, {to.x - from.x, to.y - from.y}, 1);
  const Colour colour = style(ink).colour;
  const double barb = 1.4 * width + 2;
  const auto arrow_at = [&](double middle, double line) {
    pen.line(colour, line,
             {{middle - barb / 2, barb}, {middle + barb / 2, 0}, {middle - barb / 2, -barb}});
  };
  if (ink == Ink::jump) return add_arc(shapes, pen, {colour, width, {}}, length);
  if (ink == Ink::link_move || ink == Ink::link_from) {
    const int dashes = std::max(1, static_cast<int>(length / (3 * width + 5)));
    for (int dash = 0; dash < dashes; ++dash) {
      pen.line(colour, width,
               {{length * (dash + 0.3) / dashes, 0}, {length * (dash + 0.7) / dashes, 0}});
    }
    return arrow_at(length * 0.6, width);
  }
  pen.line(colour, ink == Ink::slide ? 1.5 * width : width, {{0, 0}, {length, 0}});
  if (ink != Ink::slide && ink != Ink::glide) return;
  const int arrows = std::max(1, static_cast<int>(length / (8 * barb)));
  for (int arrow = 0; arrow < arrows; ++arrow)
    arrow_at(length * (arrow + 0.5) / arrows, width * 0.8);
}

void add_symbol(Shapes& shapes, Ink ink, Pixel centre, double radius, Pixel way) {
  Pen pen(shapes, centre, way, radius);
  const Colour colour = style(ink).colour;
  const double line = std::max(radius / 4, 1.8);
  if (draw_rule(pen, ink, line)) return;
  switch (ink) {
    case Ink::start:
      return pen.edged_disc(colour, 1);
    case Ink::goal:
      return pen.edged_patch(colour, {{-1.3, 0}, {0, -1.3}, {1.3, 0}, {0, 1.3}});
    case Ink::waypoint:
      return pen.edged_disc(colour, 0.55);
    case Ink::flow:
      pen.line(colour, line * 0.6, {{-0.9, 0}, {0.9, 0}, {0.3, -0.45}});
      return pen.line(colour, line * 0.6, {{0.9, 0}, {0.3, 0.45}});
    case Ink::reached:
      pen.circle(white, {}, 1.15);
      pen.circle(colour, {}, 1);
      return pen.line(white, line, {{-0.5, 0.05}, {-0.12, 0.42}, {0.5, -0.38}});
    case Ink::missed:
    case Ink::lost:
      pen.circle(white, {}, 1.15);
      pen.circle(colour, {}, 1);
      pen.line(white, line, {{-0.42, -0.42}, {0.42, 0.42}});
      return pen.line(white, line, {{-0.42, 0.42}, {0.42, -0.42}});
    default:
      return pen.edged_box(colour, {-0.85, -0.85}, {0.85, 0.85});
  }
}

void add_ring(Shapes& shapes, Colour colour, Pixel centre, double radius) {
  shapes.emplace_back(Circle{white, centre, radius, ring_line + 2 * edge});
  shapes.emplace_back(Circle{colour, centre, radius, ring_line});
}

}  // namespace labyrinth::detail::picture
