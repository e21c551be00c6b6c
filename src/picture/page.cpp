// The words of an image: its title above, the markers' names on the map, and the legend below.

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "picture/figure.hpp"
#include "picture/symbols.hpp"
#include "text/compose.hpp"
#include "text/escape.hpp"
#include "text/words.hpp"

namespace labyrinth::detail::picture {
namespace {

constexpr int line_height = 26;
constexpr double letter_width = 7.8;
constexpr double letter_height = 14;
constexpr int narrowest_page = 360;
constexpr int widest_title = 1200;
constexpr std::size_t most_names = 200;

double width_of(std::string_view text) {
  const std::string shown = terminal_text(text);
  int letters = 0;
  for (std::string_view rest = shown; !rest.empty(); ++letters)
    static_cast<void>(take_character(rest));
  return letters * letter_width;
}

struct Box {
  Pixel centre;
  /// Half its width and height.
  Pixel reach;

  [[nodiscard]] bool meets(const Box& other) const {
    return std::abs(centre.x - other.centre.x) < reach.x + other.reach.x &&
           std::abs(centre.y - other.centre.y) < reach.y + other.reach.y;
  }
};

/// Sets each name beside its place, clear of the pins and of the names before it.
class Names {
 public:
  Names(Figure& figure, const Scene& scene) : figure_(figure) {
    if (scene.pins.size() > 4 * most_pins) return;
    for (const Pin& pin : scene.pins) {
      if (pin.ink == Ink::reached || pin.ink == Ink::missed) continue;
      taken_.push_back({figure.centre(pin.at), {figure.pin_radius(), figure.pin_radius()}});
    }
  }

  /// A name that finds no room is left out.
  void add(const std::string& name, Rect area) {
    const Pixel reach{std::min(width_of(name), 1.0 * figure_.page.width) / 2, letter_height / 2};
    const Pixel room{size_of(area).width * figure_.cell() / 2,
                     size_of(area).height * figure_.cell() / 2};
    const Pixel away{std::max(room.x * 0.7, figure_.pin_radius()) + reach.x + 2,
                     std::max(room.y * 0.7, figure_.pin_radius()) + reach.y + 2};
    const bool fits_within = reach.x <= room.x && reach.y <= room.y;
    const std::array<Pixel, 9> ways{
        {{0, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
    const Pixel middle = figure_.centre(area);
    for (const Pixel way : std::span(ways).subspan(fits_within ? 0 : 1)) {
      const Box box{{std::clamp(middle.x + way.x * away.x, reach.x, figure_.page.width - reach.x),
                     middle.y + way.y * away.y},
                    reach};
      if (std::ranges::any_of(taken_, [&](const Box& other) { return box.meets(other); })) continue;
      taken_.push_back(box);
      figure_.shapes.emplace_back(Text{name, box.centre, Text::Kind::name});
      return;
    }
  }

 private:
  Figure& figure_;
  std::vector<Box> taken_;
};

/// Missed targets have the first choice of room, and keep their names however many markers there
/// are.
void add_names(Figure& figure, const Scene& scene) {
  std::vector<Cell> missed;
  std::set<Cell> ends;
  for (const Pin& pin : scene.pins) {
    if (pin.ink == Ink::start || pin.ink == Ink::goal) ends.insert(pin.at);
    if (pin.ink == Ink::missed && missed.size() < most_names) missed.push_back(pin.at);
  }
  Names names(figure, scene);
  std::vector<const Label*> others;
  std::size_t named = 0;
  for (const Label& label : scene.labels) {
    const auto within = [&](Cell at) { return enclosing(label.area, {at, at}) == label.area; };
    const auto has_arrow = [&](const OneWay& rule) {
      return only_way(rule.sides) && rule.cells.contains(label.area.first);
    };
    // The letter of an end or an arrow says no more than its symbol does.
    if (label.name.size() == 1 &&
        (ends.contains(label.area.first) || std::ranges::any_of(scene.rules.exit_to, has_arrow)))
      continue;
    if (std::ranges::none_of(missed, within)) {
      others.push_back(&label);
    } else if (++named <= most_names) {
      names.add(label.name, label.area);
    }
  }
  if (scene.labels.size() > most_names) return;
  for (const Label* label : others) names.add(label->name, label->area);
}

/// A sample of an ink, 28 pixels wide from `at` and centred on it in height.
void add_sample(Figure& figure, Ink ink, Pixel at) {
  Shapes& shapes = figure.shapes;
  const Pixel middle{at.x + 18, at.y};
  const auto square = [&](Colour colour) {
    return rectangle(colour, {middle.x - 8, at.y - 8}, {middle.x + 8, at.y + 8});
  };
  const bool tint_only =
      ink >= Ink::fence && ink <= Ink::hole && figure.zoom < smallest_zoom_for_symbols;
  if (ink == Ink::wall || ink == Ink::faded_wall || tint_only) {
    shapes.emplace_back(square(style(ink).colour));
  } else if (ink == Ink::jump) {
    add_move(shapes, ink, {at.x + 4, at.y + 4}, {at.x + 24, at.y + 4}, 3);
  } else if ((ink >= Ink::walk && ink <= Ink::link_move) || ink == Ink::reached_wall ||
             ink == Ink::fence) {
    add_move(shapes, ink, {at.x + 2, at.y}, {at.x + 26, at.y}, 3);
  } else if (ink == Ink::gap || ink == Ink::tight_end) {
    add_ring(shapes, style(ink).colour, middle, 7);
  } else if (ink == Ink::marker) {
    shapes.emplace_back(outline(square(white), style(ink).colour, 2));
  } else if (ink == Ink::flow || (ink > Ink::fence && ink < Ink::square)) {
    add_symbol(shapes, ink, middle, 7.5);
  } else {
    shapes.emplace_back(square(colour_of({ink, area_level(ink)})));
  }
}

/// Entries set in rows across the page, from the row whose middle is at `top`.
class Legend {
 public:
  Legend(Figure& figure, double top) : figure_(figure), next_{margin, top} {}

  void add(Ink ink) {
    const std::string meaning(style(ink).legend);
    const Pixel at = make_room(32 + width_of(meaning));
    add_sample(figure_, ink, at);
    figure_.shapes.emplace_back(Text{meaning, {at.x + 32, at.y}});
  }

  void add(const Scale& scale) {
    const std::string low = compose("{} {}", style(scale.ink).legend, cost_text(scale.low));
    const std::string high = cost_text(scale.high);
    const int levels = levels_of(scale.ink);
    const int step = 108 / levels + 1;
    Pixel at = make_room(10 + width_of(low) + levels * step + 10 + width_of(high));
    figure_.shapes.emplace_back(Text{low, {at.x + 10, at.y}});
    at.x = std::round(at.x + 14 + width_of(low));
    const Patch bar =
        rectangle(white, {at.x - 0.5, at.y - 8.5}, {at.x + levels * step + 0.5, at.y + 8.5});
    figure_.shapes.emplace_back(outline(bar, style(Ink::faded_wall).colour, 1));
    for (int level = 0; level < levels; ++level, at.x += step) {
      const Colour colour = colour_of({scale.ink, static_cast<std::uint8_t>(level)});
      figure_.shapes.emplace_back(rectangle(colour, {at.x, at.y - 8}, {at.x + step, at.y + 8}));
    }
    figure_.shapes.emplace_back(Text{high, {at.x + 6, at.y}});
  }

  [[nodiscard]] int bottom() const { return static_cast<int>(next_.y) + line_height; }

 private:
  Pixel make_room(double width) {
    if (next_.x > margin && next_.x + width > figure_.page.width - margin) {
      next_ = {margin, next_.y + line_height};
    }
    return std::exchange(next_, {std::round(next_.x + width + 14), next_.y});
  }

  Figure& figure_;
  Pixel next_;
};

}  // namespace

Figure lay_out(const Scene& scene) {
  Figure figure = draw_map(scene, {margin, margin + (scene.title.empty() ? 0 : line_height)});
  const double title_width = std::min<double>(width_of(scene.title), widest_title);
  figure.page.width = std::max({narrowest_page, 2 * margin + figure.backdrop.width() * figure.zoom,
                                2 * margin + static_cast<int>(title_width)});
  if (!scene.title.empty()) figure.shapes.emplace_back(Text{scene.title, {margin, 20}});
  add_names(figure, scene);

  Legend legend(figure, figure.origin.y + figure.backdrop.height() * figure.zoom + margin + 4);
  legend.add(figure.inks.contains(Ink::wall) ? Ink::wall : Ink::faded_wall);
  for (const Ink ink : legend_order) {
    if (figure.inks.contains(ink)) legend.add(ink);
  }
  for (const Scale& scale : figure.scales) legend.add(scale);
  figure.page.height = legend.bottom();
  return figure;
}

}  // namespace labyrinth::detail::picture
