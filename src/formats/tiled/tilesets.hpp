#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/tiled/documents.hpp"

namespace labyrinth::detail::tiled {

struct Tileset {
  /// Empty if its file is missing.
  pugi::xml_node node;
  std::string name;
  // These two are found once, since they may follow thousands of tiles.
  pugi::xml_node offset;
  pugi::xml_node grid;
  /// The tiles of which it says anything, by id.
  std::map<std::int64_t, pugi::xml_node> entries;
};

/// What a tile's number stands for. A handle is empty where the files say nothing.
struct TileEntry {
  /// Never null: a number that no tileset owns has an empty one.
  const Tileset* tileset;
  std::uint32_t id = 0;
  pugi::xml_node node;
};

/// The tilesets of one map or template, by their first tile numbers.
class Numbering {
 public:
  /// `gid` is without flips.
  [[nodiscard]] TileEntry find(std::uint32_t gid) const;
  /// The number of a tile of one of these tilesets.
  [[nodiscard]] std::optional<std::uint32_t> gid_of(const TileEntry& tile) const;

 private:
  friend class Tilesets;
  std::map<std::int64_t, const Tileset*> tilesets_;
  std::map<const Tileset*, std::int64_t> first_gids_;
};

/// Every tileset that a map and its templates use, each read once.
class Tilesets {
 public:
  explicit Tilesets(Documents& documents) : documents_(documents) {}

  /// That of a map or a template.
  [[nodiscard]] const Numbering& numbering(const Element& owner);
  /// Every tile of which a tileset read so far says anything.
  [[nodiscard]] std::vector<TileEntry> entries() const;
  /// Why a tileset's file could not be read. Many maps need none of them.
  [[nodiscard]] const std::optional<Error>& missing() const noexcept { return missing_; }

 private:
  [[nodiscard]] const Tileset& read(const Element& reference);

  Documents& documents_;
  /// By their own elements, or those that refer to them if they are missing.
  std::map<pugi::xml_node, Tileset> tilesets_;
  std::map<pugi::xml_node, Numbering> numberings_;
  std::optional<Error> missing_;
};

}  // namespace labyrinth::detail::tiled
