#include "formats/tiled/objects.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "formats/tiled/tile_data.hpp"
#include "runtime/monitor.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail::tiled {
namespace {

constexpr std::size_t max_vertices = std::size_t{1} << 24;
/// An outline that reaches less than this into a cell only touches it.
constexpr double slack = 1e-6;

std::string class_of(pugi::xml_node node) {
  const std::string name = node.attribute("class").value();
  return name.empty() ? node.attribute("type").value() : name;
}

/// XML writes a shape as an element, and JSON as a flag or a list.
bool has_shape(pugi::xml_node node, const char* shape) {
  return node.child(shape) || node.attribute(shape).as_bool();
}

bool has_any_shape(pugi::xml_node node) {
  return std::ranges::any_of(std::array{"point", "ellipse", "polygon", "polyline"},
                             [&](const char* shape) { return has_shape(node, shape); });
}

std::vector<Vertex> vertices_of(pugi::xml_node path) {
  std::vector<Vertex> vertices;
  for (const pugi::xml_node vertex : path.children("vertex")) {
    vertices.push_back({number_of(vertex, "x"), number_of(vertex, "y")});
  }
  const std::string_view points = path.attribute("points").value();
  const std::vector<std::string_view> words = split(points, ", \t\r\n", 2 * max_vertices);
  for (std::size_t i = 0; i < words.size(); i += 2) {
    const std::optional<double> x = to_number(words[i]);
    const std::optional<double> y = i + 1 < words.size() ? to_number(words[i + 1]) : std::nullopt;
    if (!x || !y || std::abs(*x) + std::abs(*y) > 1e15) {
      throw Error(compose("a {} has malformed points: {}", path.name(), in_quotes(points)));
    }
    vertices.push_back({*x, *y});
  }
  return vertices;
}

/// In pixels from the object's position, before it is turned.
std::vector<Vertex> outline_of(pugi::xml_node shaped, Vertex size) {
  for (const char* kind : {"polygon", "polyline"}) {
    if (std::vector<Vertex> path = vertices_of(shaped.child(kind)); !path.empty()) return path;
  }
  if (has_shape(shaped, "point")) return {{}};
  if (!has_shape(shaped, "ellipse")) return {{0, 0}, {size.x, 0}, size, {0, size.y}};
  constexpr int sides = 64;
  std::vector<Vertex> ellipse;
  for (int i = 0; i < sides; ++i) {
    const double angle = 2 * std::numbers::pi * i / sides;
    ellipse.push_back({(1 + std::cos(angle)) * size.x / 2, (1 + std::sin(angle)) * size.y / 2});
  }
  return ellipse;
}

/// The point of a tile object that its position names, as shares of its width and height.
Vertex anchor_of(pugi::xml_node tileset) {
  const std::string_view alignment = tileset.attribute("objectalignment").value();
  if (alignment.empty() || alignment == "unspecified") return {0, 1};
  return {has(alignment, "left")    ? 0
          : has(alignment, "right") ? 1
                                    : 0.5,
          has(alignment, "top")      ? 0
          : has(alignment, "bottom") ? 1
                                     : 0.5};
}

/// The cells from 0 to `count` - 1 that the stretch from `low` to `high` overlaps, as a first and
/// a last. Where it has no length, the cell that holds it.
std::pair<int, int> cells_under(double low, double high, int count) {
  const double first = std::floor(low + slack);
  const double last = std::max(first, std::floor(high - slack));
  return {static_cast<int>(std::clamp<double>(first, 0, count)),
          static_cast<int>(std::clamp<double>(last, -1, count - 1))};
}

std::pair<double, double> bounds_of(const std::vector<Vertex>& outline, double Vertex::* axis) {
  const auto [low, high] = std::ranges::minmax(outline, {}, axis);
  return {low.*axis, high.*axis};
}

}  // namespace

std::optional<Rect> Object::area(Size size) const {
  const auto along = [&](double Vertex::* axis, int count) {
    const auto [low, high] = bounds_of(outline, axis);
    const double first = std::ceil(low - 0.5 - slack);
    const double end = std::ceil(high - 0.5 - slack);
    return first < end ? cells_under(first, end, count)
                       : cells_under((low + high) / 2, (low + high) / 2, count);
  };
  const auto [left, right] = along(&Vertex::x, size.width);
  const auto [top, bottom] = along(&Vertex::y, size.height);
  if (left > right || top > bottom) return std::nullopt;
  return Rect{{left, top}, {right, bottom}};
}

std::int64_t Object::paint(Bitmap& cells) const {
  std::int64_t work = 0;
  const auto [low, high] = bounds_of(outline, &Vertex::y);
  const auto [top, bottom] = cells_under(low, high, cells.height());
  const auto [least_x, most_x] = bounds_of(outline, &Vertex::x);
  const bool has_area = closed && most_x > least_x && high > low;
  std::vector<double> crossings;
  for (int y = top; y <= bottom; ++y) {
    const auto fill = [&](double from, double to) {
      // The side of an area that runs along the line between two cells enters neither.
      if (has_area && std::abs(to - from) < slack && std::abs(from - std::round(from)) < slack)
        return;
      const auto [left, right] = cells_under(std::min(from, to), std::max(from, to), cells.width());
      for (int x = left; x <= right; ++x, ++work) cells.set(x, y);
    };
    crossings.clear();
    const std::size_t edges = closed || outline.size() == 1 ? outline.size() : outline.size() - 1;
    for (std::size_t i = 0; i < edges; ++i, ++work) {
      Vertex a = outline[i];
      Vertex b = outline[(i + 1) % outline.size()];
      if (a.y > b.y) std::swap(a, b);
      const auto x_at = [&](double at) {
        return a.x + (b.x - a.x) * std::clamp((at - a.y) / (b.y - a.y), 0.0, 1.0);
      };
      if (b.y - a.y < slack) {
        if (std::floor(a.y + slack) == y && !(has_area && a.y < y + slack)) fill(a.x, b.x);
      } else if (a.y < y + 1 - slack && b.y > y + slack) {
        fill(x_at(y), x_at(y + 1));
      }
      if (has_area && a.y <= y + 0.5 && b.y > y + 0.5) crossings.push_back(x_at(y + 0.5));
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) fill(crossings[i], crossings[i + 1]);
    if (work > max_paint_work) break;
  }
  return work;
}

ObjectReader::ObjectReader(Documents& documents, const Element& map, const Tilesets& tilesets,
                           Vertex corner)
    : documents_(documents),
      map_(map),
      tilesets_(tilesets),
      corner_(corner),
      isometric_(std::string_view(map.node.attribute("orientation").value()) == "isometric"),
      tile_size_{number_of(map.node, isometric_ ? "tileheight" : "tilewidth"),
                 number_of(map.node, "tileheight")} {}

Object ObjectReader::read(pugi::xml_node node, Vertex offset) {
  if (tile_size_.x < 1 || tile_size_.y < 1)
    throw Error("objects need the map's tilewidth and tileheight");
  pugi::xml_node base;
  const Tilesets* tilesets = &tilesets_;
  if (const pugi::xml_attribute name = node.attribute("template")) {
    const Element file = documents_.open(map_, name.value(), "template");
    base = file.node.child("object");
    if (!node.attribute("gid"))
      tilesets = &template_tilesets_.try_emplace(file.node, documents_, file).first->second;
  }
  const auto inherited = [&](const char* name) { return node.attribute(name) ? node : base; };
  const auto gid = static_cast<std::uint32_t>(integer_of(inherited("gid"), "gid")) & gid_mask;
  const Tile tile = gid != 0 ? tilesets->find(gid) : Tile{};
  const Vertex size{number_of(inherited("width"), "width", gid != 0 ? tile_size_.x : 0),
                    number_of(inherited("height"), "height", gid != 0 ? tile_size_.y : 0)};
  const pugi::xml_node shaped = has_any_shape(node) ? node : base;

  Object object{inherited("name").attribute("name").value(), class_of(node),
                outline_of(shaped, size), !has_shape(shaped, "polyline")};
  if (object.class_name.empty()) object.class_name = class_of(base);
  if (object.class_name.empty()) object.class_name = class_of(tile.entry);
  vertices_ += object.outline.size();
  if (vertices_ > max_vertices) {
    throw limit_error(compose("the objects are past the limit of {} vertices", max_vertices));
  }
  Vertex anchor = gid != 0 ? anchor_of(tile.tileset) : Vertex{};
  if (isometric_) {
    // A tile object stands upright on the bottom corner of its cell. Offsets are on the screen.
    if (gid != 0) object.outline = {{-tile_size_.x / 2, -tile_size_.y / 2}};
    anchor = {};
    const double across =
        offset.x * tile_size_.y / std::max(1.0, number_of(map_.node, "tilewidth"));
    offset = {offset.y + across, offset.y - across};
  }
  const double turn = number_of(inherited("rotation"), "rotation") * std::numbers::pi / 180;
  const Vertex at{number_of(node, "x") + offset.x, number_of(node, "y") + offset.y};
  for (Vertex& vertex : object.outline) {
    const Vertex own{vertex.x - anchor.x * size.x, vertex.y - anchor.y * size.y};
    vertex = {(at.x + own.x * std::cos(turn) - own.y * std::sin(turn)) / tile_size_.x - corner_.x,
              (at.y + own.x * std::sin(turn) + own.y * std::cos(turn)) / tile_size_.y - corner_.y};
  }
  return object;
}

}  // namespace labyrinth::detail::tiled
