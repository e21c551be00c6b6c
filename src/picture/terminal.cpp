// A character for each cell where that fits. Otherwise a window on the answer, shrunk no more than
// it takes to hold all of it.

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <string>
#include <vector>

#include "grid/places.hpp"
#include "labyrinth/error.hpp"
#include "picture/canvas.hpp"
#include "picture/writers.hpp"
#include "text/compose.hpp"
#include "text/escape.hpp"

namespace labyrinth::detail::picture {
namespace {

constexpr int most_characters_a_side = 4096;
constexpr std::string_view reset_colour = "\x1b[0m";

Rect whole(const Grid& grid) { return {{0, 0}, {grid.width() - 1, grid.height() - 1}}; }

/// A route's window also holds its pins, so that both ends show.
Rect wanted_cells(const Scene& scene) {
  if (!scene.focus) return whole(scene.grid);
  Rect wanted = *scene.focus;
  if (scene.walks.empty()) return wanted;
  for (const Pin& pin : scene.pins) wanted = enclosing(wanted, {pin.at, pin.at});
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

/// A marker's dot holds its initial in place of a level.
void paint_labels(const Scene& scene, Canvas& canvas) {
  for (const Label& label : scene.labels) {
    canvas.paint(label.area, {Ink::marker, static_cast<std::uint8_t>(initial_of(label))});
  }
}

void paint_scene(const Scene& scene, Canvas& canvas) {
  canvas.paint_terrain(scene.grid);
  if (scene.visit) canvas.paint_visit(scene.grid, *scene.visit, true);
  if (scene.heat) canvas.paint_heat(*scene.heat);
  canvas.paint_mover(scene);
  for (const Area& area : scene.areas) {
    if (area.dot.ink < Ink::walk) canvas.paint(scene.grid, area);
  }
  for (const Walk& walk : scene.walks) canvas.paint(walk);
  for (const Leap& leap : scene.leaps) canvas.paint(leap);
  paint_labels(scene, canvas);
  for (const Area& area : scene.areas) {
    if (area.dot.ink >= Ink::walk) canvas.paint(scene.grid, {{area.dot.ink, solid}, area.cells});
  }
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
  const Colour ground = colour_of(dot.ink == Ink::marker ? Dot{Ink::marker, solid} : dot);
  const bool dark = 2 * ground.red + 5 * ground.green + ground.blue < 8 * 115;
  const Colour letter = dot.ink == Ink::wall ? ground : dark ? white : black;
  return compose("\x1b[38;5;{};48;5;{}m", terminal_colour(letter), terminal_colour(ground));
}

char character_of(Dot dot) {
  return dot.ink == Ink::marker ? static_cast<char>(dot.level) : glyph_of(dot);
}

std::string draw_rows(const Canvas& canvas, const TerminalOptions& options) {
  const bool square_cells =
      options.colour && canvas.block() == Size{1, 1} && 2 * canvas.width() <= options.columns;
  std::string text;
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) {
      const Dot dot = canvas.at(x, y);
      if (options.colour && (x == 0 || dot != canvas.at(x - 1, y))) text += colour_code(dot);
      text += character_of(dot);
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

void explain_labels(const Scene& scene, Key& legend) {
  constexpr std::size_t most_names = 12;
  std::vector<std::string_view> named;
  for (const Label& label : scene.labels) {
    if (label.name.size() < 2 || std::ranges::count(named, label.name) > 0) continue;
    legend.add({Ink::marker, solid}, {initial_of(label)}, terminal_text(label.name));
    named.push_back(label.name);
    if (named.size() == most_names) return;
  }
}

std::string explain(const Scene& scene, const Canvas& canvas, const TerminalOptions& options) {
  std::bitset<256> shown;
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x) shown.set(static_cast<int>(canvas.at(x, y).ink));
  }
  Key legend(options);
  for (const Ink ink : legend_order) {
    if (ink == Ink::marker || !shown.test(static_cast<int>(ink))) continue;
    legend.add({ink, solid}, {style(ink).glyph}, style(ink).legend);
  }
  if (scene.heat) {
    legend.add({Ink::heat, 0}, "0-9",
               compose("cost, in tenths of {}", number_text(scene.heat->max_cost)));
  }
  explain_labels(scene, legend);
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
  paint_scene(scene, canvas);
  return draw_rows(canvas, options) + explain(scene, canvas, options) + caption(scene.grid, canvas);
}

}  // namespace labyrinth::detail::picture
