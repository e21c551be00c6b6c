#include "picture/record.hpp"

#include <cmath>
#include <utility>

#include "grid/places.hpp"
#include "labyrinth/error.hpp"

namespace labyrinth::detail::picture {
namespace {

/// Pins a free cell near the middle of a part, so the pin lies in the part whatever its shape.
void pin_part(Scene& scene, Ink ink, const Place& part) {
  std::optional<Rect> bounds;
  for_each_word(scene.grid, part, [&](int y, int word, Word bits) {
    const Rect span{{64 * word + std::countr_zero(bits), y},
                    {64 * word + 63 - std::countl_zero(bits), y}};
    bounds = enclosing(bounds.value_or(span), span);
  });
  if (!bounds) return;
  const Cell middle{(bounds->first.x + bounds->last.x) / 2, (bounds->first.y + bounds->last.y) / 2};
  std::pair<int, Cell> nearest{2 * max_side, {}};
  for_each_word(scene.grid, part, [&](int y, int word, Word bits) {
    const Word east = bits & all_bits << std::clamp(middle.x - 64 * word, 0, 63);
    const int x = 64 * word + (east != 0 ? std::countr_zero(east) : 63 - std::countl_zero(bits));
    nearest = std::min(nearest, {std::abs(x - middle.x) + std::abs(y - middle.y), {x, y}});
  });
  scene.pins.push_back({ink, nearest.second});
}

/// Adds the steps to neighbours with which `moves` begins, and returns how many there are.
std::size_t add_walk(Scene& scene, Cell from, std::span<const Move> moves) {
  Walk walk{from, std::vector<std::uint8_t>(moves.size())};
  std::uint8_t* const steps = walk.steps.data();
  Rect bounds{from, from};
  std::size_t count = 0;
  for (Cell at = from; count < moves.size(); ++count) {
    const auto [kind, to] = moves[count];
    const unsigned across = static_cast<unsigned>(to.x) - at.x + 1;
    const unsigned down = static_cast<unsigned>(to.y) - at.y + 1;
    if (kind != MoveKind::walk || across > 2 || down > 2) break;
    steps[count] = static_cast<std::uint8_t>(across + 4 * down);
    bounds = enclosing(bounds, {to, to});
    at = to;
  }
  focus_on(scene, bounds);
  walk.steps.resize(count);
  walk.steps.shrink_to_fit();
  if (count > 0) scene.walks.push_back(std::move(walk));
  return count;
}

Ink ink_of(MoveKind kind) {
  switch (kind) {
    case MoveKind::slide:
      return Ink::slide;
    case MoveKind::jump:
      return Ink::jump;
    case MoveKind::glide:
      return Ink::glide;
    case MoveKind::link:
      return Ink::link_move;
    default:
      return Ink::walk;
  }
}

/// Tints a thing's cells, and pins each block of them near its middle. Returns those pins' cells.
std::vector<Cell> add_thing(Scene& scene, Ink ink, const Mask& cells, int number = 0) {
  std::vector<Cell> middles;
  if (!add_cells(scene, {ink, area_level(ink)}, cells)) return middles;
  const auto holds = [&](int x, int y) {
    return cells.contains({x, y}) && scene.grid.is_free({x, y});
  };
  for_each_cell(scene.grid, cells, [&](Cell first) {
    if (middles.size() > most_pins || holds(first.x - 1, first.y) || holds(first.x, first.y - 1))
      return;
    Cell last = first;
    while (holds(last.x + 1, first.y)) ++last.x;
    const int x = (first.x + last.x) / 2;
    while (holds(x, last.y + 1)) ++last.y;
    middles.push_back({x, (first.y + last.y) / 2});
    scene.pins.push_back({ink, middles.back(), number});
  });
  return middles;
}

/// A terminal has no room between cells, so the cell before a fence shows it.
void add_fences(Scene& scene, const Fences& fences) {
  const bool east = add_cells(scene, {Ink::fence, faint, '|'}, fences.east);
  if (!add_cells(scene, {Ink::fence, faint, '_'}, fences.south) || !east) return;
  std::vector<Rect> corners;
  for_each_cell(scene.grid, fences.east, [&](Cell cell) {
    if (fences.south.contains(cell)) corners.push_back({cell, cell});
  });
  add_area(scene, {{Ink::fence, faint, 'J'}, std::move(corners)});
}

}  // namespace

void check_fits(bool fits) {
  if (!fits) throw Error("cannot draw this: it does not fit the picture's map");
}

void check_fits(const Scene& scene, const Mask& mask) {
  check_fits(mask.width() == scene.grid.width() && mask.height() == scene.grid.height());
}

void check_inside(const Scene& scene, Rect rect) {
  const auto [first, last] = rect;
  check_fits(0 <= first.x && first.x <= last.x && last.x < scene.grid.width() && 0 <= first.y &&
             first.y <= last.y && last.y < scene.grid.height());
}

void focus_on(Scene& scene, Rect rect) {
  check_inside(scene, rect);
  scene.focus = enclosing(scene.focus.value_or(rect), rect);
}

void add_area(Scene& scene, Area area) {
  const auto ink = [](const Area& other) { return other.dot.ink; };
  const auto later = std::ranges::upper_bound(scene.areas, area.dot.ink, {}, ink);
  scene.areas.insert(later, std::move(area));
}

void add_pin(Scene& scene, Ink ink, Cell cell) {
  check_inside(scene, {cell, cell});
  add_area(scene, {{ink, pale}, std::vector<Rect>{{cell, cell}}});
  scene.pins.push_back({ink, cell});
}

void add_end(Scene& scene, Ink ink, const Place& place, std::string_view role) {
  if (place.empty()) return;
  check_place(scene.grid, place, role);
  add_area(scene, {{ink, pale}, place});
  for (const Cell cell : Access::cells(place)) scene.pins.push_back({ink, cell});
  for (const Rect& rect : Access::rects(place)) pin_part(scene, ink, rect);
  for (const Mask& mask : Access::masks(place)) pin_part(scene, ink, mask);
}

void add_obstacles(Scene& scene, Dot dot, std::span<const Cell> corners, Size size) {
  if (corners.empty()) return;
  check_inside(scene, {{0, 0}, {size.width - 1, size.height - 1}});
  std::vector<Rect> rects;
  for (const Cell corner : corners) {
    check_inside(scene, {corner, corner});
    const Cell last{corner.x + size.width - 1, corner.y + size.height - 1};
    if (!rects.empty() && rects.back().last == Cell{last.x, last.y - 1}) {
      rects.back().last = last;
    } else {
      rects.push_back({corner, last});
    }
  }
  for (const Rect& rect : rects) focus_on(scene, rect);
  add_area(scene, {dot, std::move(rects)});
}

void add_moves(Scene& scene, Cell at, std::span<const Move> moves) {
  // In pieces, since add_walk sets room aside for all that it is given.
  constexpr std::size_t piece = 1 << 14;
  while (!moves.empty()) {
    std::size_t used = add_walk(scene, at, moves.first(std::min(moves.size(), piece)));
    if (used == 0) {
      const auto [kind, to] = moves[used++];
      focus_on(scene, {to, to});
      scene.leaps.push_back({ink_of(kind), at, to});
    }
    at = moves[used - 1].to;
    moves = moves.subspan(used);
  }
}

Heat sample_heat(const Grid& grid, const DistanceResult& result) {
  const int width = grid.width();
  const int height = grid.height();
  const int scale = image_scale(grid);
  Heat heat{result.max_cost.value_or(0), scale, divide_up(width, scale), {}, {}};
  const auto first_reached = [&](int left, int top) {
    std::size_t index = 0;
    for (int y = top; y < std::min(top + scale, height); ++y) {
      for (int x = left; x < std::min(left + scale, width); ++x) {
        index = static_cast<std::size_t>(y) * width + x;
        if (std::isfinite(result.field[index])) return index;
      }
    }
    return index;
  };
  const double levels_per_cost = heat.max_cost > 0 ? heat_levels / heat.max_cost : 0;
  heat.levels.reserve(static_cast<std::size_t>(heat.width) * divide_up(height, scale));
  for (int top = 0; top < height; top += scale) {
    for (int left = 0; left < width; left += scale) {
      const std::size_t index = first_reached(left, top);
      const double level = result.field[index] * levels_per_cost;
      heat.levels.push_back(std::isfinite(level) ? static_cast<std::uint8_t>(std::clamp<double>(
                                                       level, 0, heat_levels - 1))
                                                 : Heat::out_of_reach);
      if (result.flow.empty()) continue;
      const auto [across, down] = result.flow[index];
      check_fits(std::abs(across) <= 1 && std::abs(down) <= 1);
      heat.steps.push_back(result.flow[index]);
    }
  }
  return heat;
}

bool add_cells(Scene& scene, Dot dot, const Mask& cells) {
  if (cells.width() == 0) return false;
  check_fits(scene, cells);
  bool any = false;
  for_each_word(scene.grid, cells, [&](int, int, Word) { any = true; });
  if (any) add_area(scene, {dot, Place(cells)});
  return any;
}

void add_detours(Scene& scene, std::span<const Detour> detours) {
  if (detours.empty()) return;
  const auto [least, most] = std::ranges::minmax(detours, {}, &Detour::cost);
  scene.detours = {Ink::detour, static_cast<double>(least.cost), static_cast<double>(most.cost)};
  std::vector<std::vector<Cell>> by_level(levels_of(Ink::detour));
  for (const auto& [at, cost] : detours)
    by_level[scene.detours->level(static_cast<double>(cost))].push_back(at);
  for (std::size_t level = 0; level < by_level.size(); ++level) {
    add_obstacles(scene, {Ink::detour, static_cast<std::uint8_t>(level)}, by_level[level], {1, 1});
  }
}

void record_rules(Scene& scene, const Rules& rules) {
  constexpr std::size_t most_link_lines = 64;
  add_cells(scene, {Ink::ice, pale}, rules.ice);
  add_cells(scene, {Ink::hole, pale}, rules.holes);
  add_fences(scene, rules.fences);
  for (const OneWay& rule : rules.enter_from) add_cells(scene, {Ink::one_way, faint}, rule.cells);
  for (const OneWay& rule : rules.exit_to) {
    const std::optional<Cell> way = only_way(rule.sides);
    add_cells(scene,
              way ? Dot{Ink::arrow, faint, arrow_glyph(way->x, way->y)} : Dot{Ink::one_way, faint},
              rule.cells);
  }
  int number = 0;
  for (const Door& door : rules.doors) {
    number += rules.doors.size() > 1 ? 1 : 0;
    add_thing(scene, Ink::door, door.cells, number);
    add_thing(scene, Ink::door_key, door.keys, number);
  }
  for (const Mask& lock : rules.locks) add_thing(scene, Ink::lock, lock);
  for (const Mask& key : rules.lock_keys) add_thing(scene, Ink::lock_key, key);
  for (const Link& link : rules.links) {
    const std::vector<Cell> ends = add_thing(scene, Ink::link_to, link.to);
    for (const Cell from : add_thing(scene, Ink::link_from, link.from)) {
      for (const Cell to : ends) {
        if (from != to && scene.links.size() < most_link_lines)
          scene.links.push_back({Ink::link_from, from, to});
      }
    }
  }
  scene.rules = rules;
}

}  // namespace labyrinth::detail::picture
