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
  [[nodiscard]] const std::uint8_t* free() const { return tables_.data(); }
  [[nodiscard]] const std::uint8_t* clear() const { return tables_.data() + table_bytes_; }
  [[nodiscard]] const Bitmap& rows() const { return *lines_[0]; }

  /// Draws the line through a cell of the map. Returns whether that was still to do.
  bool draw(int view, Cell cell) {
    const int band = (view < 2 ? cell.y : cell.x) / lines_in_a_band;
    if (drawn_[4 * band + view]) [[likely]] {
      return false;
    }
    draw_band(view, band);
    return true;
  }
  /// Saves page faults if much of the map is to be drawn, and costs memory if not.
  void expect_many_lines();
  /// Makes scans stop at the cells of a place, or no longer.
  void mark_stops(const Place& place, bool marked);

 private:
  /// So many lines are drawn together.
  static constexpr int lines_in_a_band = 16;

  struct View {
    std::int64_t origin;
    std::int64_t per_x;
    std::int64_t per_y;
  };

  void draw_band(int view, int band);
  void draw_words(int view, int line, int count, int first, int end);

  Grid grid_;
  /// Rows, then columns.
  std::array<const Bitmap*, 2> lines_;
  std::array<View, 4> views_{};
  /// The free cells, and then the clear ones.
  Buffer<std::uint8_t> tables_;
  std::size_t table_bytes_;
  bool expects_many_ = false;
  Buffer<bool> drawn_;
};

}  // namespace labyrinth::detail
