#pragma once

// What each cell of one layer holds. Every value is a double: a number, a tile's id, a character's
// code point, or a NaN that stands for a word. They are stored as tightly as their variety allows.

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "grid/bitmap.hpp"
#include "labyrinth/map.hpp"

namespace labyrinth::detail {

/// How much a reader must note about values, beside the walls.
enum class Keep {
  nothing,
  kinds,  ///< Only which values occur, to warn of a list that matches none.
  cells,
};

[[nodiscard]] Keep keep_for(const LoadOptions& options);

/// The value that stands for the word with this index. Layer::names gives it its text.
[[nodiscard]] constexpr double word_value(std::uint32_t index) {
  return std::bit_cast<double>(std::uint64_t{0x7FFD} << 48 | index);
}

/// Tells values apart, NaNs included.
[[nodiscard]] constexpr std::uint64_t identity(double value) {
  return std::bit_cast<std::uint64_t>(value);
}

/// Immutable. Copies share their storage.
class Values {
 public:
  struct Spot {
    Cell cell;
    double value = 0;
  };

  /// Nothing is known.
  Values() = default;
  /// For Keep::kinds.
  [[nodiscard]] static Values of_kinds(std::vector<double> kinds);
  /// A map whose free cells all hold `free` and whose walls all hold `wall`, but for a few `spots`
  /// such as markers. It shares the grid's bits.
  [[nodiscard]] static Values of_grid(const Grid& grid, double free, double wall,
                                      std::vector<Spot> spots = {});

  /// False when only the kinds were kept, or nothing.
  [[nodiscard]] bool has_cells() const noexcept { return size_.width > 0; }
  [[nodiscard]] Size size() const noexcept { return size_; }
  /// The different values that occur: in order. There may be others once these number `most_kinds`.
  [[nodiscard]] const std::vector<double>& kinds() const noexcept { return kinds_; }
  static constexpr std::size_t most_kinds = 1 << 12;

  // These two need has_cells().
  void read_row(int y, std::span<double> row) const;
  [[nodiscard]] Bitmap where(const std::function<bool(double)>& test) const;

 private:
  friend class ValuesBuilder;
  friend class Archive;

  Size size_;
  std::vector<double> kinds_;
  /// What a bit or a byte stands for.
  std::vector<double> palette_;
  // One of these three holds the cells. In `bits_` a free cell is a 1.
  std::optional<Grid> bits_;
  std::shared_ptr<const Buffer<std::uint8_t>> bytes_;
  std::shared_ptr<const Buffer<double>> numbers_;
  /// Exceptions to `bits_`, by row.
  std::vector<Spot> spots_;
};

/// Takes each row once, whole, in any order, as bytes or as numbers but not both. It holds a bit a
/// cell until a third value comes, then a byte, and past 256 values a double.
class ValuesBuilder {
 public:
  /// With Keep::nothing every call returns at once.
  ValuesBuilder(Size size, Keep keep);
  /// For bytes that stand for `palette[byte]`, rather than for themselves.
  ValuesBuilder(Size size, Keep keep, std::span<const double> palette);

  [[nodiscard]] bool wanted() const noexcept { return keep_ != Keep::nothing; }
  void put_row(int y, std::span<const std::uint8_t> bytes);
  void put_row(int y, std::span<const double> numbers);

  /// Give the map's grid where there is one, so that two values can share its bits.
  [[nodiscard]] Values finish(const Grid* grid = nullptr) &&;

 private:
  void note_bytes(std::span<const std::uint8_t> bytes);
  void widen_to_bytes();
  void widen_to_numbers();
  [[nodiscard]] std::size_t index_of(double value);

  Size size_;
  Keep keep_;
  std::vector<double> palette_;
  /// The bytes that have occurred, in the order of their first coming.
  std::vector<std::uint8_t> seen_;
  std::array<bool, 256> was_seen_{};
  /// A hash table of the numbers that have occurred: one more than each one's index in `palette_`.
  std::vector<std::uint16_t> slots_;
  std::vector<std::uint8_t> row_;

  /// A 1 stands for seen_[0].
  std::optional<Bitmap> bits_;
  Buffer<std::uint8_t> bytes_;
  Buffer<double> numbers_;
};

}  // namespace labyrinth::detail
