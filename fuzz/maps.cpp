// The map readers. An input is a file, then any options, each as a part such as "wall=#".

#include <zlib.h>

#include <algorithm>
#include <string>

#include "labyrinth/map.hpp"
#include "targets.hpp"

namespace labyrinth::fuzz {
namespace {

LoadOptions load_options(std::string_view parts) {
  LoadOptions options{.max_cells = 1 << 16};
  while (!parts.empty()) {
    const std::string_view part = take_part(parts);
    const std::string value(part.substr(part.find('=') + 1));
    if (part.starts_with("wall=")) options.wall = value;
    if (part.starts_with("free=")) options.free = value;
    if (part.starts_with("layer=")) options.layers.push_back(value);
    if (part.starts_with("level=")) options.level = value;
    if (part.starts_with("format=")) options.format = value;
    if (part == "inside") options.inside = true;
    if (part.starts_with("named=")) options.named.emplace_back(value);
    if (part == "weighted") options.weighted = true;
    if (part == "invert") options.invert = true;
    if (part == "unknown") options.unknown = Unknown::free;
  }
  return options;
}

std::optional<Map> checked_map(std::string_view content, const LoadOptions& options,
                               const char* name) {
  std::optional<Map> map = unless_refused(
      [&] { return parse_map(content, std::filesystem::path(named_files) / name, options); });
  if (!map) return map;
  const Grid& grid = map->grid;
  const std::int64_t cells = std::int64_t{grid.width()} * grid.height();
  require(cells >= 1 && cells <= options.max_cells, "a map keeps the cell limit");
  require(grid.free_cells() + grid.walls().count() == cells, "no bit lies outside the map");
  for (const Marker& marker : map->markers) {
    const auto [first, last] = marker.area;
    require(first.x >= 0 && first.y >= 0 && first.x <= last.x && first.y <= last.y &&
                last.x < grid.width() && last.y < grid.height(),
            "a marker lies on the map");
  }
  unless_refused([&] { return default_from(*map); });
  unless_refused([&] { return default_to(*map); });
  return map;
}

bool are_same(const Map& one, const std::optional<Map>& other) {
  return other && other->grid.width() == one.grid.width() &&
         other->grid.walls().bytes() == one.grid.walls().bytes();
}

/// Readers take other paths when they keep the cells' values.
std::optional<Map> read_with_and_without_values(std::string_view content, LoadOptions options,
                                                const char* name) {
  std::optional<Map> map = checked_map(content, options, name);
  options.keep_values = true;
  const std::optional<Map> kept = checked_map(content, options, name);
  require(map ? are_same(*map, kept) : !kept, "keeping the values changes no wall");
  return map;
}

void read_as_saved_on_any_system(std::string_view input, const char* name,
                                 const char* format = nullptr) {
  const std::string_view content = take_part(input);
  LoadOptions options = load_options(input);
  if (format != nullptr) options.format = format;
  const std::optional<Map> map = read_with_and_without_values(content, options, name);
  const auto plain = [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\t'; };
  if (!map || content.size() > 900 || !std::ranges::all_of(content, plain)) return;
  std::string windows = "\xEF\xBB\xBF";
  for (const char c : content) windows += c == '\n' ? std::string("\r\n") : std::string(1, c);
  const std::optional<Map> twin = checked_map(windows, options, name);
  require(map->format == "pnm" || are_same(*map, twin),
          "CRLF and a byte-order mark change nothing");
}

void read_with_and_without_values(std::string_view input, const char* name) {
  const std::string_view content = take_part(input);
  LoadOptions options = load_options(input);
  const std::optional<Map> plain = checked_map(content, options, name);
  options.keep_values = true;
  const std::optional<Map> full = checked_map(content, options, name);
  if (!plain || !full) return;
  require(plain->grid.walls().bytes() == full->grid.walls().bytes() &&
              plain->fences.east.bytes() == full->fences.east.bytes() &&
              plain->fences.south.bytes() == full->fences.south.bytes(),
          "keeping values changes no wall or fence");
  for (const char* cells : {"1-3,rock", "layer:a", "property:a", "tileset:a:0-3", "shapes:all"})
    unless_refused([&] { return select_cells(*full, cells); });
}

/// Without this, nearly every mutation of a PNG would stop at a checksum.
void mend_png_checksums(std::string& file) {
  auto* const bytes = reinterpret_cast<Bytef*>(file.data());
  for (std::size_t at = 8; at + 12 <= file.size();) {
    std::size_t length = 0;
    for (std::size_t i = 0; i < 4; ++i) length = length << 8 | bytes[at + i];
    if (length > file.size() - at - 12) return;
    const uLong checksum = crc32_z(0, bytes + at + 4, length + 4);
    at += length + 12;
    for (std::size_t i = 0; i < 4; ++i) bytes[at - 1 - i] = static_cast<Bytef>(checksum >> 8 * i);
  }
}

}  // namespace

void text_target(std::string_view input) { read_as_saved_on_any_system(input, "map.txt"); }
void table_target(std::string_view input) { read_as_saved_on_any_system(input, "map.csv"); }
void brackets_target(std::string_view input) {
  read_as_saved_on_any_system(input, "map", "brackets");
}
void esri_target(std::string_view input) { read_as_saved_on_any_system(input, "map", "asc"); }
void lattice_target(std::string_view input) {
  read_as_saved_on_any_system(input, "map", "lattice");
}

void npy_target(std::string_view input) {
  const std::string_view content = take_part(input);
  read_with_and_without_values(content, load_options(input), "map.npy");
}

void image_target(std::string_view input) {
  std::string file(take_part(input));
  if (file.starts_with("\x89PNG")) mend_png_checksums(file);
  checked_map(file, load_options(input), "map.png");
}

void tiled_target(std::string_view input) { read_with_and_without_values(input, "map.tmx"); }
void ldtk_target(std::string_view input) { read_with_and_without_values(input, "map.ldtk"); }

}  // namespace labyrinth::fuzz
