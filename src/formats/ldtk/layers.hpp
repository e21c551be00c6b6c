#pragma once

// A level's layers. Each has a grid and an offset of its own, and the map has one.

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/editor/outline.hpp"
#include "formats/ldtk/project.hpp"

namespace labyrinth::detail::ldtk {

using editor::Vertex;

class LayerInstance {
 public:
  LayerInstance(const Json& json, const Project& project);

  [[nodiscard]] const Json& json() const noexcept { return *json_; }
  [[nodiscard]] std::string_view name() const { return json_->text("__identifier"); }
  [[nodiscard]] bool is_int_grid() const { return json_->text("__type") == "IntGrid"; }
  /// In pixels, as is the offset.
  [[nodiscard]] int grid_size() const noexcept { return grid_size_; }
  [[nodiscard]] Vertex offset() const noexcept { return offset_; }
  [[nodiscard]] Size size() const noexcept { return size_; }

  /// Those of an IntGrid's values that have names.
  [[nodiscard]] std::map<std::uint32_t, std::string_view> value_names() const;
  /// The definition of the tileset that it draws with, or a null.
  [[nodiscard]] const Json& tileset() const noexcept { return *tileset_; }

  /// Takes a square's top left, in the level's pixels, and what it holds.
  using Visit = std::function<void(Vertex, std::uint32_t)>;
  /// Every cell of an IntGrid.
  void for_each_value(const Visit& visit) const;
  /// Every tile that is drawn, from the bottom up, with its id.
  void for_each_tile(const Visit& visit) const;

 private:
  const Json* json_;
  const Json* definition_;
  const Json* tileset_;
  int grid_size_;
  Vertex offset_;
  Size size_;
};

/// The map's cells, in the level's pixels.
struct Lattice {
  Vertex origin;
  double cell = 1;
  Size size;

  /// The cells whose centres lie in a box, else the cell under its middle.
  [[nodiscard]] std::optional<Rect> cells_in(Vertex top_left, Vertex extent) const {
    const Vertex low = top_left - origin;
    return editor::cells_in_box(low * (1 / cell), (low + extent) * (1 / cell), size);
  }
};

}  // namespace labyrinth::detail::ldtk
