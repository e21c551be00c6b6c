#pragma once

// The way behind the public Grid, Mask and Place, for the library's own code.

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "grid/bitmap.hpp"
#include "grid/tiles.hpp"
#include "labyrinth/grid.hpp"
#include "labyrinth/place.hpp"

namespace labyrinth::detail {

/// A grid's free cells in three layouts. Tiles and columns are built when first asked for.
class GridData {
 public:
  explicit GridData(Bitmap free) : rows_(std::move(free)) {}
  /// For a grid that a question makes, whose other layouts count against its memory limit.
  GridData(Bitmap free, const Monitor& monitor)
      : rows_(std::move(free)), monitor_(monitor.for_helper()) {}

  [[nodiscard]] const Bitmap& rows() const noexcept { return rows_; }
  [[nodiscard]] const Tiles& tiles() const;
  /// The transpose of rows().
  [[nodiscard]] const Bitmap& columns() const;

 private:
  Bitmap rows_;
  std::optional<Monitor> monitor_;
  mutable std::mutex building_;
  mutable std::optional<Tiles> tiles_;
  mutable std::optional<Bitmap> columns_;
};

struct Access {
  static const GridData& data(const Grid& grid) noexcept { return *grid.data_; }
  static const Bitmap& bits(const Mask& mask) noexcept { return *mask.bits_; }
  static const std::vector<Cell>& cells(const Place& place) noexcept { return place.cells_; }
  static const std::vector<Rect>& rects(const Place& place) noexcept { return place.rects_; }
  static const std::vector<Mask>& masks(const Place& place) noexcept { return place.masks_; }

  static Grid make_grid(Bitmap free) { return Grid(std::make_shared<GridData>(std::move(free))); }
  static Grid make_grid(Bitmap free, const Monitor& monitor) {
    return Grid(std::make_shared<GridData>(std::move(free), monitor));
  }
  static Mask make_mask(Bitmap members) {
    Mask mask;
    mask.bits_ = std::make_shared<Bitmap>(std::move(members));
    return mask;
  }
};

inline const Bitmap& free_rows(const Grid& grid) noexcept { return Access::data(grid).rows(); }
inline const Tiles& free_tiles(const Grid& grid) { return Access::data(grid).tiles(); }
inline const Bitmap& free_columns(const Grid& grid) { return Access::data(grid).columns(); }

inline std::int64_t cell_count(const Grid& grid) noexcept {
  return std::int64_t{grid.width()} * grid.height();
}

}  // namespace labyrinth::detail
