#include "map/maze/maze.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "error/mention.hpp"
#include "grid/places.hpp"
#include "map/cell_sets.hpp"
#include "map/contents.hpp"
#include "map/maze/outline.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"

namespace labyrinth::detail {
namespace {

std::string text_of(Rect gap) {
  return gap.first == gap.last ? to_text(gap.first)
                               : compose("{}:{}", to_text(gap.first), to_text(gap.last));
}

DefaultEnd end_at(Rect area, std::string source) {
  return {area.first == area.last ? Place(area.first) : Place(area), std::move(source), true};
}

bool has_spots(const Map& map) {
  return is_picture(map) && map.markers.size() == 2 && map.markers[0].name == "S" &&
         map.markers[1].name == "G";
}

/// The spot itself if it is in the maze, else a gap that it stands before.
std::optional<Rect> place_inside(const Outline& outline, Rect spot) {
  const Cell middle{(spot.first.x + spot.last.x) / 2, (spot.first.y + spot.last.y) / 2};
  if (outline.hull.contains(middle)) return spot;
  const auto distance = [&](Rect gap) {
    return std::hypot((gap.first.x + gap.last.x) / 2 - middle.x,
                      (gap.first.y + gap.last.y) / 2 - middle.y);
  };
  const auto gap = std::ranges::min_element(outline.gaps, {}, distance);
  if (gap == outline.gaps.end() || 2 * distance(*gap) > outline.hull.height()) return std::nullopt;
  return *gap;
}

std::string fault_of(const std::vector<Rect>& gaps) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> places;
  for (const Rect gap : std::span(gaps).first(std::min(gaps.size(), most_named)))
    places.push_back(text_of(gap));
  if (gaps.size() > most_named) places.emplace_back("more");
  if (gaps.empty()) return "the maze's outline has no gap";
  return compose("the maze's outline has {}, not two ({})", counted(std::ssize(gaps), "gap"),
                 join(places, " and "));
}

}  // namespace

bool is_picture(const Map& map) {
  return map.format == "png" || map.format == "jpeg" || map.format == "bmp" || map.format == "pnm";
}

double free_share_of_border(const Grid& grid) {
  const int right = grid.width() - 1;
  const int bottom = grid.height() - 1;
  std::int64_t count = 0;
  for (int x = 0; x <= right; ++x) count += grid.is_free({x, 0}) + grid.is_free({x, bottom});
  for (int y = 0; y <= bottom; ++y) count += grid.is_free({0, y}) + grid.is_free({right, y});
  return static_cast<double>(count) / (2.0 * (grid.width() + grid.height()));
}

MazeEnds ends_at_gaps(const Grid& grid) {
  const std::optional<Outline> outline = find_outline(grid);
  if (!outline || outline->likeness == Outline::Likeness::none) return {};
  const std::vector<Rect>& gaps = outline->gaps;
  MazeEnds found{.is_maze = outline->likeness == Outline::Likeness::maze, .fault = fault_of(gaps)};
  for (std::size_t i = 0; gaps.size() <= 2 && i < gaps.size(); ++i) {
    found.ends.at(i) = end_at(gaps[i], compose("maze gap {}", text_of(gaps[i])));
    // With one way in there is no short cut, and the goal may lie anywhere.
    found.ends.at(i)->inside = gaps.size() == 2;
  }
  return found;
}

std::optional<std::array<DefaultEnd, 2>> ends_at_spots(const Map& map) {
  if (!has_spots(map) || free_share_of_border(map.grid) < 0.5) return std::nullopt;
  const std::optional<Outline> outline = find_outline(map.grid);
  if (!outline || outline->likeness != Outline::Likeness::maze || outline->gaps.size() < 2)
    return std::nullopt;
  const std::array places{place_inside(*outline, map.markers[0].area),
                          place_inside(*outline, map.markers[1].area)};
  if (!places[0] || !places[1] || places[0] == places[1]) return std::nullopt;
  const auto end = [&](std::size_t i) {
    const Marker& spot = map.markers[i];
    const Rect place = *places.at(i);
    return end_at(place, place == spot.area
                             ? compose("marker {}, inside the maze", spot.name)
                             : compose("maze gap {}, by marker {}", text_of(place), spot.name));
  };
  return std::array{end(0), end(1)};
}

void close_outside(Map& map) {
  const std::optional<Outline> outline = find_outline(map.grid);
  if (!outline && map.grid.free_cells() < cell_count(map.grid)) {
    throw Error(
        Error::Code::past_limit,
        compose(
            "{} takes a map of at most {} cells a side, with at most {} runs of wall in its rows",
            mention("inside"), most_maze_side, most_maze_runs));
  }
  Bitmap outside(map.grid.width(), map.grid.height());
  for (int y = 0; outline && y < outside.height(); ++y) {
    const Hull::Span span = outline->hull.row(y);
    if (!span.empty()) add_cells(outside, Rect{{span.first, y}, {span.last, y}});
  }
  if (!overlap(outside, free_rows(map.grid))) {
    throw Error(compose("{} would close every cell, since the map's walls enclose none",
                        mention("inside")));
  }
  outside.invert();
  if (!overlap(outside, free_rows(map.grid))) return;

  if (has_spots(map)) {
    for (Marker& spot : map.markers)
      spot.area = place_inside(*outline, spot.area).value_or(spot.area);
  } else if (map.markers.empty() && outline->gaps.size() <= 2) {
    for (const Rect gap : outline->gaps)
      map.markers.push_back({map.markers.empty() ? "S" : "G", {}, gap});
  }
  Bitmap free = free_rows(map.grid).copy();
  remove_cells(free, outside);
  map.grid = Access::make_grid(std::move(free));
  if (!map.contents) return;
  auto contents = std::make_shared<Contents>(*map.contents);
  add_cells(outside, Access::bits(contents->closed));
  contents->closed = Access::make_mask(std::move(outside));
  map.contents = std::move(contents);
}

std::optional<std::string> doubt_about_route(const Map& map, const RouteResult& route) {
  const bool drawn = is_picture(map) || map.format == "text" || map.format == "lattice";
  if (!drawn || !route.from || route.moves.empty()) return std::nullopt;
  // Looking for an outline takes longer than most routes do, so it is left to likely maps.
  if (std::max(map.grid.width(), map.grid.height()) > most_maze_side ||
      free_share_of_border(map.grid) < (is_picture(map) ? 0.25 : 1))
    return std::nullopt;
  const std::optional<Outline> outline = find_outline(map.grid);
  if (!outline || outline->likeness == Outline::Likeness::none || outline->gaps.size() < 2)
    return std::nullopt;
  const auto inside = [&](Cell cell) { return outline->hull.contains(cell); };
  const auto stray = std::ranges::find_if_not(route.moves, inside, &Move::to);
  if (!inside(*route.from) || !inside(route.moves.back().to) || stray == route.moves.end())
    return std::nullopt;
  return compose("the route leaves the maze at {} and goes round the outside; {} keeps it within",
                 to_text(stray->to), mention("inside"));
}

}  // namespace labyrinth::detail
