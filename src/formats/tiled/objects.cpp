#include "formats/tiled/objects.hpp"

#include "formats/tiled/tile_data.hpp"

namespace labyrinth::detail::tiled {

std::optional<Element> ObjectReader::template_of(pugi::xml_node node, bool is_wall) {
  const std::string name = node.attribute("template").value();
  if (name.empty() || (!is_wall && missing_.contains(name))) return std::nullopt;
  try {
    return documents_.open(map_, name, "template");
  } catch (const Error& error) {
    if (is_wall || error.kind() != Error::Kind::io) throw;
    missing_.emplace(name, error);
    return std::nullopt;
  }
}

Object ObjectReader::read(pugi::xml_node node, const Transform& screen_to_cell, bool is_wall) {
  projection_.require_cell_size();
  allowances_.objects.spend(1);
  const std::optional<Element> file = template_of(node, is_wall);
  Object object{node, file ? file->node.child("object") : pugi::xml_node()};
  const auto giver = [&](const char* name) { return node.attribute(name) ? node : object.base; };
  const auto number = [&](const char* name) { return number_of(giver(name), name); };
  object.name = giver("name").attribute("name").value();
  allowances_.text.spend(object.name.size());

  const Vertex position = projection_.pixel_to_screen({number_of(node, "x"), number_of(node, "y")});
  const Transform place =
      Transform::turn(number("rotation")).then(Transform::shift(position)).then(screen_to_cell);
  Vertex size{number("width"), number("height")};
  const auto gid = static_cast<std::uint32_t>(integer_of(giver("gid"), "gid"));
  if ((gid & gid_mask) == 0) {
    const Outline outline =
        outline_of(names_a_shape(node) ? node : object.base, size, allowances_.vertices);
    object.outline = projection_.pixel_to_screen.then(place)(outline);
    return object;
  }

  const Element& owner = file && !node.attribute("gid") ? *file : map_;
  object.tile = tilesets_.numbering(owner).find(gid & gid_mask);
  const Sprite sprite(*object.tile, gid, projection_);
  if (size.x == 0) size.x = sprite.image_size().x;
  if (size.y == 0) size.y = sprite.image_size().y;
  const Vertex top_left = sprite.anchor() * size * -1;
  const Transform image = sprite.into_box(size).then(Transform::shift(top_left));
  object.shapes = sprite.shapes(image.then(place), allowances_.vertices);
  if (projection_.isometric) {
    // The image stands upright, and its height is no ground: it takes the one cell at its foot.
    const Vertex foot{size.x / 2, size.y - projection_.cell_size.y / 2};
    object.outline = {{place(top_left + foot)}};
  } else {
    object.outline =
        image.then(projection_.pixel_to_screen).then(place)(rectangle(sprite.image_size()));
  }
  return object;
}

}  // namespace labyrinth::detail::tiled
