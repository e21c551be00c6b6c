// A character for each cell where that fits. Otherwise a window on the answer, shrunk no more than
// it takes to hold all of it.

#include <algorithm>
#include <array>

#include <cmath>
#include <string>
#include <vector>

#include "grid/places.hpp"
#include "labyrinth/error.hpp"
#include "picture/canvas.hpp"
#include "picture/write/writers.hpp"
#include "text/compose.hpp"
#include "text/escape.hpp"
#include "text/words.hpp"

namespace labyrinth::detail::picture {
namespace {

constexpr int most_characters_a_side = 4096;
constexpr std::string_view reset_colour = "\x1b[0m";

/// A route's window also holds the answer's pins, so that both ends show.
Rect wanted_cells(const Scene& scene) {
  if (!scene.focus) return whole(scene.grid);
  Rect wanted = *scene.focus;
  if (scene.walks.empty()) return wanted;
  for (const Pin& pin : scene.pins) {
    if (pin.ink >= Ink::nearest) wanted = enclosing(wanted, {pin.at, pin.at});
  }
  return wanted;
}

Canvas choose_window(const Scene& scene, Size room) {
  const Rect wanted = wanted_cells(scene);
  const Size size = size_of(wanted);
  Size block{divide_up(size.width, room.width), divide_up(size.height, room.height)};
  // A character is up to twice as tall as it is wide.
  block.width = std::max(block.width, divide_up(block.height, 2));
  block.height = std::max(block.height, block.width);
  const auto span = [](std::int64_t cells, int characters, int most) {
    return static_cast<int>(std::min<std::int64_t>(cells * characters, most));
  };
  const Size shown{span(block.width, room.width, scene.grid.width()),
                   span(block.height, room.height, scene.grid.height())};
  const Cell first{std::clamp(wanted.first.x - (shown.width - size.width) / 2, 0,
                              scene.grid.width() - shown.width),
                   std::clamp(wanted.first.y - (shown.height - size.height) / 2, 0,
                              scene.grid.height() - shown.height)};
  return {{first, {first.x + shown.width - 1, first.y + shown.height - 1}}, block};
}

char initial_of(const Label& label) {
  const char first = label.name.empty() ? ' ' : label.name.front();
  return first > ' ' && first <= '~' ? first : style(Ink::marker).glyph;
}

std::vector<const Label*> largest_first(const std::vector<Label>& labels) {
  std::vector<const Label*> order;
  for (const Label& label : labels) {
    if (label.area.first != label.area.last) order.push_back(&label);
  }
  std::ranges::sort(order, {},
                    [](const Label* label) { return std::pair(-area_of(label->area), label); });
  return order;
}

Dot dot_of(const Label& label) { return {Ink::marker, solid, initial_of(label)}; }

/// A marker of one cell shows over a route. On a door, a key or a target it lends its letter.
void paint_small_labels(const Scene& scene, Canvas& canvas, bool letters) {
  for (const Label& label : scene.labels) {
    const Cell cell = label.area.first;
    const auto [first, last] = canvas.dots_of(label.area);
    if (cell != label.area.last || first != last || !scene.grid.is_free(cell)) continue;
    const Ink under = canvas.at(first.x, first.y).ink;
    if (!letters) {
      if (under < Ink::fence || under > Ink::hole) canvas.paint(label.area, dot_of(label));
    } else if (under >= Ink::reached && under <= Ink::lock_key && label.name.size() == 1) {
      canvas.letter(cell, initial_of(label));
    }
  }
}

std::optional<Scale> paint_scene(const Scene& scene, Canvas& canvas) {
  auto area = scene.areas.begin();
  const auto paint_areas_below = [&](Ink limit) {
    for (; area != scene.areas.end() && area->dot.ink < limit; ++area) {
      // By itself it would only reletter most of the floor.
      if (area->dot.ink != Ink::allowed || scene.detours) canvas.paint(scene.grid, *area);
    }
  };
  canvas.paint_terrain(scene.grid);
  const std::optional<Scale> terrain = canvas.paint_costs(scene.grid, scene.costs);
  paint_areas_below(Ink::heat);
  if (scene.visit) canvas.paint_visit(scene.grid, *scene.visit, true);
  if (scene.heat) canvas.paint_heat(*scene.heat, true);
  canvas.paint_mover(scene);
  paint_areas_below(Ink::walk);
  for (const Label* label : largest_first(scene.labels))
    canvas.paint_floor(label->area, dot_of(*label));
  for (const Walk& walk : scene.walks) canvas.paint(walk);
  for (const Leap& leap : scene.leaps) canvas.paint(leap);
  paint_small_labels(scene, canvas, false);
  for (; area != scene.areas.end(); ++area)
    canvas.paint(scene.grid, {{area->dot.ink, solid}, area->cells});
  paint_small_labels(scene, canvas, true);
  return terrain;
}

/// The nearest of the 256 colours that nearly every terminal has.
int terminal_colour(Colour colour) {
  const auto [darkest, lightest] = std::minmax({colour.red, colour.green, colour.blue});
  if (lightest - darkest < 16 && lightest < 245) return 232 + std::max(colour.green - 3, 0) / 10;
  const auto step = [](int value) { return value < 48 ? 0 : std::max(value - 35, 40) / 40; };
  return 16 + 36 * step(colour.red) + 6 * step(colour.green) + step(colour.blue);
}

/// Terrain is lettered in its own colour: unseen, but still there when the text is copied.
std::string colour_code(Dot dot) {
  const Colour ground = colour_of(dot);
  const bool dark = 2 * ground.red + 5 * ground.green + ground.blue < 8 * 115;
  const Colour letter = dot.ink == Ink::wall ? ground : dark ? white : black;
  return compose("\x1b[38;5;{};48;5;{}m", terminal_colour(letter), terminal_colour(ground));
}

std::string draw_rows(const Canvas& canvas, const TerminalOptions& options) {
  const bool square_cells =
      options.colour && canvas.block() == Size{1, 1} && 2 * canvas.width() <= options.columns;
  std::string text;
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) {
      const Dot dot = canvas.at(x, y);
      if (options.colour && (x == 0 || dot != canvas.at(x - 1, y))) text += colour_code(dot);
      text += glyph_of(dot);
      if (square_cells) text += ' ';
    }
    if (options.colour) text += reset_colour;
    text += '\n';
  }
  return text;
}

/// Entries of a legend, set in lines no wider than the drawing's room.
class Key {
 public:
  explicit Key(const TerminalOptions& options) : options_(options) {}

  void add(Dot dot, const std::string& symbol, std::string_view meaning) {
    const std::size_t width = symbol.size() + 1 + meaning.size();
    if (column_ > 0) {
      const bool fits = std::cmp_less_equal(column_ + 2 + width, options_.columns);
      text_ += fits ? "  " : "\n";
      column_ = fits ? column_ + 2 : 0;
    }
    text_ += options_.colour ? compose("{}{}{}", colour_code(dot), symbol, reset_colour) : symbol;
    text_.append(" ").append(meaning);
    column_ += width;
  }

  [[nodiscard]] std::string text() const { return text_.empty() ? text_ : text_ + '\n'; }

 private:
  TerminalOptions options_;
  std::string text_;
  std::size_t column_ = 0;
};

/// For each ink, the different glyphs that show it.
using Glyphs = std::array<std::string, ink_count>;

Glyphs glyphs_in(const Canvas& canvas) {
  Glyphs shown;
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) {
      const Dot dot = canvas.at(x, y);
      std::string& glyphs = shown.at(static_cast<std::size_t>(dot.ink));
      if (!has(glyphs, glyph_of(dot))) glyphs += glyph_of(dot);
    }
  }
  for (std::string& glyphs : shown) std::ranges::sort(glyphs);
  return shown;
}

void explain_labels(const Scene& scene, std::string_view initials, Key& legend) {
  constexpr std::size_t most_names = 12;
  std::vector<std::string_view> named;
  for (const Label& label : scene.labels) {
    if (label.name.size() < 2 || !has(initials, initial_of(label))) continue;
    if (std::ranges::count(named, label.name) > 0) continue;
    legend.add(dot_of(label), {initial_of(label)}, terminal_text(label.name));
    named.push_back(label.name);
    if (named.size() == most_names) return;
  }
}

std::string explain(const Scene& scene, const Canvas& canvas, std::optional<Scale> terrain,
                    const TerminalOptions& options) {
  const Glyphs shown = glyphs_in(canvas);
  const auto glyphs = [&](Ink ink) -> const std::string& {
    return shown.at(static_cast<std::size_t>(ink));
  };
  Key legend(options);
  for (const Ink ink : legend_order) {
    if (ink == Ink::marker || glyphs(ink).empty()) continue;
    legend.add({ink, ink < Ink::walk ? area_level(ink) : solid}, glyphs(ink), style(ink).legend);
  }
  if (scene.heat && scene.heat->steps.empty()) {
    legend.add({Ink::heat, 0}, "0-9",
               compose("cost, in tenths of {}", cost_text(scene.heat->max_cost)));
  }
  if (terrain && !glyphs(Ink::terrain).empty()) {
    legend.add({Ink::terrain, solid}, "2-9",
               terrain->low == 1 && terrain->high == 9
                   ? std::string(style(Ink::terrain).legend)
                   : compose("terrain cost, rising from {} to {}", cost_text(terrain->low),
                             cost_text(terrain->high)));
  }
  if (scene.detours && !glyphs(Ink::detour).empty()) {
    legend.add({Ink::detour, solid}, "1-9",
               compose("longer walk, up to {}", cost_text(scene.detours->high)));
  }
  explain_labels(scene, glyphs(Ink::marker), legend);
  return legend.text();
}

std::string caption(const Grid& grid, const Canvas& canvas) {
  const auto [first, last] = canvas.window();
  const auto [across, down] = canvas.block();
  std::string text;
  if (canvas.window() != whole(grid))
    text = compose("showing {}:{}", to_text(first), to_text(last));
  if (canvas.block() != Size{1, 1}) {
    if (!text.empty()) text += ", ";
    text += compose("each character is {} by {} cells", across, down);
  }
  return text.empty() ? text : compose("({})\n", text);
}

}  // namespace

std::string write_terminal(const Scene& scene, const TerminalOptions& options) {
  if (options.columns < 1 || options.rows < 1) {
    throw Error(Error::Code::bad_option, "a drawing needs at least one column and one row");
  }
  Canvas canvas = choose_window(scene, {std::min(options.columns, most_characters_a_side),
                                        std::min(options.rows, most_characters_a_side)});
  const std::optional<Scale> terrain = paint_scene(scene, canvas);
  return draw_rows(canvas, options) + explain(scene, canvas, terrain, options) +
         caption(scene.grid, canvas);
}

}  // namespace labyrinth::detail::picture
