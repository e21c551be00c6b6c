#pragma once

// Map files, and the places that people name on them. Link labyrinth::formats.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "labyrinth/grid.hpp"
#include "labyrinth/place.hpp"

namespace labyrinth {

/// A letter in a text grid, or an object in a Tiled map.
struct Marker {
  std::string name;
  /// A Tiled object's class, by which it may also be asked for.
  std::string class_name;
  Rect area;
};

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
};

/// What to make of the cells that a ROS map marks as unknown.
enum class Unknown { wall, free };

struct LoadOptions {
  /// One of format_names(); empty to go by the content, then the extension.
  std::string format{};
  /// Characters, or numbers and ranges such as "1,5-9", that replace the format's legend.
  std::optional<std::string> wall{};
  std::optional<std::string> free{};
  bool invert = false;
  /// The Tiled layers whose non-empty cells are walls.
  std::vector<std::string> layers{};
  Unknown unknown = Unknown::wall;
  std::int64_t max_cells = std::int64_t{1} << 30;
};

[[nodiscard]] std::vector<std::string_view> format_names();

/// Reads a map file; "-" is standard input.
[[nodiscard]] Map load(const std::filesystem::path& path, const LoadOptions& options = {});

/// Reads a map from memory. `name` appears in errors, and locates the files that the map names.
[[nodiscard]] Map parse_map(std::string_view content, const std::filesystem::path& name = {},
                            const LoadOptions& options = {});

/// Reads "X,Y", "X1,Y1:X2,Y2", metres such as "-1.5m,2m", or a marker's name.
[[nodiscard]] Place parse_place(const Map& map, std::string_view text);

/// Reads a length in cells ("1.5") or metres ("0.3m"), and returns it in cells.
[[nodiscard]] double parse_length(const Map& map, std::string_view text);

/// The centre of a cell. Throws Error for a map with no frame.
[[nodiscard]] Point to_world(const Map& map, Cell cell);

/// An end that the map itself suggests.
struct DefaultEnd {
  Place place;
  /// Where it comes from, in words: "marker S", "border gap 3,0", "top-left corner".
  std::string source;
};

/// From the markers, else the only two gaps in the border, else the corners. Throws Error when
/// none of these applies.
[[nodiscard]] DefaultEnd default_from(const Map& map);
[[nodiscard]] DefaultEnd default_to(const Map& map);

}  // namespace labyrinth
