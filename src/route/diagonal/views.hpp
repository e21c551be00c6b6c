#pragma once

// The map as bits once for each straight heading, turned so that the heading runs forwards. One
// scan then serves every heading. A line is drawn when it is first needed, and until then is walls.

#include "route/path.hpp"

namespace labyrinth::detail {

class Views {
 public:
  Views(const Grid& grid, Monitor& monitor);

  /// In the order of straight_headings.
  static int view_of(Heading heading) {
    return (heading.dx == 0 ? 2 : 0) + (heading.dx + heading.dy < 0 ? 1 : 0);
  }
  [[nodiscard]] std::int64_t bits_in_step(int view, Heading step) const {
    return step.dx * views_[view].per_x + step.dy * views_[view].per_y;
  }
  [[nodiscard]] std::int64_t bit_of(int view, Cell cell) const {
    return views_[view].origin + bits_in_step(view, {cell.x, cell.y});
  }

  /// The free cells, and those of them at which no scan stops.
  [[nodiscard]] const std::uint8_t* free() const { return free_.data(); }
  [[nodiscard]] const std::uint8_t* clear() const { return clear_.data(); }
  [[nodiscard]] const Bitmap& rows() const { return *lines_[0]; }

  /// Draws the line through a cell of the map. Returns whether that was still to do.
  bool draw(int view, Cell cell) {
    const int line = view < 2 ? cell.y : cell.x;
    if (drawn_[4 * line + view]) [[likely]] {
      return false;
    }
    draw_line(view, line);
    return true;
  }
  /// Makes scans stop at the cells of a place, or no longer.
  void mark_stops(const Place& place, bool marked);

 private:
  struct View {
    std::int64_t origin;
    std::int64_t per_x;
    std::int64_t per_y;
  };

  void draw_line(int view, int line);
  void draw_word(int view, int line, int word);

  Grid grid_;
  /// Rows, then columns.
  std::array<const Bitmap*, 2> lines_;
  std::array<View, 4> views_{};
  Buffer<std::uint8_t> free_;
  Buffer<std::uint8_t> clear_;
  Buffer<bool> drawn_;
};

}  // namespace labyrinth::detail
