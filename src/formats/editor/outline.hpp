#pragma once

// Shapes that an editor draws freely, and the cells and borders that they come to.

#include <optional>
#include <string>
#include <vector>

#include "formats/editor/allowance.hpp"
#include "map/contents.hpp"

namespace labyrinth::detail::editor {

/// A shape that reaches less than this into a cell only touches it.
inline constexpr double slack = 1e-6;

/// With y downwards.
struct Vertex {
  double x = 0;
  double y = 0;

  friend Vertex operator+(Vertex a, Vertex b) { return {a.x + b.x, a.y + b.y}; }
  friend Vertex operator-(Vertex a, Vertex b) { return {a.x - b.x, a.y - b.y}; }
  friend Vertex operator*(Vertex a, Vertex b) { return {a.x * b.x, a.y * b.y}; }
  friend Vertex operator*(Vertex a, double factor) { return {a.x * factor, a.y * factor}; }
};

struct Outline {
  /// Never empty.
  std::vector<Vertex> vertices;
  bool closed = true;
};

/// What outlines measured in cells come to.
struct Cover {
  /// Every cell that they overlap. Those of one outline do not overlap one another.
  std::vector<Rect> cells;
  /// Their lines that run along the border between two cells, and so overlap neither.
  std::vector<Fence> fences;

  /// Leaves out what lies outside `bounds`.
  void add(const Outline& outline, Rect bounds, Allowance& painting);
};

[[nodiscard]] inline Rect all_of(Size size) { return {{0, 0}, {size.width - 1, size.height - 1}}; }

/// The cells of a map whose centres lie in the box, else the cell under its middle.
[[nodiscard]] std::optional<Rect> cells_in_box(Vertex low, Vertex high, Size size);
/// The same, for the box around an outline.
[[nodiscard]] std::optional<Rect> cells_in_box(const Outline& outline, Size size);

/// As a place is typed: "3,4" or "1,2:3,4".
[[nodiscard]] std::string as_place(Rect area);

}  // namespace labyrinth::detail::editor
