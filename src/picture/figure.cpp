// Small maps are scaled up and large ones shrunk. Lines and badges have a least size in pixels, and
// an answer too small to see is ringed, so it is as easy to find on any map.

#include "picture/figure.hpp"

#include <cmath>
#include <map>
#include <numbers>

#include "grid/places.hpp"

namespace labyrinth::detail::picture {
namespace {

constexpr int wanted_pixels = 960;
constexpr int largest_zoom = 48;
constexpr int smallest_zoom_for_faces = 6;
constexpr double smallest_visible = 4;
constexpr double smallest_ring = 18;
// Past these counts shapes would swell the file and hide the map, so the backdrop serves alone.
constexpr std::size_t most_corners = 20'000;
constexpr std::size_t most_rings = 40;
constexpr std::size_t most_badges = 500;

/// Narrower than a corridor for as long as corridors show at all.
double line_width(const Figure& figure) {
  return figure.cell() < 1 ? 4 : std::clamp(figure.cell() * 0.45, 2.5, 9.0);
}

/// Widens a rectangle of cells about its centre until it can be seen.
Rect visible(const Figure& figure, Rect cells) {
  const auto [width, height] = size_of(cells);
  const int least = static_cast<int>(smallest_visible / figure.cell());
  const int across = std::max(least - width, 0) / 2;
  const int down = std::max(least - height, 0) / 2;
  return {{cells.first.x - across, cells.first.y - down},
          {cells.last.x + across, cells.last.y + down}};
}

void add_ring(Figure& figure, Ink ink, Rect cells) {
  const auto [width, height] = size_of(cells);
  const double radius = std::max(smallest_ring, std::hypot(width, height) * figure.cell() / 2 + 6);
  figure.shapes.badges.push_back({Symbol::ring, style(ink).colour, figure.centre(cells), radius});
}

/// Rings each small cluster of `rects`, where cells are too small to catch the eye.
void ring_clusters(Figure& figure, Ink ink, const std::vector<Rect>& rects) {
  if (figure.cell() >= 2 * smallest_visible) return;
  const int reach = static_cast<int>(2 * smallest_ring / figure.cell());
  const auto extent = [](Rect rect) { return std::max(size_of(rect).width, size_of(rect).height); };
  std::vector<Rect> clusters;
  for (const Rect& rect : rects) {
    const auto near = std::ranges::find_if(clusters, [&](Rect cluster) {
      return extent(enclosing(cluster, rect)) <=
             std::max(extent(cluster), extent(rect)) + reach / 2;
    });
    if (near != clusters.end()) {
      *near = enclosing(*near, rect);
    } else {
      clusters.push_back(rect);
    }
    if (clusters.size() > most_rings) return;
  }
  for (const Rect& cluster : clusters) {
    if (extent(cluster) <= 3 * reach) add_ring(figure, ink, cluster);
  }
}

void add_area(Figure& figure, const Grid& grid, const Area& area) {
  const Ink ink = area.dot.ink;
  figure.inks.insert(ink);
  if (ink != Ink::square && ink != Ink::cut && ink != Ink::position) {
    figure.backdrop.paint(grid, area);
    return;
  }
  const auto& rects = std::get<std::vector<Rect>>(area.cells);
  for (const Rect& rect : rects) figure.backdrop.paint(visible(figure, rect), area.dot);
  ring_clusters(figure, ink, rects);
}

/// A walk's ends and turns, less the turns within a pixel or so of the one before.
std::vector<Cell> corners_of(const Walk& walk, int least_gap) {
  std::vector<Cell> corners{walk.from};
  std::size_t index = 0;
  walk.for_each_cell([&](Cell at) {
    const int gap = std::max(std::abs(at.x - corners.back().x), std::abs(at.y - corners.back().y));
    const bool ends = index == walk.steps.size();
    if (ends || (gap >= least_gap && walk.steps[index] != walk.steps[index - 1])) {
      corners.push_back(at);
    }
    ++index;
  });
  return corners;
}

void add_route(Figure& figure, const Scene& scene) {
  const auto middle = [&](Cell at) {
    return figure.centre({at, {at.x + scene.agent - 1, at.y + scene.agent - 1}});
  };
  const auto add_leaps = [&](bool slides) {
    for (const Leap& leap : scene.leaps) {
      if ((leap.ink == Ink::slide) != slides) continue;
      figure.inks.insert(leap.ink);
      add_move(figure.shapes, leap.ink, middle(leap.from), middle(leap.to), line_width(figure));
    }
  };
  // Slides go under the walks, which often turn back along them.
  add_leaps(true);
  std::vector<Stroke> lines;
  std::size_t corners = 0;
  for (const Walk& walk : scene.walks) {
    figure.inks.insert(Ink::walk);
    lines.push_back({style(Ink::walk).colour, line_width(figure), {}});
    for (const Cell at : corners_of(walk, figure.backdrop.block().width)) {
      lines.back().points.push_back(middle(at));
    }
    corners += lines.back().points.size();
    if (corners > most_corners) break;
  }
  if (corners > most_corners) {
    for (const Walk& walk : scene.walks) figure.backdrop.paint(walk);
  } else {
    figure.shapes.strokes.insert(figure.shapes.strokes.end(), lines.begin(), lines.end());
  }
  add_leaps(false);
}

/// Draws the faces that lie along every `gap`th line between rows, or else between columns.
void add_faces(Figure& figure, const Scene& scene, const Bitmap& entrance, bool rows, int gap) {
  const Bitmap& free = free_rows(scene.grid);
  const Bitmap& reached = Access::bits(scene.visit->reachable);
  const auto cell = [&](int along, int line) {
    return rows ? Cell{along, line} : Cell{line, along};
  };
  const auto faces = [&](Cell from, Cell to) {
    return reached.test(from.x, from.y) && !free.test(to.x, to.y) &&
           (free.inside(to) || !entrance.test(from.x, from.y));
  };
  const int length = rows ? free.width() : free.height();
  const int step = figure.backdrop.block().width;
  for (int line = 0; line <= (rows ? free.height() : free.width()); line += gap) {
    const auto has_face = [&](int along) {
      const Cell before = cell(along, line - 1);
      const Cell after = cell(along, line);
      return along < length && (faces(before, after) || faces(after, before));
    };
    for (int along = 0; along < length; along += step) {
      if (!has_face(along)) continue;
      const Cell first = cell(along, line);
      while (has_face(along)) along += step;
      const Cell last = cell(std::min(along, length), line);
      figure.shapes.strokes.push_back(
          {style(Ink::reached_wall).colour,
           std::clamp(figure.cell() / 6, 2.0, 6.0),
           {figure.pixel(first.x, first.y), figure.pixel(last.x, last.y)}});
    }
  }
}

/// Where cells are large, each face is a line. Elsewhere only those on the map's edge are.
void add_visit(Figure& figure, const Scene& scene) {
  const bool lines = figure.zoom >= smallest_zoom_for_faces;
  figure.backdrop.paint_visit(scene.grid, *scene.visit, !lines);
  const Bitmap entrance = place_rows(scene.grid, scene.visit->entrance);
  add_faces(figure, scene, entrance, true, lines ? 1 : scene.grid.height());
  add_faces(figure, scene, entrance, false, lines ? 1 : scene.grid.width());
  figure.inks.insert(Ink::reached_wall);
  if (scene.visit->sealed_cells == 0) return;
  figure.inks.insert(Ink::sealed);
  std::vector<Rect> pockets;
  const int scale = figure.backdrop.block().width;
  for (int y = 0; y < figure.backdrop.height(); ++y) {
    for (int x = 0; x < figure.backdrop.width(); ++x) {
      if (figure.backdrop.at(x, y).ink != Ink::sealed) continue;
      pockets.push_back({{x * scale, y * scale}, {(x + 1) * scale - 1, (y + 1) * scale - 1}});
    }
  }
  const bool easy_to_miss = std::ssize(pockets) * figure.zoom * figure.zoom < 1000;
  if (easy_to_miss) ring_clusters(figure, Ink::sealed, pockets);
}

/// A thin line round the map, which shows where an open border ends.
void add_frame(Figure& figure, const Grid& grid) {
  const Pixel first{figure.margin - 0.5, figure.margin - 0.5};
  const Pixel end = figure.pixel(grid.width(), grid.height());
  const Pixel last{std::ceil(end.x) + 0.5, std::ceil(end.y) + 0.5};
  figure.shapes.strokes.push_back({colour_of({Ink::wall, pale}),
                                   1,
                                   {first, {last.x, first.y}, last, {first.x, last.y}, first}});
}

void add_badges(Figure& figure, const Scene& scene) {
  const double radius = std::max(figure.cell() * 0.3, 7.0);
  // A set, since a route pins the ends that were pinned already.
  std::set<std::pair<Ink, Cell>> pins;
  for (const Pin& pin : scene.pins) pins.emplace(pin.ink, pin.at);
  for (const Label& label : scene.labels) {
    figure.inks.insert(Ink::marker);
    if (scene.labels.size() > most_badges) break;
    figure.shapes.badges.push_back(badge_of(Ink::marker, figure.centre(label.area), radius * 0.7));
  }
  std::map<Ink, std::size_t> counts;
  for (const auto& [ink, at] : pins) ++counts[ink];
  for (const auto& [ink, at] : pins) {
    if (counts[ink] > most_badges) continue;
    if (ink == Ink::gap || ink == scene.tight_end) add_ring(figure, Ink::gap, {at, at});
    if (ink == Ink::gap) continue;
    figure.shapes.badges.push_back(badge_of(ink, figure.centre({at, at}), radius));
  }
  if (scene.tight_end) figure.inks.insert(Ink::tight_end);
}

}  // namespace

Badge badge_of(Ink ink, Pixel centre, double radius) {
  if (ink == Ink::goal) return {Symbol::diamond, style(ink).colour, centre, radius * 1.3};
  if (ink == Ink::start) return {Symbol::disc, style(ink).colour, centre, radius};
  return {Symbol::box, style(ink).colour, centre, radius * 0.85};
}

void add_move(Shapes& shapes, Ink ink, Pixel from, Pixel to, double width) {
  const double length = std::max(std::hypot(to.x - from.x, to.y - from.y), 1e-9);
  const Pixel ahead{(to.x - from.x) / length, (to.y - from.y) / length};
  const auto point = [&](double along, double aside) {
    return Pixel{from.x + ahead.x * along + ahead.y * aside,
                 from.y + ahead.y * along - ahead.x * aside};
  };
  const Colour colour = style(ink).colour;
  if (ink == Ink::jump) {
    constexpr int pieces = 16;
    const double rise = std::max(std::min(length / 3, 3 * width), 2.5 * width);
    const double span = std::max(length, 4 * width);
    Stroke arc{colour, width, {}};
    for (int piece = 0; piece <= pieces; ++piece) {
      const double turn = std::numbers::pi * piece / pieces;
      arc.points.push_back(point((length - span * std::cos(turn)) / 2, rise * std::sin(turn)));
    }
    shapes.strokes.push_back(std::move(arc));
    return;
  }
  shapes.strokes.push_back({colour, ink == Ink::slide ? 1.5 * width : width, {from, to}});
  if (ink != Ink::slide) return;
  const double barb = 1.4 * width + 2;
  const int arrows = std::max(1, static_cast<int>(length / (8 * barb)));
  for (int arrow = 0; arrow < arrows; ++arrow) {
    const double tip = length * (arrow + 0.5) / arrows + barb / 2;
    shapes.strokes.push_back(
        {colour, width * 0.8, {point(tip - barb, barb), point(tip, 0), point(tip - barb, -barb)}});
  }
}

Figure lay_out(const Scene& scene) {
  const Grid& grid = scene.grid;
  const int scale = image_scale(grid);
  const int dots = divide_up(std::max(grid.width(), grid.height()), scale);
  Figure figure{Canvas({{0, 0}, {grid.width() - 1, grid.height() - 1}}, {scale, scale}),
                std::clamp((wanted_pixels + dots / 2) / dots, 1, largest_zoom),
                static_cast<int>(smallest_ring + 2 * ring_line)};
  figure.backdrop.paint_terrain(grid);
  const bool bare = scene.areas.empty() && scene.walks.empty() && !scene.visit;
  const bool faded = !bare && figure.zoom <= 2 && figure.backdrop.fade_if_busy();
  figure.inks.insert(faded ? Ink::faded_wall : Ink::wall);
  add_frame(figure, grid);
  if (scene.visit) add_visit(figure, scene);
  if (scene.heat) figure.backdrop.paint_heat(*scene.heat);
  figure.backdrop.paint_mover(scene);
  if (scene.agent > 1 || scene.radius.value_or(0) >= 1) figure.inks.insert(Ink::mover);
  for (const Label& label : scene.labels) {
    figure.backdrop.paint(grid, {{Ink::marker, 1}, Place(label.area)});
  }
  for (const Area& area : scene.areas) add_area(figure, grid, area);
  add_route(figure, scene);
  add_badges(figure, scene);
  return figure;
}

}  // namespace labyrinth::detail::picture
