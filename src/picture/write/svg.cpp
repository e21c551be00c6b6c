// A figure as SVG.

#include <initializer_list>
#include <map>
#include <string>
#include <utility>
#include <variant>

#include "picture/write/writers.hpp"
#include "text/compose.hpp"
#include "text/escape.hpp"

namespace labyrinth::detail::picture {
namespace {

constexpr std::size_t most_runs = 8000;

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
    return element(
        "image",
        {{"width", canvas.width()},
         {"height", canvas.height()},
         {"style", "image-rendering:pixelated"},
         {"href",
          "data:image/png;base64," +
              base64(write_png({.backdrop = canvas, .page = {canvas.width(), canvas.height()}}))}});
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

std::string draw(const Stroke& stroke, const std::string& path) {
  return element(
      "path",
      {{"fill", "none"}, {"stroke", stroke.colour}, {"stroke-width", stroke.width}, {"d", path}});
}

std::string draw(const Patch& patch) {
  return element("path", {{"fill", patch.colour}, {"d", path_through(patch.corners) + "z"}});
}

std::string draw(const Circle& circle) {
  const auto [x, y] = circle.centre;
  if (circle.line == 0)
    return element("circle", {{"cx", x}, {"cy", y}, {"r", circle.radius}, {"fill", circle.colour}});
  return element("circle", {{"cx", x},
                            {"cy", y},
                            {"r", circle.radius},
                            {"fill", "none"},
                            {"stroke", circle.colour},
                            {"stroke-width", circle.line}});
}

std::string draw(const Text& text) {
  const Pixel at{text.at.x, text.at.y + 5};
  if (text.kind == Text::Kind::plain)
    return element("text", {{"x", at.x}, {"y", at.y}}, xml_text(text.text));
  return element("text",
                 {{"x", at.x},
                  {"y", at.y},
                  {"text-anchor", "middle"},
                  {"stroke", white},
                  {"stroke-width", 3},
                  {"paint-order", "stroke"}},
                 xml_text(text.text));
}

/// Strokes in a row that look alike share one path.
std::string draw(const Shapes& shapes) {
  std::string text;
  std::string path;
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    std::visit(
        [&]<class Shape>(const Shape& shape) {
          if constexpr (std::is_same_v<Shape, Stroke>) {
            path += path_through(shape.points);
            const Stroke* next =
                i + 1 < shapes.size() ? std::get_if<Stroke>(&shapes[i + 1]) : nullptr;
            if (next != nullptr && next->colour == shape.colour && next->width == shape.width)
              return;
            text += draw(shape, std::exchange(path, {}));
          } else {
            text += draw(shape);
          }
        },
        shapes[i]);
  }
  return text;
}

}  // namespace

std::string write_svg(const Figure& figure, const std::string& title) {
  const auto [width, height] = figure.page;
  std::string page = "\n";
  if (!title.empty()) page += element("title", {}, xml_text(title));
  page += element("rect", {{"width", width}, {"height", height}, {"fill", white}});
  const std::string zoomed =
      compose("translate({} {}) scale({})", figure.origin.x, figure.origin.y, figure.zoom);
  page += element("g", {{"transform", zoomed}, {"shape-rendering", "crispEdges"}},
                  backdrop(figure.backdrop));
  return element("svg",
                 {{"xmlns", "http://www.w3.org/2000/svg"},
                  {"width", width},
                  {"height", height},
                  {"viewBox", compose("0 0 {} {}", width, height)},
                  {"font-family", "sans-serif"},
                  {"font-size", 14},
                  {"stroke-linecap", "round"},
                  {"stroke-linejoin", "round"}},
                 page + draw(figure.shapes));
}

}  // namespace labyrinth::detail::picture
