#include "formats/tiled/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

#include "formats/tiled/tile_data.hpp"
#include "text/words.hpp"

namespace labyrinth::detail::tiled {
namespace {

bool is(pugi::xml_node node, const char* attribute, std::string_view value) {
  return node.attribute(attribute).value() == value;
}

/// XML writes a shape as an element, and JSON as a flag or a list.
bool has_shape(pugi::xml_node node, const char* shape) {
  return node.child(shape) || node.attribute(shape).as_bool();
}

std::vector<Vertex> vertices_of(pugi::xml_node path, editor::Allowance& allowance) {
  std::vector<Vertex> vertices;
  for (const pugi::xml_node vertex : path.children("vertex")) {
    allowance.spend(1);
    vertices.push_back({number_of(vertex, "x"), number_of(vertex, "y")});
  }
  const std::string_view points = path.attribute("points").value();
  // No vertex needs more text than this, and a template's is read again for each of its objects.
  allowance.spend(points.size() / 64);
  const std::vector<std::string_view> words = split(points, ", \t\r\n", (std::size_t{1} << 25) + 2);
  allowance.spend(words.size() / 2);
  for (std::size_t i = 0; i < words.size(); i += 2) {
    const std::optional<double> x = to_number(words[i]);
    const std::optional<double> y = i + 1 < words.size() ? to_number(words[i + 1]) : std::nullopt;
    if (!x || !y || std::abs(*x) + std::abs(*y) > 1e15)
      throw Error(compose("a {} has malformed points: {}", path.name(), in_quotes(points)));
    vertices.push_back({*x, *y});
  }
  return vertices;
}

/// A rectangle whose corners are quarters of an ellipse. It strays from the true curve by about a
/// hundredth of a pixel.
Outline rounded(Vertex size, Vertex radii) {
  const double radius = std::max(std::abs(radii.x), std::abs(radii.y));
  const int steps = static_cast<int>(std::clamp(6 * std::sqrt(radius), 16.0, 1024.0));
  const std::array<Vertex, 4> centres = {size - radii, Vertex{radii.x, size.y - radii.y}, radii,
                                         Vertex{size.x - radii.x, radii.y}};
  Outline outline;
  double quarter = 0;
  for (const Vertex centre : centres) {
    for (int step = 0; step <= steps; ++step) {
      const double angle = (quarter + static_cast<double>(step) / steps) * std::numbers::pi / 2;
      outline.vertices.push_back(centre + radii * Vertex{std::cos(angle), std::sin(angle)});
    }
    ++quarter;
  }
  return outline;
}

Transform diamond(Vertex size) { return {size * 0.5, Vertex{-size.x, size.y} * 0.5}; }

Vertex size_of(pugi::xml_node node, const char* width, const char* height, Vertex absent = {}) {
  const Vertex size{number_of(node, width), number_of(node, height)};
  return size.x >= 1 && size.y >= 1 ? size : absent;
}

/// Points and text in a tile's collision editor mark things for the game, and stop nothing.
bool is_collision_shape(pugi::xml_node object) {
  if (object.child("polygon") || object.child("polyline")) return true;
  return !object.child("text") && !has_shape(object, "point") &&
         (number_of(object, "width") != 0 || number_of(object, "height") != 0);
}

}  // namespace

Transform Transform::turn(double degrees) {
  const double angle = std::fmod(degrees, 360) * std::numbers::pi / 180;
  return {{std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}};
}

Outline Transform::operator()(Outline outline) const {
  for (Vertex& vertex : outline.vertices) vertex = (*this)(vertex);
  return outline;
}

Transform Transform::then(const Transform& next) const {
  const Transform linear{next.x_axis, next.y_axis};
  return {linear(x_axis), linear(y_axis), next(origin)};
}

Projection::Projection(pugi::xml_node map) {
  const std::string_view orientation = map.attribute("orientation").as_string("orthogonal");
  isometric = orientation == "isometric";
  if (orientation != "orthogonal" && !isometric && orientation != "oblique") {
    throw Error(
        compose("the map's orientation is {}, whose cells are not a square grid; only "
                "orthogonal, isometric and oblique maps are read",
                in_quotes(orientation)));
  }
  has_cell_size = size_of(map, "tilewidth", "tileheight").x > 0;
  cell_size = size_of(map, "tilewidth", "tileheight", {1, 1});
  cell_to_screen = isometric ? diamond(cell_size) : Transform::scale(cell_size);
  if (orientation == "oblique") {
    const Vertex skew{number_of(map, "skewx"), number_of(map, "skewy")};
    // A skew that folds the map into a line leaves no way back from the screen.
    if (std::abs(cell_size.x * cell_size.y - skew.x * skew.y) >= 1)
      cell_to_screen = {{cell_size.x, skew.y}, {skew.x, cell_size.y}};
  }
  const Vertex across = cell_to_screen.x_axis;
  const Vertex down = cell_to_screen.y_axis;
  const double inverse = 1 / (across.x * down.y - across.y * down.x);
  screen_to_cell = {Vertex{down.y, -across.y} * inverse, Vertex{-down.x, across.x} * inverse};
  pixel_to_screen = Transform::scale({1 / (isometric ? cell_size.y : cell_size.x), 1 / cell_size.y})
                        .then(cell_to_screen);
}

void Projection::require_cell_size() const {
  if (!has_cell_size) throw Error("objects and shapes need the map's tilewidth and tileheight");
}

bool names_a_shape(pugi::xml_node object) {
  return std::ranges::any_of(std::array{"point", "ellipse", "capsule", "polygon", "polyline"},
                             [&](const char* shape) { return has_shape(object, shape); });
}

Outline rectangle(Vertex size) { return {{{0, 0}, {size.x, 0}, size, {0, size.y}}}; }

Outline outline_of(pugi::xml_node object, Vertex size, editor::Allowance& vertices) {
  for (const bool closed : {true, false}) {
    std::vector<Vertex> path = vertices_of(object.child(closed ? "polygon" : "polyline"), vertices);
    if (!path.empty()) return {std::move(path), closed};
  }
  const double radius = std::min(std::abs(size.x), std::abs(size.y)) / 2;
  Outline outline =
      has_shape(object, "point")     ? Outline{{Vertex{}}}
      : has_shape(object, "ellipse") ? rounded(size, size * 0.5)
      : has_shape(object, "capsule")
          ? rounded(size, {std::copysign(radius, size.x), std::copysign(radius, size.y)})
          : rectangle(size);
  vertices.spend(outline.vertices.size());
  return outline;
}

Sprite::Sprite(const TileEntry& tile, std::uint32_t gid, const Projection& projection)
    : tileset_(*tile.tileset),
      entry_(tile.node),
      gid_(gid),
      projection_(projection),
      image_(size_of(tileset_.node, "tilewidth", "tileheight", projection.cell_size)) {
  // In a collection of images a tile has its own, and may show just a part of it.
  image_ = size_of(entry_.child("image"), "width", "height", image_);
  image_ = size_of(entry_, "imagewidth", "imageheight", image_);
  image_ = size_of(entry_, "width", "height", image_);
}

bool Sprite::has_shapes(const TileEntry& tile) {
  const auto objects = tile.node.child("objectgroup").children("object");
  return std::any_of(objects.begin(), objects.end(), is_collision_shape);
}

Vertex Sprite::anchor() const {
  const std::string_view alignment = tileset_.node.attribute("objectalignment").value();
  if (alignment.empty() || alignment == "unspecified") return {projection_.isometric ? 0.5 : 0, 1};
  const auto share = [&](std::string_view start, std::string_view end) {
    return has(alignment, start) ? 0 : has(alignment, end) ? 1 : 0.5;
  };
  return {share("left", "right"), share("top", "bottom")};
}

Transform Sprite::into_box(Vertex size) const {
  Vertex scale{size.x / image_.x, size.y / image_.y};
  if (is(tileset_.node, "fillmode", "preserve-aspect-fit"))
    scale.x = scale.y = std::min(scale.x, scale.y);
  const pugi::xml_node offset = tileset_.offset;
  Vertex centre = size * 0.5 + Vertex{number_of(offset, "x"), number_of(offset, "y")} * scale;
  Transform about_centre = Transform::shift(image_ * -0.5).then(Transform::scale(scale));
  if ((gid_ & diagonal_flip) != 0) {
    about_centre = about_centre.then({{0, 1}, {1, 0}});
    // The box lies down with the image, and keeps its bottom left corner.
    centre = centre + Vertex{1, 1} * ((size.y - size.x) / 2);
  }
  const auto sign = [&](std::uint32_t flip) { return (gid_ & flip) != 0 ? -1.0 : 1.0; };
  return about_centre.then(Transform::scale({sign(horizontal_flip), sign(vertical_flip)}))
      .then(Transform::shift(centre));
}

Transform Sprite::into_cell() const {
  const Vertex cell = projection_.cell_size;
  const Vertex size = is(tileset_.node, "tilerendersize", "grid") ? cell : image_;
  const Vertex bottom_left =
      projection_.isometric ? Vertex{-cell.x / 2, cell.y} : projection_.cell_to_screen.y_axis;
  return into_box(size).then(Transform::shift(bottom_left - Vertex{0, size.y}));
}

std::vector<Outline> Sprite::shapes(const Transform& transform, editor::Allowance& vertices) const {
  // An isometric tileset's shapes are drawn on one diamond, at the image's bottom left.
  Transform ground;
  Vertex origin;
  if (const pugi::xml_node grid = tileset_.grid; is(grid, "orientation", "isometric")) {
    const Vertex cell = size_of(grid, "width", "height", image_);
    ground = Transform::scale(Vertex{1, 1} * (1 / cell.y)).then(diamond(cell));
    origin = {cell.x / 2, image_.y - cell.y};
  }
  std::vector<Outline> outlines;
  for (const pugi::xml_node object : entry_.child("objectgroup").children("object")) {
    vertices.spend(1);
    if (!is_collision_shape(object)) continue;
    const Vertex position = ground({number_of(object, "x"), number_of(object, "y")}) + origin;
    const Transform place = ground.then(Transform::turn(number_of(object, "rotation")))
                                .then(Transform::shift(position))
                                .then(transform);
    outlines.push_back(place(
        outline_of(object, {number_of(object, "width"), number_of(object, "height")}, vertices)));
  }
  return outlines;
}

}  // namespace labyrinth::detail::tiled
