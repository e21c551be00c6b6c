#pragma once

// A level's entities: where they stand, and their fields as properties.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/ldtk/layers.hpp"

namespace labyrinth::detail::ldtk {

/// A point or a reference becomes a place, "3,4" or "1,2:3,4", or "level:NAME" if it leads to
/// another level. A list's items stand between commas, and its places between semicolons.
class Entities {
 public:
  Entities(const Project& project, const Lattice& lattice, editor::Allowance& text)
      : project_(project), lattice_(lattice), text_(text) {}

  /// Lets fields refer to the layer's entities.
  void note(const LayerInstance& layer);

  /// Empty for an entity outside the map.
  [[nodiscard]] std::optional<Rect> area_of(const Json& entity, const LayerInstance& layer) const;
  /// Leaves out the fields that are null or empty lists.
  [[nodiscard]] std::vector<Property> fields_of(const Json& entity, const LayerInstance& layer);

 private:
  [[nodiscard]] std::optional<Property::Value> value_of(const Json& value,
                                                        const LayerInstance& layer);
  [[nodiscard]] std::optional<Property::Value> place_of(const Json& value,
                                                        const LayerInstance& layer) const;

  const Project& project_;
  const Lattice& lattice_;
  editor::Allowance& text_;
  /// By iid.
  std::map<std::string_view, std::optional<Rect>> areas_;
};

}  // namespace labyrinth::detail::ldtk
