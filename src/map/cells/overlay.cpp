#include "map/cells/overlay.hpp"

#include <cmath>

#include "labyrinth/error.hpp"
#include "text/compose.hpp"

namespace labyrinth::detail {

Overlay::Overlay(const Map& map, const Map& other)
    : size_{other.grid.width(), other.grid.height()}, first_{0.5, size_.height - 0.5} {
  if (!map.frame || !other.frame) {
    if (size_ == Size{map.grid.width(), map.grid.height()}) return;
    throw Error(
        compose("that map is {} by {} and this one is {} by {}; they must be the same size, unless "
                "both have a world frame",
                size_.width, size_.height, map.grid.width(), map.grid.height()));
  }
  const auto turned = [](Point point, double angle, double scale) {
    return Point{scale * (point.x * std::cos(angle) - point.y * std::sin(angle)),
                 scale * (point.x * std::sin(angle) + point.y * std::cos(angle))};
  };
  const Frame& frame = *other.frame;
  const Point centre = to_world(map, {0, 0});
  // A centre on a border belongs to the cell beyond it, however the arithmetic rounds.
  constexpr double nudge = 1e-7;
  first_ = turned({centre.x - frame.origin.x, centre.y - frame.origin.y}, -frame.yaw,
                  1 / frame.resolution);
  first_ = {first_.x + nudge, first_.y + nudge};
  across_ = turned(across_, map.frame->yaw - frame.yaw, map.frame->resolution / frame.resolution);
  down_ = turned(down_, map.frame->yaw - frame.yaw, map.frame->resolution / frame.resolution);
}

}  // namespace labyrinth::detail
