#include "formats/tiled/tilesets.hpp"

#include "formats/tiled/tile_data.hpp"
#include "runtime/monitor.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail::tiled {
namespace {

constexpr int max_references = 8;

pugi::xml_node follow_sources(Documents& documents, Element tileset) {
  const std::string first_name = tileset.node.attribute("source").value();
  for (int references = 0; tileset.node.attribute("source"); ++references) {
    if (references == max_references) {
      throw limit_error(compose("the tileset {} refers to itself, or on past the limit of {} files",
                                in_quotes(first_name), max_references));
    }
    tileset = documents.open(tileset, tileset.node.attribute("source").value(), "tileset");
  }
  return tileset.node;
}

bool collides(pugi::xml_node entry) {
  for (const pugi::xml_node property : entry.child("properties").children("property")) {
    if (lower_case(property.attribute("name").value()) != "collides") continue;
    const std::string value =
        lower_case(property.attribute("value").as_string(property.child_value()));
    return value == "true" || value == "1";
  }
  return false;
}

}  // namespace

Tilesets::Tilesets(Documents& documents, const Element& owner) {
  for (const pugi::xml_node reference : owner.node.children("tileset")) {
    pugi::xml_node& tileset = tilesets_[integer_of(reference, "firstgid", 1)];
    try {
      tileset = follow_sources(documents, {reference, owner.file});
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::io) throw;
      if (!missing_) missing_ = error;
    }
    const auto [entries, is_new] = entries_.try_emplace(tileset);
    if (!is_new) continue;
    for (const pugi::xml_node tile : tileset.children("tile"))
      entries->second[integer_of(tile, "id")] = tile;
  }
}

Tile Tilesets::find(std::uint32_t gid) const {
  auto owner = tilesets_.upper_bound(gid);
  if (owner == tilesets_.begin()) return {};
  const auto& [first_gid, tileset] = *--owner;
  const Entries& entries = entries_.at(tileset);
  const auto entry = entries.find(gid - first_gid);
  return {tileset, entry == entries.end() ? pugi::xml_node() : entry->second};
}

std::vector<std::uint32_t> Tilesets::colliding() const {
  std::vector<std::uint32_t> gids;
  for (auto owner = tilesets_.begin(); owner != tilesets_.end(); ++owner) {
    const auto next = std::next(owner);
    for (const auto& [id, entry] : entries_.at(owner->second)) {
      const std::int64_t gid = owner->first + id;
      if (gid > gid_mask || (next != tilesets_.end() && gid >= next->first)) break;
      if (id >= 0 && gid > 0 && collides(entry)) gids.push_back(static_cast<std::uint32_t>(gid));
    }
  }
  return gids;
}

}  // namespace labyrinth::detail::tiled
