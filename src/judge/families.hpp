#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "judge/canvas.hpp"

namespace labyrinth::judge {

/// Each family gives these its own meaning, and leaves empty what it has no use for.
struct Style {
  std::optional<Millionths> density{};
  std::optional<int> corridor{};
  std::optional<int> thickness{};
};

struct Family {
  std::string_view name;
  Style defaults;
  void (*draw)(Canvas& canvas, const Style& style, Dice& dice);
  /// Whether draw() alone leaves a walk between the top-left and bottom-right cells.
  bool joins_corners;
};

[[nodiscard]] std::span<const Family> families();

/// Digs a wandering way, `width` cells wide, from the top-left cell to the bottom-right one.
void dig_trail(Canvas& canvas, int width, Dice& dice);

}  // namespace labyrinth::judge
