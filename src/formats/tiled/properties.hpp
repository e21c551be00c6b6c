#pragma once

// The properties of tiles and objects, with all that they inherit.

#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/editor/allowance.hpp"
#include "formats/tiled/documents.hpp"
#include "labyrinth/map.hpp"

namespace labyrinth::detail::tiled {

/// The first class that any of the elements has.
[[nodiscard]] std::string class_of(std::initializer_list<pugi::xml_node> heirs_first);

[[nodiscard]] bool collides(const std::vector<Property>& properties);

/// A member of a class-valued property becomes "property.member", a list its items between
/// commas, and a reference to an object the place where that lies.
class PropertyReader {
 public:
  PropertyReader(Documents& documents, const Element& map, editor::Allowance& text,
                 std::vector<std::string>& warnings)
      : documents_(documents), map_(map), text_(text), warnings_(warnings) {}

  void note_object(std::int64_t id, Rect area) { areas_.emplace(id, area); }

  /// For an object, its template and its tile, or for a tile alone. Their class comes last.
  [[nodiscard]] std::vector<Property> read(std::initializer_list<pugi::xml_node> heirs_first);

 private:
  void add_defaults(const std::string& class_name, const std::string& prefix, int depth);
  void add(pugi::xml_node property, const std::string& prefix, int depth);
  void add_members(pugi::xml_node json_object, const std::string& prefix, int depth);
  void set(const std::string& name, std::optional<Property::Value> value);
  /// Empty for a reference to nothing, and for an empty list.
  [[nodiscard]] std::optional<Property::Value> value_of(pugi::xml_node property, int depth);

  Documents& documents_;
  const Element& map_;
  editor::Allowance& text_;
  std::vector<std::string>& warnings_;
  /// Looked for when a class first occurs.
  std::optional<std::map<std::string, pugi::xml_node>> classes_;
  std::map<std::int64_t, Rect> areas_;
  std::map<std::string, Property::Value> found_;
};

}  // namespace labyrinth::detail::tiled
