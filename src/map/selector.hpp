#pragma once

// Turns CELLS into cells of one map.

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "map/contents.hpp"
#include "map/form.hpp"

namespace labyrinth::detail {

/// Reads the map that "file:" names. This layer reads no files, so callers pass load_marked.
using Opener = Map (*)(const std::filesystem::path&, const LoadOptions&);

struct Selection {
  Bitmap cells;
  /// The objects, entities and markers among those cells.
  std::vector<std::vector<Rect>> things{};
  std::vector<Fence> fences{};
};

/// Each call takes the long name of the option that gave the cells, for its errors and warnings.
class Selector {
 public:
  /// `map` must outlive the selector.
  Selector(const Map& map, Opener opener, std::int64_t max_cells = LoadOptions().max_cells)
      : map_(map), opener_(opener), max_cells_(max_cells) {}

  /// Walls included. Notes a warning if there are none.
  [[nodiscard]] Selection select(const Cells& cells, std::string_view option);
  [[nodiscard]] Mask mask(const Cells& cells, std::string_view option);

  /// The same cells as things: an object, an entity or a marker is one, whatever its size, and
  /// any other cell is one by itself. Things may overlap.
  [[nodiscard]] std::vector<std::vector<Cell>> groups(const Cells& cells, std::string_view option);

  /// For `own`: visits the cells of "property:" with the property's value, from the bottom layer
  /// up, or those of "file:" with the other map's own numbers. Throws Error for any other form.
  void each_own(const Cells& cells, std::string_view option,
                const std::function<void(Rect, const Property::Value&)>& visit);

  /// With their mentions marked, and each once. The caller passes them on.
  [[nodiscard]] const std::vector<std::string>& warnings() const noexcept { return warnings_; }
  /// What "file:" has read.
  [[nodiscard]] const std::vector<std::filesystem::path>& files() const noexcept { return files_; }

 private:
  [[nodiscard]] Selection choose(const Form& form);
  void warn_of_no_match(const Form& form, const std::string& given);
  [[nodiscard]] Map open(std::string_view path, bool weighted);
  void warn(std::string warning);

  const Map& map_;
  Opener opener_;
  std::int64_t max_cells_;
  std::vector<std::string> warnings_;
  std::vector<std::filesystem::path> files_;
};

/// Fills `row` with the own numbers of row `y`: digits, fields or grey levels, and 1 for a cell
/// that holds none, such as a marker. Needs a map that was read or amended with `weighted`.
void own_numbers(const Map& map, int y, std::span<double> row);

}  // namespace labyrinth::detail
