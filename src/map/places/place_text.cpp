// Places and lengths as people type them, and the world frame that gives metres their meaning.

#include <algorithm>
#include <cmath>
#include <limits>

#include "grid/places.hpp"
#include "labyrinth/error.hpp"
#include "labyrinth/map.hpp"
#include "map/places/places.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth {
namespace {

using detail::compose;
using detail::in_quotes;
using detail::trim;

/// No coordinate of a Cell is further out than this.
constexpr int far = std::numeric_limits<int>::max() / 2;

/// For a position that never becomes a Cell, and so never meets the checks of a question.
Error outside(const Map& map, const std::string& cause, double x, double y) {
  // Unlike std::clamp, these also bound a NaN.
  const auto bounded = [](double at) {
    return static_cast<int>(std::fmax(std::fmin(at, far), -far));
  };
  const std::optional<Cell> nearest =
      detail::nearest_member(detail::free_rows(map.grid), {bounded(x), bounded(y)});
  return Error(nearest
                   ? compose("{}; the nearest free cell is {}", cause, detail::to_text(*nearest))
                   : cause);
}

const Frame& frame_of(const Map& map) {
  if (!map.frame) throw Error("metres need a map with a world frame, such as a ROS map; use cells");
  return *map.frame;
}

std::optional<double> to_metres(std::string_view text) {
  if (!text.ends_with('m')) return std::nullopt;
  return detail::to_number(trim(text.substr(0, text.size() - 1)));
}

/// Metres as cells. 0.15 / 0.05 falls just short of 3, which is what its author meant.
double in_cells(double metres, const Frame& frame) {
  const double cells = metres / frame.resolution;
  return std::abs(cells - std::round(cells)) < 1e-9 ? std::round(cells) : cells;
}

Point world_point(const Frame& frame, double across, double up) {
  const double cos = std::cos(frame.yaw) * frame.resolution;
  const double sin = std::sin(frame.yaw) * frame.resolution;
  return {frame.origin.x + across * cos - up * sin, frame.origin.y + across * sin + up * cos};
}

std::string describe(Point point) { return compose("{:.6g}m,{:.6g}m", point.x, point.y); }

Cell cell_at(const Map& map, Point point) {
  const Frame& frame = frame_of(map);
  const double east = point.x - frame.origin.x;
  const double north = point.y - frame.origin.y;
  const double cos = std::cos(frame.yaw);
  const double sin = std::sin(frame.yaw);
  const double across = std::floor(in_cells(east * cos + north * sin, frame));
  const double up = std::floor(in_cells(north * cos - east * sin, frame));
  const int width = map.grid.width();
  const int height = map.grid.height();
  if (across >= 0 && across < width && up >= 0 && up < height) {
    return {static_cast<int>(across), height - 1 - static_cast<int>(up)};
  }
  const std::string cause =
      compose("{} is outside the map, whose corners are {} and {}", describe(point),
              describe(frame.origin), describe(world_point(frame, width, height)));
  throw outside(map, cause, across, height - 1 - up);
}

std::optional<Cell> to_cell(const Map& map, std::string_view text) {
  text = trim(text);
  if ((text.starts_with('(') && text.ends_with(')')) ||
      (text.starts_with('[') && text.ends_with(']'))) {
    text = text.substr(1, text.size() - 2);
  }
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const std::string_view x = trim(text.substr(0, comma));
  const std::string_view y = trim(text.substr(comma + 1));
  if (const auto east = to_metres(x), north = to_metres(y); east && north) {
    return cell_at(map, {*east, *north});
  }
  const std::optional<std::int64_t> column = detail::to_integer(x);
  const std::optional<std::int64_t> row = detail::to_integer(y);
  if (!column || !row) return std::nullopt;
  if (std::min(*column, *row) < -far || std::max(*column, *row) > far) {
    throw outside(map,
                  compose("{} is outside the map, which is {} wide and {} high", in_quotes(text),
                          map.grid.width(), map.grid.height()),
                  static_cast<double>(*column), static_cast<double>(*row));
  }
  return Cell{static_cast<int>(*column), static_cast<int>(*row)};
}

Error not_a_place(const Map& map, std::string_view text) {
  const std::vector<std::string> names = detail::marker_names(map);
  return Error(
      compose("{} is not a place: give a cell X,Y in whole numbers, a rectangle X1,Y1:X2,Y2{} or a "
              "marker (this map has {})",
              in_quotes(text), map.frame ? ", metres such as -1.5m,2m" : "",
              names.empty() ? "none" : detail::list_names(names)));
}

}  // namespace

std::optional<Place> detail::find_place(const Map& map, std::string_view text) {
  if (std::optional<Place> place = coordinates(map, text)) return place;
  const std::vector<const Marker*> markers = markers_called(map, text);
  if (markers.empty()) return cells_of_symbol(map, text);
  if (markers.size() == 1 && markers[0]->area.first == markers[0]->area.last)
    return markers[0]->area.first;
  Place place;
  for (const Marker* marker : markers) place.add(marker->area);
  return place;
}

std::optional<Place> detail::coordinates(const Map& map, std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return to_cell(map, text);
  const std::optional<Cell> first = to_cell(map, text.substr(0, colon));
  const std::optional<Cell> last = to_cell(map, text.substr(colon + 1));
  if (!first || !last) return std::nullopt;
  return Rect{{std::min(first->x, last->x), std::min(first->y, last->y)},
              {std::max(first->x, last->x), std::max(first->y, last->y)}};
}

Place parse_place(const Map& map, std::string_view text) {
  std::optional<Place> place = detail::find_place(map, text);
  if (!place) throw not_a_place(map, text);
  return std::move(*place);
}

double parse_length(const Map& map, std::string_view text) {
  const std::optional<double> metres = to_metres(trim(text));
  std::optional<double> cells = detail::to_number(trim(text));
  if (metres) {
    // Halves matter too: a disc of radius 1.5 just fits a corridor of 3.
    cells = in_cells(2 * *metres, frame_of(map)) / 2;
  }
  if (!cells || *cells < 0 || !std::isfinite(*cells)) {
    throw Error(Error::Code::bad_option,
                compose("{} is not a length: give cells such as 1.5, or metres such as 0.3m",
                        in_quotes(text)));
  }
  return *cells;
}

Cell to_cell(const Map& map, Point point) { return cell_at(map, point); }

Point to_world(const Map& map, Cell cell) {
  return world_point(frame_of(map), cell.x + 0.5, map.grid.height() - 0.5 - cell.y);
}

}  // namespace labyrinth
