#include "formats/tiled/tilesets.hpp"

#include "formats/tiled/tile_data.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail::tiled {
namespace {

constexpr int max_references = 8;

pugi::xml_node follow_sources(Documents& documents, Element tileset) {
  const std::string first_name = tileset.node.attribute("source").value();
  for (int references = 0; tileset.node.attribute("source"); ++references) {
    if (references == max_references) {
      throw Error(Error::Code::past_limit,
                  compose("the tileset {} refers to itself, or on past the limit of {} files",
                          in_quotes(first_name), max_references));
    }
    tileset = documents.open(tileset, tileset.node.attribute("source").value(), "tileset");
  }
  return tileset.node;
}

std::string stem_of(std::string_view file) {
  file.remove_prefix(file.find_last_of("/\\") + 1);
  return std::string(file.substr(0, file.rfind('.')));
}

}  // namespace

TileEntry Numbering::find(std::uint32_t gid) const {
  auto owner = tilesets_.upper_bound(gid);
  static const Tileset none{};
  if (owner == tilesets_.begin()) return {&none, gid, {}};
  const auto& [first_gid, tileset] = *--owner;
  const auto entry = tileset->entries.find(gid - first_gid);
  return {tileset, static_cast<std::uint32_t>(gid - first_gid),
          entry == tileset->entries.end() ? pugi::xml_node() : entry->second};
}

std::optional<std::uint32_t> Numbering::gid_of(const TileEntry& tile) const {
  const auto first = first_gids_.find(tile.tileset);
  if (first == first_gids_.end()) return std::nullopt;
  const auto gid = static_cast<std::uint32_t>(first->second + tile.id) & gid_mask;
  return find(gid).tileset == tile.tileset ? std::optional(gid) : std::nullopt;
}

const Numbering& Tilesets::numbering(const Element& owner) {
  const auto [known, is_new] = numberings_.try_emplace(owner.node);
  Numbering& numbering = known->second;
  if (!is_new) return numbering;
  for (const pugi::xml_node reference : owner.node.children("tileset")) {
    const std::int64_t first_gid = integer_of(reference, "firstgid", 1);
    const Tileset* tileset = &read({reference, owner.file});
    numbering.tilesets_[first_gid] = tileset;
    numbering.first_gids_.emplace(tileset, first_gid);
  }
  return numbering;
}

const Tileset& Tilesets::read(const Element& reference) {
  pugi::xml_node node;
  try {
    node = follow_sources(documents_, reference);
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::io) throw;
    if (!missing_) missing_ = error;
  }
  const auto [known, is_new] = tilesets_.try_emplace(node ? node : reference.node);
  Tileset& tileset = known->second;
  if (!is_new) return tileset;
  tileset.node = node;
  tileset.offset = node.child("tileoffset");
  tileset.grid = node.child("grid");
  tileset.name = node.attribute("name").value();
  if (tileset.name.empty()) tileset.name = stem_of(reference.node.attribute("source").value());
  for (const pugi::xml_node tile : node.children("tile"))
    tileset.entries[integer_of(tile, "id")] = tile;
  return tileset;
}

std::vector<TileEntry> Tilesets::entries() const {
  std::vector<TileEntry> all;
  for (const auto& [node, tileset] : tilesets_) {
    for (const auto& [id, entry] : tileset.entries) {
      if (id >= 0) all.push_back({&tileset, static_cast<std::uint32_t>(id), entry});
    }
  }
  return all;
}

}  // namespace labyrinth::detail::tiled
