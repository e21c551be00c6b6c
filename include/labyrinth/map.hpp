#pragma once

// Map files, and the places that people name on them. Link labyrinth::formats.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "labyrinth/cells.hpp"
#include "labyrinth/costs.hpp"
#include "labyrinth/grid.hpp"
#include "labyrinth/place.hpp"
#include "labyrinth/rules.hpp"

namespace labyrinth {

namespace detail {
struct Contents;
}

/// A Tiled property or an LDtk field. A list is held as its items between commas.
struct Property {
  using Value = std::variant<bool, double, std::string>;

  std::string name;
  Value value;
};

/// A letter in a text grid, an object in a Tiled map, or an LDtk entity.
struct Marker {
  std::string name;
  /// A Tiled object's class, by which it may also be asked for.
  std::string class_name;
  Rect area;
  std::vector<Property> properties{};
};

/// `auto [name, class_name, area] = marker` binds those three members alone.
template <std::size_t Index, class Self>
  requires std::is_same_v<std::remove_cvref_t<Self>, Marker>
[[nodiscard]] constexpr auto&& get(Self&& marker) noexcept {
  if constexpr (Index == 0) return std::forward<Self>(marker).name;
  if constexpr (Index == 1) return std::forward<Self>(marker).class_name;
  if constexpr (Index == 2) return std::forward<Self>(marker).area;
}

/// A position in metres, with y upwards.
struct Point {
  double x = 0;
  double y = 0;
};

/// Where a grid lies in the world.
struct Frame {
  /// Metres along one cell.
  double resolution = 1;
  /// The outer corner of the bottom-left cell.
  Point origin;
  /// Radians, anticlockwise.
  double yaw = 0;
};

struct Map {
  Grid grid;
  /// The format that was read, as LoadOptions::format spells it; empty for a grid from memory.
  std::string format{};
  std::vector<Marker> markers{};
  std::optional<Frame> frame{};
  /// What was read as the file says, but may not be what its author meant.
  std::vector<std::string> warnings{};
  /// Every file that was read: the map, then its images, tilesets and templates.
  std::vector<std::filesystem::path> files{};
  /// The level that was read, of a file that has levels.
  std::string level{};
  Fences fences{};
  /// What the cells hold, for naming them later. See LoadOptions::keep_values.
  std::shared_ptr<const detail::Contents> contents{};
  /// For MoveOptions::costs, from LoadOptions::weighted and LoadOptions::costs.
  Costs costs{};
};

/// What to make of the cells that a ROS map marks as unknown.
enum class Unknown { wall, free };

/// A change to the walls, made after the legend.
struct Edit {
  enum class Action { close, open };

  Action action = Action::close;
  Cells cells{};
};

/// What it costs to walk into some cells.
struct CellCost {
  Cells cells{};
  /// Empty for each cell's own number, after "property:" or "file:".
  std::optional<double> cost{};
};

struct LoadOptions {
  /// One of format_names(); empty to go by the content, then the extension.
  std::string format{};
  /// Characters, or numbers and ranges such as "1,5-9", that replace the format's legend.
  std::optional<std::string> wall{};
  std::optional<std::string> free{};
  bool invert = false;
  /// The Tiled or LDtk layers whose non-empty cells are walls.
  std::vector<std::string> layers{};
  Unknown unknown = Unknown::wall;
  std::int64_t max_cells = std::int64_t{1} << 30;
  /// The LDtk level to read. Needed when there are several.
  std::string level{};
  /// Made in this order.
  std::vector<Edit> edits{};
  /// What rules are going to name. Values among these join the legend, and are free
  /// unless `wall` names them too.
  std::vector<Cells> named{};
  /// Numbers are costs, and no sign of wall unless infinite, NaN or negative.
  bool weighted = false;
  /// Closes all that lies outside the convex hull of a maze's walls.
  bool inside = false;
  /// Keeps what each cell holds, for select_cells and for symbols as places. `edits`, `named` and
  /// `weighted` imply it. A map of two values and a few markers takes no more memory for it.
  bool keep_values = false;
  /// Later ones win, over each other and over `weighted`. Their cells count as `named`.
  std::vector<CellCost> costs{};
};

[[nodiscard]] std::vector<std::string_view> format_names();

/// Reads a map file; "-" is standard input.
[[nodiscard]] Map load(const std::filesystem::path& path, const LoadOptions& options = {});

/// Reads a map from memory. `name` appears in errors, and locates the files that the map names.
[[nodiscard]] Map parse_map(std::string_view content, const std::filesystem::path& name = {},
                            const LoadOptions& options = {});

/// The cells that `cells` names, walls included. Values, layers and properties need a map that was
/// loaded with `keep_values`.
[[nodiscard]] Mask select_cells(const Map& map, const Cells& cells);

/// Reads "X,Y", "X1,Y1:X2,Y2", metres such as "-1.5m,2m", a marker's name, which may hold * and ?,
/// or a symbol of a text grid that was loaded with `keep_values`.
[[nodiscard]] Place parse_place(const Map& map, std::string_view text);

/// Reads a length in cells ("1.5") or metres ("0.3m"), and returns it in cells.
[[nodiscard]] double parse_length(const Map& map, std::string_view text);

/// The centre of a cell. Throws Error for a map with no frame.
[[nodiscard]] Point to_world(const Map& map, Cell cell);
/// The cell in which a point lies. Throws Error for a map with no frame, and a point outside it.
[[nodiscard]] Cell to_cell(const Map& map, Point point);

/// An end that the map itself suggests.
struct DefaultEnd {
  Place place;
  /// Where it comes from, in words: "marker S", "border gap 3,0", "top-left corner".
  std::string source;
  /// Whether the end is meant for the map as LoadOptions::inside gives it, since a route could
  /// otherwise go round the outside of the maze.
  bool inside = false;
};

/// From the markers, else the only two gaps in the border or in the outline of a pictured maze,
/// else the corners. Throws Error when none of these applies.
[[nodiscard]] DefaultEnd default_from(const Map& map);
[[nodiscard]] DefaultEnd default_to(const Map& map);

}  // namespace labyrinth

template <>
struct std::tuple_size<labyrinth::Marker> : std::integral_constant<std::size_t, 3> {};
template <std::size_t Index>
struct std::tuple_element<Index, labyrinth::Marker>
    : std::conditional<Index == 2, labyrinth::Rect, std::string> {};
