// A figure as SVG, with its title above and a legend below.

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <map>
#include <string>
#include <utility>

#include "picture/writers.hpp"
#include "text/compose.hpp"
#include "text/escape.hpp"

namespace labyrinth::detail::picture {
namespace {

constexpr int line_height = 26;
constexpr double letter_width = 7.8;
constexpr int narrowest_page = 360;
constexpr std::size_t most_runs = 8000;
constexpr std::size_t most_names = 200;

/// An attribute's value. Text must be escaped already.
struct Value {
  // NOLINTBEGIN(google-explicit-constructor): each of these is a value.
  Value(const char* value) : text(value) {}
  Value(std::string value) : text(std::move(value)) {}
  Value(double value) : text(number_text(value)) {}
  Value(Colour colour)
      : text(compose("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue)) {}
  // NOLINTEND(google-explicit-constructor)
  std::string text;
};

std::string element(const std::string& name,
                    std::initializer_list<std::pair<const char*, Value>> attributes,
                    const std::string& content = {}) {
  std::string tag = name;
  for (const auto& [key, value] : attributes) tag += compose(R"( {}="{}")", key, value.text);
  return content.empty() ? compose("<{}/>\n", tag) : compose("<{}>{}</{}>\n", tag, content, name);
}

std::string text_at(Pixel at, std::string_view text) {
  return element("text", {{"x", at.x}, {"y", at.y + 5}}, xml_text(text));
}

std::string rectangle(Pixel corner, double width, double height, Colour colour) {
  return element(
      "rect",
      {{"x", corner.x}, {"y", corner.y}, {"width", width}, {"height", height}, {"fill", colour}});
}

std::string moved(double x, double y) {
  return compose("translate({} {})", number_text(x), number_text(y));
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view three = bytes.substr(start, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < three.size(); ++i) bits |= (three[i] & 0xFFU) << (16 - 8 * i);
    for (std::size_t i = 0; i < 4; ++i) {
      text += i <= three.size() ? digits[(bits >> (18 - 6 * i)) & 63] : '=';
    }
  }
  return text;
}

/// A path for each colour, or an embedded PNG where the paths would be long.
std::string backdrop(const Canvas& canvas) {
  std::map<std::pair<Ink, std::uint8_t>, std::string> paths;
  std::size_t runs = 0;
  for (int y = 0; y < canvas.height() && runs <= most_runs; ++y) {
    for (int x = 0, end = 0; x < canvas.width(); x = end) {
      const Dot dot = canvas.at(x, y);
      while (end < canvas.width() && canvas.at(end, y) == dot) ++end;
      if (dot == Dot{}) continue;
      paths[{dot.ink, dot.level}] += compose("M{0} {1}h{2}v1h-{2}z", x, y, end - x);
      ++runs;
    }
  }
  if (runs > most_runs) {
    return element("image", {{"width", canvas.width()},
                             {"height", canvas.height()},
                             {"style", "image-rendering:pixelated"},
                             {"href", "data:image/png;base64," + base64(write_png({canvas}))}});
  }
  std::string text;
  for (const auto& [dot, path] : paths) {
    text += element("path", {{"fill", colour_of({dot.first, dot.second})}, {"d", path}});
  }
  return text;
}

std::string path_through(const std::vector<Pixel>& points) {
  std::string path = "M";
  for (const auto [x, y] : points) path += compose("{} {} ", number_text(x), number_text(y));
  path.pop_back();
  return path;
}

std::string draw(const Badge& badge) {
  const auto [x, y] = badge.centre;
  const double r = badge.radius;
  const auto circle = [&badge](const Value& fill, Colour line, double width) {
    return element("circle", {{"cx", badge.centre.x},
                              {"cy", badge.centre.y},
                              {"r", badge.radius},
                              {"fill", fill},
                              {"stroke", line},
                              {"stroke-width", width}});
  };
  if (badge.symbol == Symbol::disc) return circle(badge.colour, black, badge_edge);
  if (badge.symbol == Symbol::ring) {
    return circle("none", white, ring_line + 2 * badge_edge) +
           circle("none", badge.colour, ring_line);
  }
  const std::string path =
      badge.symbol == Symbol::diamond
          ? path_through({{x - r, y}, {x, y - r}, {x + r, y}, {x, y + r}})
          : path_through({{x - r, y - r}, {x + r, y - r}, {x + r, y + r}, {x - r, y + r}});
  return element(
      "path",
      {{"fill", badge.colour}, {"stroke", black}, {"stroke-width", badge_edge}, {"d", path + "z"}});
}

std::string draw(const Shapes& shapes) {
  std::string text;
  std::string path;
  for (auto stroke = shapes.strokes.begin(); stroke != shapes.strokes.end(); ++stroke) {
    path += path_through(stroke->points);
    const auto next = stroke + 1;
    if (next != shapes.strokes.end() && next->colour == stroke->colour &&
        next->width == stroke->width) {
      continue;
    }
    text += element("path", {{"fill", "none"},
                             {"stroke", stroke->colour},
                             {"stroke-width", stroke->width},
                             {"d", std::exchange(path, {})}});
  }
  for (const Badge& badge : shapes.badges) text += draw(badge);
  return text;
}

std::string marker_names(const Scene& scene, const Figure& figure) {
  if (scene.labels.empty() || scene.labels.size() > most_names) return {};
  std::string text = "\n";
  for (const Label& label : scene.labels) {
    const auto [x, y] = figure.centre(label.area);
    const double half = std::min(label.name.size() * letter_width, 1.0 * figure.width()) / 2;
    text += text_at(
        {std::clamp(x, half, figure.width() - half), y - std::max(figure.cell() * 0.3, 7.0) - 8},
        label.name);
  }
  return element("g",
                 {{"text-anchor", "middle"},
                  {"stroke", white},
                  {"stroke-width", 3},
                  {"paint-order", "stroke"}},
                 text);
}

/// A sample of an ink, 28 pixels wide from the origin and centred on it in height.
std::string sample(Ink ink) {
  Shapes shapes;
  switch (ink) {
    case Ink::walk:
    case Ink::slide:
    case Ink::reached_wall:
      add_move(shapes, ink, {2, 0}, {26, 0}, 3);
      break;
    case Ink::jump:
      add_move(shapes, ink, {4, 4}, {24, 4}, 3);
      break;
    case Ink::start:
    case Ink::goal:
    case Ink::marker:
    case Ink::nearest:
    case Ink::farthest:
      shapes.badges.push_back(badge_of(ink, {18, 0}, 7));
      break;
    case Ink::gap:
    case Ink::tight_end:
      shapes.badges.push_back({Symbol::ring, style(ink).colour, {18, 0}, 7});
      break;
    case Ink::no_build:
    case Ink::mover:
    case Ink::footprint:
      return rectangle({10, -8}, 16, 16, colour_of({ink, pale}));
    default:
      return rectangle({10, -8}, 16, 16, style(ink).colour);
  }
  return draw(shapes);
}

/// Entries set in rows across the page.
class Legend {
 public:
  Legend(double margin, double page_width) : margin_(margin), right_(page_width - margin) {}

  void add(const std::string& drawing, double drawing_width, std::string_view meaning) {
    const double width = drawing_width + letter_width * static_cast<double>(meaning.size());
    if (next_.x > 0 && margin_ + next_.x + width > right_) next_ = {0, next_.y + line_height};
    text_ += element("g", {{"transform", moved(margin_ + next_.x, next_.y)}},
                     drawing + text_at({drawing_width, 0}, meaning));
    next_.x += width + 14;
  }

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] double height() const { return next_.y + line_height; }

 private:
  double margin_;
  double right_;
  Pixel next_;
  std::string text_ = "\n";
};

Legend explain(const Scene& scene, const Figure& figure, double page_width) {
  Legend legend(figure.margin, page_width);
  const Ink wall = figure.inks.contains(Ink::wall) ? Ink::wall : Ink::faded_wall;
  legend.add(sample(wall), 32, style(wall).legend);
  for (const Ink ink : legend_order) {
    if (figure.inks.contains(ink)) legend.add(sample(ink), 32, style(ink).legend);
  }
  if (scene.heat) {
    std::string scale = text_at({10, 0}, "cost 0");
    for (std::uint8_t level = 0; level < heat_levels; ++level) {
      scale += rectangle({60.0 + 6 * level, -8}, 6, 16, colour_of({Ink::heat, level}));
    }
    legend.add(scale, 66 + 6 * heat_levels, number_text(scene.heat->max_cost));
  }
  return legend;
}

}  // namespace

std::string write_svg(const Scene& scene) {
  const Figure figure = lay_out(scene);
  const double title_width = 2.0 * figure.margin + letter_width * std::ssize(scene.title);
  const double width = std::max<double>(
      {narrowest_page, 1.0 * figure.width(), std::min(std::ceil(title_width), 1200.0)});
  const double top = scene.title.empty() ? 0 : line_height;
  const Legend legend = explain(scene, figure, width);
  const double height = top + figure.height() + 4 + legend.height();

  std::string page = "\n";
  if (!scene.title.empty()) page += element("title", {}, xml_text(scene.title));
  page += rectangle({}, width, height, white);
  if (!scene.title.empty()) page += text_at({1.0 * figure.margin, 20}, scene.title);
  const std::string zoomed =
      compose("{} scale({})", moved(figure.margin, figure.margin), figure.zoom);
  page += element("g", {{"transform", moved(0, top)}},
                  element("g", {{"transform", zoomed}, {"shape-rendering", "crispEdges"}},
                          backdrop(figure.backdrop)) +
                      draw(figure.shapes) + marker_names(scene, figure));
  page += element("g", {{"transform", moved(0, top + figure.height() + 4)}}, legend.text());
  return element("svg",
                 {{"xmlns", "http://www.w3.org/2000/svg"},
                  {"width", width},
                  {"height", height},
                  {"viewBox", compose("0 0 {} {}", number_text(width), number_text(height))},
                  {"font-family", "sans-serif"},
                  {"font-size", 14},
                  {"stroke-linecap", "round"},
                  {"stroke-linejoin", "round"}},
                 page);
}

}  // namespace labyrinth::detail::picture
