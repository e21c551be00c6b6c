#pragma once

// A window on a scene, reduced to dots that each stand for a block of cells.

#include <cstddef>
#include <vector>

#include "picture/scene.hpp"

namespace labyrinth::detail::picture {

class Canvas {
 public:
  /// Bare floor. `window` lies inside the map, and `block` is the cells that one dot covers.
  Canvas(Rect window, Size block);

  [[nodiscard]] Rect window() const noexcept { return window_; }
  [[nodiscard]] Size block() const noexcept { return block_; }
  [[nodiscard]] int width() const noexcept { return width_; }
  [[nodiscard]] int height() const noexcept { return height_; }
  [[nodiscard]] Dot at(int x, int y) const noexcept { return dots_[index(x, y)]; }
  /// The dots that hold any of `cells`; first passes last when there are none.
  [[nodiscard]] Rect dots_of(Rect cells) const noexcept;

  /// Walls, shaded by their share of each dot.
  void paint_terrain(const Grid& grid);
  /// Lightens the terrain if it is so intricate that it would camouflage an answer.
  [[nodiscard]] bool fade_if_busy();
  /// Shades the floor by cost. Empty when all that shows costs the same.
  std::optional<Scale> paint_costs(const Grid& grid, const Costs& costs);
  /// Sealed pockets, and if asked the walls beside reachable cells. Goes over the terrain.
  void paint_visit(const Grid& grid, const Visit& visit, bool with_walls);
  /// With `arrows`, a flow field's dots are its first steps.
  void paint_heat(const Heat& heat, bool arrows);
  /// Only on bare floor, or over a marker.
  void paint_floor(Rect cells, Dot dot);
  /// Gives the dot that holds `cell` another glyph, and leaves its ink.
  void letter(Cell cell, char glyph);
  /// All that a wide mover passes over.
  void paint_mover(const Scene& scene);
  void paint(const Grid& grid, const Area& area);
  /// The window must hold the whole walk.
  void paint(const Walk& walk);
  void paint(const Leap& leap);
  void paint(Rect cells, Dot dot);

 private:
  [[nodiscard]] std::size_t index(int x, int y) const noexcept {
    return static_cast<std::size_t>(y) * width_ + x;
  }
  /// Calls visit(dot, the cells that it covers).
  template <class Visitor>
  void for_each_dot(Visitor visit);
  /// Leaves each dot for which keeps(dot).
  template <class Test>
  void paint_unless(Rect cells, Dot dot, Test keeps);
  void paint_disc(Cell centre, double radius, Dot dot);

  Rect window_;
  Size block_;
  int width_;
  int height_;
  std::vector<Dot> dots_;
};

}  // namespace labyrinth::detail::picture
