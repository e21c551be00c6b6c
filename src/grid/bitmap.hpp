#pragma once

// A set of cells as rows of bits: cell (x, y) is bit x % 64 of row(y)[x / 64]. Bits past the
// width are zero, and so are row(-1), row(height), row(y)[-1] and row(y)[words()], so that a
// neighbour needs no bounds test.

#include <bit>
#include <cstddef>
#include <cstdint>

#include "labyrinth/geometry.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

using Word = std::uint64_t;
inline constexpr Word all_bits = ~Word{0};

/// Throws Error unless both sides are from 1 to max_side, and the cells are few enough to index.
/// A table of up to 8 bytes a cell then has a size that fits std::size_t.
void check_size(std::int64_t width, std::int64_t height);

class Bitmap {
 public:
  /// An empty set that counts against no limit, for a map itself.
  Bitmap(int width, int height, Touch touch = Touch::dense);
  /// An empty set, for a question.
  Bitmap(int width, int height, const Monitor& monitor, Touch touch = Touch::dense);
  [[nodiscard]] static std::uint64_t bytes_for(int width, int height) noexcept;

  [[nodiscard]] int width() const noexcept { return width_; }
  [[nodiscard]] int height() const noexcept { return height_; }
  /// The words that hold one row's cells.
  [[nodiscard]] int words() const noexcept { return (width_ + 63) / 64; }
  /// The words from one row to the next.
  [[nodiscard]] std::ptrdiff_t stride() const noexcept { return stride_; }
  /// The bits of a row's last word that are cells.
  [[nodiscard]] Word last_word_mask() const noexcept { return all_bits >> (-width_ & 63); }

  [[nodiscard]] Word* row(int y) noexcept { return words_.data() + (y + 1) * stride_ + 1; }
  [[nodiscard]] const Word* row(int y) const noexcept {
    return words_.data() + (y + 1) * stride_ + 1;
  }

  [[nodiscard]] bool inside(Cell cell) const noexcept {
    return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_;
  }
  /// For cells inside, or one step outside.
  [[nodiscard]] bool test(int x, int y) const noexcept {
    return ((row(y)[x >> 6] >> (x & 63)) & 1) != 0;
  }
  void set(int x, int y) noexcept { row(y)[x >> 6] |= Word{1} << (x & 63); }
  void reset(int x, int y) noexcept { row(y)[x >> 6] &= ~(Word{1} << (x & 63)); }

  [[nodiscard]] Bitmap copy() const;
  [[nodiscard]] Bitmap copy(const Monitor& monitor) const;
  [[nodiscard]] Bitmap transposed() const;
  [[nodiscard]] Bitmap transposed(const Monitor& monitor) const;
  /// Swaps members and non-members.
  void invert() noexcept;
  [[nodiscard]] std::int64_t count() const;

 private:
  [[nodiscard]] Bitmap copied_into(Bitmap result) const noexcept;
  [[nodiscard]] Bitmap transposed_into(Bitmap result) const noexcept;

  int width_;
  int height_;
  std::ptrdiff_t stride_;
  Buffer<Word> words_;
};

/// Calls visit(index) for each set bit, lowest first.
template <class Visit>
void for_each_bit(Word bits, Visit&& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace labyrinth::detail
