// Small maps are scaled up and large ones shrunk. Lines and symbols have a least size in pixels,
// and an answer too small to see is ringed, so it is as easy to find on any map.

#include "picture/figure.hpp"

#include <cmath>
#include <map>

#include "grid/places.hpp"
#include "picture/symbols.hpp"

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
constexpr double flow_spacing = 24;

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
  add_ring(figure.shapes, style(ink).colour, figure.centre(cells), radius);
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
  const bool symbols = figure.zoom >= smallest_zoom_for_symbols;
  // Borders are explained as they are drawn.
  if (symbols && (ink == Ink::fence || ink == Ink::one_way)) return;
  figure.inks.insert(ink);
  if (ink >= Ink::fence && ink <= Ink::hole) {
    if (!symbols) figure.backdrop.paint(grid, {{ink, solid}, area.cells});
  } else if (ink == Ink::stuck || (ink >= Ink::square && ink <= Ink::position)) {
    const auto& rects = std::get<std::vector<Rect>>(area.cells);
    for (const Rect& rect : rects)
      figure.backdrop.paint(ink == Ink::stuck ? rect : visible(figure, rect), area.dot);
    ring_clusters(figure, ink, rects);
  } else if (ink < Ink::walk || std::holds_alternative<Place>(area.cells)) {
    // A single cell has its pin, and keeps the tint of whatever it lies on.
    figure.backdrop.paint(grid, area);
  }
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
    return figure.centre({at, {at.x + scene.agent.width - 1, at.y + scene.agent.height - 1}});
  };
  const auto add_leaps = [&](bool slides) {
    for (const Leap& leap : scene.leaps) {
      if ((leap.ink == Ink::slide || leap.ink == Ink::glide) != slides) continue;
      figure.inks.insert(leap.ink);
      add_move(figure.shapes, leap.ink, middle(leap.from), middle(leap.to),
               line_width(figure) * (leap.ink == Ink::link_move ? 0.6 : 1));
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
    figure.shapes.insert(figure.shapes.end(), lines.begin(), lines.end());
  }
  add_leaps(false);
  if (scene.waypoints.empty() || scene.waypoints.size() > most_corners) return;
  Stroke legs{style(Ink::waypoint).colour, std::max(line_width(figure) / 2, 2.0), {}};
  for (const Cell at : scene.waypoints) legs.points.push_back(middle(at));
  figure.shapes.emplace_back(legs);
  if (legs.points.size() > most_pins) return;
  for (const Pixel at : legs.points)
    add_symbol(figure.shapes, Ink::waypoint, at, figure.pin_radius());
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
      figure.shapes.emplace_back(
          Stroke{style(Ink::reached_wall).colour,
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
  const Pixel end = figure.pixel(grid.width(), grid.height());
  const Patch map = rectangle(white, {figure.origin.x - 0.5, figure.origin.y - 0.5},
                              {std::ceil(end.x) + 0.5, std::ceil(end.y) + 0.5});
  figure.shapes.emplace_back(outline(map, colour_of({Ink::wall, pale}), 1));
}

/// An arrow in each cell, or where cells are small, in one cell of each square of them.
void add_flow(Figure& figure, const Heat& heat) {
  if (heat.steps.empty()) return;
  figure.inks.insert(Ink::flow);
  const int gap =
      figure.zoom >= smallest_zoom_for_symbols ? 1 : static_cast<int>(flow_spacing / figure.zoom);
  for (int y = std::min(gap, figure.backdrop.height()) / 2; y < figure.backdrop.height();
       y += gap) {
    for (int x = std::min(gap, heat.width) / 2; x < heat.width; x += gap) {
      const auto [across, down] = heat.steps[static_cast<std::size_t>(y) * heat.width + x];
      if (across == 0 && down == 0) continue;
      add_symbol(figure.shapes, Ink::flow,
                 figure.pixel((x + 0.5) * heat.scale, (y + 0.5) * heat.scale),
                 0.33 * gap * figure.zoom, {1.0 * across, 1.0 * down});
    }
  }
}

/// Hollow, so that walls show through. A pin on a marker of one cell stands for it.
void add_markers(Figure& figure, const Scene& scene, const std::set<Pin>& pins) {
  std::set<Cell> pinned;
  for (const Pin& pin : pins) {
    if (pin.ink != Ink::reached && pin.ink != Ink::missed) pinned.insert(pin.at);
  }
  for (const Label& label : scene.labels) {
    if (label.area.first == label.area.last && pinned.contains(label.area.first)) continue;
    figure.inks.insert(Ink::marker);
    figure.backdrop.paint_floor(label.area, {Ink::marker, faint});
    if (scene.labels.size() > most_pins) continue;
    const auto reach = [&](int cells) {
      return std::max(figure.cell() * (cells / 2.0 - 0.1), 5.0);
    };
    const auto [x, y] = figure.centre(label.area);
    const Pixel half{reach(size_of(label.area).width), reach(size_of(label.area).height)};
    const Patch box = rectangle(white, {x - half.x, y - half.y}, {x + half.x, y + half.y});
    figure.shapes.emplace_back(outline(box, style(Ink::marker).colour, 2));
  }
}

void add_pin(Figure& figure, const Pin& pin) {
  const double radius = figure.pin_radius();
  const Pixel at = figure.centre(pin.at);
  if (pin.ink == Ink::reached || pin.ink == Ink::missed) {
    // At the corner, which leaves the target itself in view.
    const double size = std::max(radius * 0.6, 6.0) * (pin.ink == Ink::missed ? 1.25 : 1);
    return add_symbol(figure.shapes, pin.ink, {at.x + 1.2 * radius, at.y + 1.2 * radius}, size);
  }
  add_symbol(figure.shapes, pin.ink, at, radius);
  if (pin.number == 0) return;
  const Pixel corner{at.x - radius - 1, at.y + radius + 1};
  figure.shapes.emplace_back(Text{std::to_string(pin.number), corner, Text::Kind::name});
}

void add_pins(Figure& figure, const Scene& scene, const std::set<Pin>& pins) {
  std::map<Ink, std::size_t> counts;
  for (const Pin& pin : pins) ++counts[pin.ink];
  for (const Pin& pin : pins) {
    const bool is_fault = (pin.ink == Ink::missed || pin.ink == Ink::lost) &&
                          counts[pin.ink] <= most_rings &&
                          figure.zoom < 3 * smallest_zoom_for_symbols;
    const bool limits = pin.ink == Ink::gap || pin.ink == scene.tight_end;
    if (is_fault || (limits && counts[pin.ink] <= most_pins))
      add_ring(figure, Ink::gap, {pin.at, pin.at});
  }
  for (const Pin& pin : pins) {
    if (counts[pin.ink] > most_pins) {
      if (scene.grid.is_free(pin.at)) figure.backdrop.paint({pin.at, pin.at}, {pin.ink, solid});
    } else if (pin.ink != Ink::gap) {
      add_pin(figure, pin);
    }
  }
  if (scene.tight_end) figure.inks.insert(Ink::tight_end);
}

void paint_ground(Figure& figure, const Scene& scene) {
  figure.backdrop.paint_terrain(scene.grid);
  const bool bare = scene.areas.empty() && scene.walks.empty() && !scene.visit;
  const bool faded = !bare && figure.zoom <= 2 && figure.backdrop.fade_if_busy();
  figure.inks.insert(faded ? Ink::faded_wall : Ink::wall);
  const std::optional<Scale> terrain = figure.backdrop.paint_costs(scene.grid, scene.costs);
  if (terrain && !scene.heat) figure.scales.push_back(*terrain);
  if (scene.heat) figure.scales.push_back({Ink::heat, 0, scene.heat->max_cost});
  if (scene.detours) figure.scales.push_back(*scene.detours);

  // A door or a key has its symbol, so its tint gives way to the answer's.
  const auto is_ground = [](Ink ink) {
    return ink < Ink::heat || (ink >= Ink::link_to && ink <= Ink::lock_key);
  };
  for (const Area& area : scene.areas) {
    if (is_ground(area.dot.ink)) add_area(figure, scene.grid, area);
  }
  if (scene.visit) add_visit(figure, scene);
  if (scene.heat) figure.backdrop.paint_heat(*scene.heat, false);
  figure.backdrop.paint_mover(scene);
  if (scene.agent != Size{1, 1} || scene.radius.value_or(0) >= 1) figure.inks.insert(Ink::mover);
  for (const Area& area : scene.areas) {
    if (!is_ground(area.dot.ink)) add_area(figure, scene.grid, area);
  }
}

}  // namespace

Figure draw_map(const Scene& scene, Cell origin) {
  const Grid& grid = scene.grid;
  const int scale = image_scale(grid);
  const int dots = divide_up(std::max(grid.width(), grid.height()), scale);
  Figure figure{Canvas(whole(grid), {scale, scale}),
                std::clamp((wanted_pixels + dots / 2) / dots, 1, largest_zoom), origin};
  // A set, since a route pins the ends that were pinned already.
  const std::set<Pin> pins(scene.pins.begin(), scene.pins.end());
  add_frame(figure, grid);
  paint_ground(figure, scene);
  add_markers(figure, scene, pins);
  add_rules(figure, scene);
  if (scene.heat) add_flow(figure, *scene.heat);
  add_route(figure, scene);
  add_pins(figure, scene, pins);
  return figure;
}

}  // namespace labyrinth::detail::picture
