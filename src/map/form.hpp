#pragma once

// The syntax of CELLS.

#include <optional>
#include <string>
#include <string_view>

#include "labyrinth/cells.hpp"

namespace labyrinth::detail {

/// The most bytes of one CELLS.
inline constexpr std::size_t max_cells_text = 4096;

/// Its views are into the text that was parsed.
struct Form {
  enum class Kind { values, at, layer, property, tileset, shapes, file };

  Kind kind = Kind::values;
  /// The list, the place, the path, or the name of the layer, property or tileset.
  std::string_view name;
  /// A property's value or a tileset's ids.
  std::optional<std::string_view> detail{};
};

/// Throws Error for text that is empty, too long, or cut off after its prefix.
[[nodiscard]] Form parse_form(std::string_view text);

[[nodiscard]] bool is_list_of_values(const Cells& cells);

/// Whether a map must have kept its values to find these cells.
[[nodiscard]] bool needs_values(const Cells& cells);

/// Whether a place may be a symbol of a text grid.
[[nodiscard]] bool is_one_character(std::string_view text);

/// For a message: in quotes if a shell would need them.
[[nodiscard]] std::string as_typed(std::string_view text);

}  // namespace labyrinth::detail
