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
        values_(monitor),
        written_(monitor) {
    clear();
  }

  /// Where a cell's value lies among values(), until clear(). May move the values.
  [[nodiscard]] std::size_t index_of(Cell cell) {
    std::uint32_t number = numbers_[block_of(cell)];
    if (number == 0) [[unlikely]] {
      number = numbers_[block_of(cell)] = add_block();
      written_.push_back(block_of(cell));
    }
    return index_in(number, cell);
  }
  [[nodiscard]] T* values() { return values_.begin(); }

  /// The reference lasts until the next call.
  T& operator[](Cell cell) { return values_[index_of(cell)]; }
  [[nodiscard]] T get(Cell cell) const { return values_[index_in(numbers_[block_of(cell)], cell)]; }

  void clear() {
    for (const std::size_t block : written_) numbers_[block] = 0;
    written_.clear();
    values_.clear();
    add_block();
  }

 private:
  [[nodiscard]] std::size_t block_of(Cell cell) const {
    return (cell.y >> 2) * stride_ + (cell.x >> 2);
  }
  static std::size_t index_in(std::size_t block, Cell cell) {
    return 16 * block + 4 * (cell.y & 3) + (cell.x & 3);
  }
  std::uint32_t add_block() {
    values_.set_end(std::fill_n(values_.make_room(16), 16, T{}));
    return static_cast<std::uint32_t>(values_.size() / 16 - 1);
  }

  std::size_t stride_;
  /// Block 0 stands in for all that are unwritten.
  Buffer<std::uint32_t> numbers_;
  List<T> values_;
  List<std::size_t> written_;
};

}  // namespace labyrinth::detail
