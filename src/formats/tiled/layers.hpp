#pragma once

// A Tiled map's layers, and where their tiles lie.

#include <cstdint>
#include <string>
#include <vector>

#include "formats/editor/wall_layers.hpp"
#include "formats/tiled/drawing.hpp"

namespace labyrinth::detail::tiled {

/// A rectangle of tiles, in the map's own coordinates.
struct Patch {
  pugi::xml_node holder;
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;
};

/// A tile layer's offset, in cells.
struct Shift {
  std::int64_t x = 0;
  std::int64_t y = 0;
  /// At most half a cell either way.
  Vertex rest;
};

struct LayerElement {
  pugi::xml_node node;
  /// The names of its groups, then its own.
  std::vector<std::string> path;
  /// On the screen, with that of its groups.
  Vertex offset;
  bool has_tiles = false;
  std::vector<Patch> patches{};
  Shift shift{};
};

/// The tile and object layers, from the bottom up.
[[nodiscard]] std::vector<LayerElement> layers_of(pugi::xml_node map, const Projection& projection,
                                                  editor::Allowances& allowances);

/// An infinite map reaches as far as the chunks of any of its layers, and as its walls are shifted.
[[nodiscard]] Patch extent_of(pugi::xml_node map, const std::vector<LayerElement>& layers,
                              const editor::WallLayers& walls);

}  // namespace labyrinth::detail::tiled
