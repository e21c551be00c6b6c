#include "grid/bitmap.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <string>

#include "grid/kernels.hpp"
#include "labyrinth/grid.hpp"

namespace labyrinth::detail {
namespace {

/// The first keeps a tile's index within 31 bits, and the second a table within the address space.
constexpr std::int64_t most_cells = std::min<std::int64_t>(
    std::int64_t{127} << 30, std::numeric_limits<std::ptrdiff_t>::max() / 8 + 1);

}  // namespace

void check_size(std::int64_t width, std::int64_t height) {
  const bool sides_fit = width <= max_side && height <= max_side;
  if (width >= 1 && height >= 1 && sides_fit && width * height <= most_cells) return;
  const std::string map = "the map is " + std::to_string(width) + " by " + std::to_string(height);
  if (width < 1 || height < 1) throw Error(map + ", but needs at least one cell");
  throw limit_error(map + ", past the limit of " +
                    (sides_fit ? std::to_string(most_cells) + " cells"
                               : std::to_string(max_side) + " cells a side"));
}

Bitmap::Bitmap(int width, int height, Touch touch)
    : width_(width),
      height_(height),
      stride_(words() + 1),
      words_(bytes_for(width, height) / sizeof(Word), touch) {}

Bitmap::Bitmap(int width, int height, const Monitor& monitor, Touch touch)
    : width_(width),
      height_(height),
      stride_(words() + 1),
      words_(monitor.buffer<Word>(bytes_for(width, height) / sizeof(Word), touch)) {}

std::uint64_t Bitmap::bytes_for(int width, int height) noexcept {
  const auto stride = static_cast<std::uint64_t>((width + 63) / 64) + 1;
  return (stride * static_cast<std::uint64_t>(height + 2) + 1) * sizeof(Word);
}

Bitmap Bitmap::copy() const { return copied_into({width_, height_}); }
Bitmap Bitmap::copy(const Monitor& monitor) const {
  return copied_into({width_, height_, monitor});
}
Bitmap Bitmap::transposed() const { return transposed_into({height_, width_}); }
Bitmap Bitmap::transposed(const Monitor& monitor) const {
  return transposed_into({height_, width_, monitor});
}

Bitmap Bitmap::copied_into(Bitmap result) const noexcept {
  std::ranges::copy(words_.span(), result.words_.data());
  return result;
}

Bitmap Bitmap::transposed_into(Bitmap result) const noexcept {
  std::array<Word, 64> block{};
  // Copies, since a store to a word might otherwise change them.
  const std::ptrdiff_t stride = stride_;
  const std::ptrdiff_t result_stride = result.stride_;
  for (int top = 0; top < height_; top += 64) {
    for (int left = 0; left < width_; left += 64) {
      const int rows = std::min(64, height_ - top);
      const Word* const from = row(top) + left / 64;
      for (int i = 0; i < rows; ++i) block[i] = from[i * stride];
      std::fill(block.begin() + rows, block.end(), 0);
      transpose_block(block);
      const int columns = std::min(64, width_ - left);
      Word* const to = result.row(left) + top / 64;
      for (int i = 0; i < columns; ++i) to[i * result_stride] = block[i];
    }
  }
  return result;
}

void Bitmap::invert() noexcept {
  const int count = words();
  for (int y = 0; y < height_; ++y) {
    Word* bits = row(y);
    for (int i = 0; i < count; ++i) bits[i] = ~bits[i];
    bits[count - 1] &= last_word_mask();
  }
}

std::int64_t Bitmap::count() const { return count_bits(words_.span()); }

}  // namespace labyrinth::detail
