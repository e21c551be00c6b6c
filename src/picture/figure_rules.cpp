// The rules of a game in an image. Where cells are too small for symbols, their tints serve alone.

#include <algorithm>

#include "grid/places.hpp"
#include "picture/figure.hpp"
#include "picture/symbols.hpp"

namespace labyrinth::detail::picture {
namespace {

bool has_side(Sides sides, Cell way) {
  return way.x != 0 ? (way.x > 0 ? sides.east : sides.west)
                    : (way.y > 0 ? sides.south : sides.north);
}

/// Whether the sides let a step be taken. A cell with one way out has an arrow to say so instead.
bool may_step(const Rules& rules, Cell from, Cell to) {
  const Cell way{to.x - from.x, to.y - from.y};
  const auto bars_exit = [&](const OneWay& rule) {
    return !only_way(rule.sides) && !has_side(rule.sides, way) && rule.cells.contains(from);
  };
  const auto bars_entry = [&](const OneWay& rule) {
    return !has_side(rule.sides, {-way.x, -way.y}) && rule.cells.contains(to);
  };
  return std::ranges::none_of(rules.exit_to, bars_exit) &&
         std::ranges::none_of(rules.enter_from, bars_entry);
}

/// The border between `cell` and its neighbour to the east, or else to the south.
void add_border(Figure& figure, const Scene& scene, Cell cell, bool east) {
  const Cell next = east ? Cell{cell.x + 1, cell.y} : Cell{cell.x, cell.y + 1};
  if (!scene.grid.is_free(cell) || !scene.grid.is_free(next)) return;
  const bool fenced = (east ? scene.rules.fences.east : scene.rules.fences.south).contains(cell);
  const bool onwards = !fenced && may_step(scene.rules, cell, next);
  const bool back = !fenced && may_step(scene.rules, next, cell);
  if (onwards && back) return;
  if (onwards || back) {
    const double sense = onwards ? 1 : -1;
    figure.inks.insert(Ink::one_way);
    add_symbol(figure.shapes, Ink::one_way, figure.centre({cell, next}), figure.cell() * 0.36,
               east ? Pixel{sense, 0} : Pixel{0, sense});
    return;
  }
  figure.inks.insert(Ink::fence);
  figure.shapes.emplace_back(
      Stroke{style(Ink::fence).colour,
             std::clamp(figure.cell() / 6, 2.0, 6.0),
             {figure.pixel(next.x, next.y), figure.pixel(cell.x + 1, cell.y + 1)}});
}

void add_symbols(Figure& figure, const Grid& grid, Ink ink, const Mask& cells, Cell way = {1, 0}) {
  if (cells.width() == 0) return;
  for_each_cell(grid, cells, [&](Cell cell) {
    add_symbol(figure.shapes, ink, figure.centre(cell), figure.cell() * 0.33,
               {1.0 * way.x, 1.0 * way.y});
  });
}

}  // namespace

void add_rules(Figure& figure, const Scene& scene) {
  const Rules& rules = scene.rules;
  if (figure.zoom >= smallest_zoom_for_symbols && !rules.empty()) {
    add_symbols(figure, scene.grid, Ink::ice, rules.ice);
    add_symbols(figure, scene.grid, Ink::hole, rules.holes);
    for (const OneWay& rule : rules.exit_to) {
      if (const auto way = only_way(rule.sides))
        add_symbols(figure, scene.grid, Ink::arrow, rule.cells, *way);
    }
    for (int y = 0; y < scene.grid.height(); ++y) {
      for (int x = 0; x < scene.grid.width(); ++x) {
        for (const bool east : {true, false}) add_border(figure, scene, {x, y}, east);
      }
    }
  }
  for (const Leap& link : scene.links) {
    add_move(figure.shapes, link.ink, figure.centre(link.from), figure.centre(link.to), 1.5);
  }
}

}  // namespace labyrinth::detail::picture
