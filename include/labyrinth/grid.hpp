#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "labyrinth/geometry.hpp"

namespace labyrinth {

namespace detail {
class Bitmap;
class GridData;
struct Access;
}  // namespace detail

/// The most cells along one side of a grid.
inline constexpr int max_side = 1 << 24;

/// An immutable set of cells, one bit a cell. Copies share their storage.
class Mask {
 public:
  /// An empty set, 0 by 0.
  Mask() noexcept;
  /// `members` holds the rows from the top, one byte a cell; non-zero is in the set.
  Mask(int width, int height, std::span<const std::uint8_t> members);

  [[nodiscard]] int width() const noexcept;
  [[nodiscard]] int height() const noexcept;
  /// False outside the mask's bounds.
  [[nodiscard]] bool contains(Cell cell) const noexcept;
  [[nodiscard]] std::int64_t count() const;
  /// The rows from the top, one byte a cell: 1 in the set, else 0.
  [[nodiscard]] std::vector<std::uint8_t> bytes() const;

 private:
  friend struct detail::Access;
  std::shared_ptr<const detail::Bitmap> bits_;
};

/// An immutable map of walls and free cells. Copies share their storage, and any number of
/// threads may ask questions of one grid at once.
class Grid {
 public:
  /// `walls` holds the rows from the top, one byte a cell; non-zero is a wall.
  Grid(int width, int height, std::span<const std::uint8_t> walls);
  /// From rows of equal length, in which '#' is a wall and '.' is free.
  [[nodiscard]] static Grid from_rows(const std::vector<std::string>& rows);

  [[nodiscard]] int width() const noexcept;
  [[nodiscard]] int height() const noexcept;
  /// False for a wall, and outside the map.
  [[nodiscard]] bool is_free(Cell cell) const noexcept;
  [[nodiscard]] std::int64_t free_cells() const;
  [[nodiscard]] Mask walls() const;

 private:
  friend struct detail::Access;
  explicit Grid(std::shared_ptr<const detail::GridData> data) : data_(std::move(data)) {}
  std::shared_ptr<const detail::GridData> data_;
};

}  // namespace labyrinth
