#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/tiled/documents.hpp"

namespace labyrinth::detail::tiled {

/// What a tile's number stands for. A handle is empty where the files say nothing.
struct Tile {
  pugi::xml_node tileset;
  pugi::xml_node entry;
};

/// The tilesets of one map or template.
class Tilesets {
 public:
  Tilesets(Documents& documents, const Element& owner);

  [[nodiscard]] Tile find(std::uint32_t gid) const;
  /// The numbers of the tiles whose `collides` property is true, in order.
  [[nodiscard]] std::vector<std::uint32_t> colliding() const;
  /// Why a tileset's file could not be read. Many maps need none of them.
  [[nodiscard]] const std::optional<Error>& missing() const noexcept { return missing_; }

 private:
  using Entries = std::map<std::int64_t, pugi::xml_node>;

  /// By first tile number.
  std::map<std::int64_t, pugi::xml_node> tilesets_;
  /// By tileset, then by the tile's id in it.
  std::map<pugi::xml_node, Entries> entries_;
  std::optional<Error> missing_;
};

}  // namespace labyrinth::detail::tiled
