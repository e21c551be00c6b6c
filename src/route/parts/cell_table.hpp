#pragma once

#include "route/path.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {

/// A value for each cell, at first zero. Only the blocks of 4 by 4 cells that are written take
/// memory, and they lie together, so a search pays for what it explores wherever that is.
template <class T>
class CellTable {
 public:
  CellTable(const Grid& grid, Monitor& monitor)
      : stride_(grid.width() / 4 + 1),
        numbers_(
            search_table<std::uint32_t>(monitor, std::uint64_t{stride_} * (grid.height() / 4 + 1))),
        blocks_(monitor),
        written_(monitor) {
    clear();
  }

  /// The reference lasts until the next call.
  T& operator[](Cell cell) {
    std::uint32_t number = numbers_[block_of(cell)];
    if (number == 0) [[unlikely]] {
      number = numbers_[block_of(cell)] = static_cast<std::uint32_t>(blocks_.size());
      written_.push_back(block_of(cell));
      blocks_.push_back({});
    }
    return blocks_[number][place_in_block(cell)];
  }
  [[nodiscard]] T get(Cell cell) const {
    return blocks_[numbers_[block_of(cell)]][place_in_block(cell)];
  }

  void clear() {
    for (const std::size_t block : written_) numbers_[block] = 0;
    written_.clear();
    blocks_.clear();
    blocks_.push_back({});
  }

 private:
  [[nodiscard]] std::size_t block_of(Cell cell) const {
    return (cell.y >> 2) * stride_ + (cell.x >> 2);
  }
  static int place_in_block(Cell cell) { return 4 * (cell.y & 3) + (cell.x & 3); }

  std::size_t stride_;
  /// Block 0 stands in for all that are unwritten.
  Buffer<std::uint32_t> numbers_;
  List<std::array<T, 16>> blocks_;
  List<std::size_t> written_;
};

}  // namespace labyrinth::detail
