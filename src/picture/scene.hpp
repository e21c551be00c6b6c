#pragma once

// What a picture shows, in cells. It stays small beside the map and the answer that it describes.

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "labyrinth/costs.hpp"
#include "labyrinth/distance.hpp"
#include "labyrinth/grid.hpp"
#include "labyrinth/place.hpp"
#include "labyrinth/rules.hpp"
#include "picture/ink.hpp"

namespace labyrinth::detail::picture {

struct Area {
  Dot dot;
  /// Rectangles are inked whole, and a place only on its free cells.
  std::variant<std::vector<Rect>, Place> cells;
};

/// A cell that an image marks with a symbol, which keeps its size however large the map is.
struct Pin {
  Ink ink;
  Cell at;
  /// Pairs a door with its keys. 0 for none.
  int number = 0;
  friend auto operator<=>(const Pin&, const Pin&) = default;
};

struct Label {
  std::string name;
  Rect area;
};

/// Moves to neighbouring cells, a byte each: (dx + 1) + 4 (dy + 1).
struct Walk {
  Cell from;
  std::vector<std::uint8_t> steps;

  /// Calls visit(cell) for each cell, both ends included.
  template <class Visit>
  void for_each_cell(Visit visit) const {
    Cell at = from;
    visit(at);
    for (const std::uint8_t step : steps) {
      at = {at.x + (step & 3) - 1, at.y + (step >> 2) - 1};
      visit(at);
    }
  }

  /// Calls visit(cell) for the first cell, and for every eighth after it.
  template <class Visit>
  void for_each_eighth_cell(Visit visit) const {
    constexpr std::uint64_t ones = 0x0101010101010101;
    const auto total = [](std::uint64_t eight) {
      return static_cast<int>((eight & 3 * ones) * ones >> 56) - 8;
    };
    Cell at = from;
    visit(at);
    for (std::size_t done = 0; done + 8 <= steps.size(); done += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, &steps[done], 8);
      at = {at.x + total(eight), at.y + total(eight >> 2)};
      visit(at);
    }
  }
};

/// Any other move.
struct Leap {
  Ink ink;
  Cell from;
  Cell to;
};

/// A distance field at the resolution of an image.
struct Heat {
  static constexpr std::uint8_t out_of_reach = 255;
  double max_cost = 0;
  /// Cells along one side of a sample.
  int scale = 1;
  int width = 0;
  std::vector<std::uint8_t> levels;
  /// The first step from each sample, in a flow field.
  std::vector<Step> steps;
};

/// Where a visitor gets to.
struct Visit {
  Mask reachable;
  Place entrance;
  std::int64_t sealed_cells = 0;
};

struct Scene {
  Grid grid;
  std::string title{};
  /// In the order of their inks.
  std::vector<Area> areas{};
  std::vector<Pin> pins{};
  std::vector<Label> labels{};
  std::vector<Walk> walks{};
  std::vector<Leap> leaps{};
  std::vector<Cell> waypoints{};
  /// The mover's size, or its radius.
  Size agent{1, 1};
  std::optional<double> radius{};
  Costs costs{};
  /// For the rules that lie between cells. The rest are areas and pins.
  Rules rules{};
  std::vector<Leap> links{};
  std::optional<Scale> detours{};
  std::optional<Heat> heat{};
  std::optional<Visit> visit{};
  /// The end, start or goal, that has no room for a wider mover.
  std::optional<Ink> tight_end{};
  /// The bounds of the answer; empty when the whole map matters.
  std::optional<Rect> focus{};
};

/// Past this many of one ink, symbols would hide the map, so the backdrop serves alone.
inline constexpr std::size_t most_pins = 500;

[[nodiscard]] inline Rect whole(const Grid& grid) {
  return {{0, 0}, {grid.width() - 1, grid.height() - 1}};
}

/// The step through the one side that is open; empty unless there is exactly one.
[[nodiscard]] inline std::optional<Cell> only_way(Sides sides) {
  if (sides.north + sides.east + sides.south + sides.west != 1) return std::nullopt;
  return Cell{sides.east - sides.west, sides.south - sides.north};
}

[[nodiscard]] inline char arrow_glyph(int across, int down) {
  return R"(\^/<.>/v\)"[3 * (down + 1) + across + 1];
}

[[nodiscard]] inline Rect enclosing(Rect a, Rect b) {
  return {{std::min(a.first.x, b.first.x), std::min(a.first.y, b.first.y)},
          {std::max(a.last.x, b.last.x), std::max(a.last.y, b.last.y)}};
}

[[nodiscard]] inline Size size_of(Rect rect) {
  return {rect.last.x - rect.first.x + 1, rect.last.y - rect.first.y + 1};
}

[[nodiscard]] inline std::int64_t area_of(Rect rect) {
  return std::int64_t{size_of(rect).width} * size_of(rect).height;
}

[[nodiscard]] inline int divide_up(int count, int parts) { return (count - 1) / parts + 1; }

/// The cells along one side of a dot in an image of `grid`. It bounds the size of every file.
[[nodiscard]] inline int image_scale(const Grid& grid) {
  constexpr int most_dots = 1200;
  return divide_up(std::max(grid.width(), grid.height()), most_dots);
}

}  // namespace labyrinth::detail::picture
