#pragma once

// The way behind the public Grid, Mask and Place, for the library's own code.

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "grid/bitmap.hpp"
#include "grid/tiles.hpp"
#include "labyrinth/grid.hpp"
#include "labyrinth/place.hpp"

namespace labyrinth::detail {

/// A grid's free cells in three layouts: rows, tiles, and the rows of its transpose. It begins with
/// one of them, and builds the others when they are first asked for.
class GridData {
 public:
  /// With a monitor, for a grid that a question makes: its other layouts count against the limit.
  explicit GridData(Bitmap free, const Monitor* monitor = nullptr);
  /// From its transpose.
  explicit GridData(Grid turned);

  [[nodiscard]] Size size() const noexcept { return size_; }
  /// Null while it has only its transpose.
  [[nodiscard]] const Bitmap* rows_if_built() const noexcept {
    return built_rows_.load(std::memory_order_acquire);
  }
  [[nodiscard]] const Bitmap& rows() const {
    const Bitmap* const built = rows_if_built();
    return built != nullptr ? *built : build_rows();
  }
  [[nodiscard]] const Tiles& tiles() const;
  [[nodiscard]] const Grid& turned() const;

  /// These two build nothing.
  [[nodiscard]] bool holds(Cell cell) const noexcept;
  [[nodiscard]] std::int64_t count() const;

 private:
  const Bitmap& build_rows() const;

  Size size_;
  std::optional<Monitor> monitor_;
  mutable std::mutex building_;
  mutable std::optional<Bitmap> rows_;
  mutable std::atomic<const Bitmap*> built_rows_ = nullptr;
  mutable std::optional<Tiles> tiles_;
  mutable std::optional<Grid> turned_;
};

struct Access {
  static const GridData& data(const Grid& grid) noexcept { return *grid.data_; }
  static const Bitmap& bits(const Mask& mask) noexcept { return *mask.bits_; }
  static const std::vector<Cell>& cells(const Place& place) noexcept { return place.cells_; }
  static const std::vector<Rect>& rects(const Place& place) noexcept { return place.rects_; }
  static const std::vector<Mask>& masks(const Place& place) noexcept { return place.masks_; }

  static Grid make_grid(Bitmap free) { return Grid(std::make_shared<GridData>(std::move(free))); }
  static Grid make_grid(Bitmap free, const Monitor& monitor) {
    return Grid(std::make_shared<GridData>(std::move(free), &monitor));
  }
  /// Its rows are built only if something needs them.
  static Grid make_grid_of_columns(Bitmap columns) {
    return Grid(std::make_shared<GridData>(make_grid(std::move(columns))));
  }
  static Mask make_mask(Bitmap members) {
    Mask mask;
    mask.bits_ = std::make_shared<Bitmap>(std::move(members));
    return mask;
  }
};

inline const Bitmap& free_rows(const Grid& grid) { return Access::data(grid).rows(); }
inline const Tiles& free_tiles(const Grid& grid) { return Access::data(grid).tiles(); }
inline const Bitmap& free_columns(const Grid& grid) {
  return free_rows(Access::data(grid).turned());
}

inline std::int64_t cell_count(const Grid& grid) noexcept {
  return std::int64_t{grid.width()} * grid.height();
}

}  // namespace labyrinth::detail
