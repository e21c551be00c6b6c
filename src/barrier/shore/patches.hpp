#pragma once

// The map in patches of 64 by 64 cells, each held both as rows and as columns, and made only when
// a search comes to it. Neighbouring patches overlap by one cell, so that a patch has all four
// cells round each of its 63 by 63 corner points.
//
// Code that treats rows and columns alike speaks of an axis, lines that run along it, and offsets
// on a line. Point i of a patch lies between its cells i and i + 1, on either axis.

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "grid/bitmap.hpp"
#include "runtime/monitor.hpp"

namespace labyrinth::detail {

inline constexpr int patch_side = 63;
inline constexpr Word patch_points = all_bits >> 1;

/// 0 for lines that run along x, and 1 for those along y.
using Axis = std::size_t;
/// A position, indexed by Axis.
using Coordinates = std::array<int, 2>;

struct alignas(32) Plot {
  /// By axis, then line.
  std::array<std::array<Word, 64>, 2> cells;
  /// Whether it has every cell.
  bool is_open;
};

/// Also holds the points of the shore being studied, apart from its bit 63.
struct MarkedPatch : Plot {
  /// By axis, colour and line.
  alignas(32) std::array<std::array<std::array<Word, 64>, 2>, 2> marks;
  /// By axis and line of cells, the points between unlike cells, and point 63.
  std::array<std::array<Word, 64>, 2> changes;
  /// By axis, the steps from point i - 1 to i that cross an end's column or row.
  std::array<Word, 2> ray_steps;
  /// The same, and the step that leaves the patch.
  std::array<Word, 2> special_steps;
  /// By colour, along the axis being swept: the lines with a mark, and those with one on a floor.
  std::array<Word, 2> marked_lines;
  std::array<Word, 2> floor_lines;
  bool is_marked;
};

/// Copies the cells of the patch at `index` from `source`.
void load_patch(const Bitmap& source, Coordinates index, Plot& patch);

/// Fills in marked_lines and floor_lines.
void survey_lines(MarkedPatch& patch, Axis axis);

template <class T>
class PatchTable {
 public:
  /// Both references must outlive it.
  PatchTable(const Bitmap& source, Monitor& monitor)
      : source_(&source),
        monitor_(&monitor),
        count_{source.width() / patch_side + 1, source.height() / patch_side + 1},
        table_(monitor.buffer<Entry>(static_cast<std::size_t>(count_[0]) * count_[1])) {}

  [[nodiscard]] int count(Axis axis) const noexcept { return count_[axis]; }

  /// Null if it has not been made, or lies off the map.
  [[nodiscard]] const T* find(Coordinates index) const noexcept {
    const bool inside =
        index[0] >= 0 && index[0] < count_[0] && index[1] >= 0 && index[1] < count_[1];
    return inside ? table_[slot(index)].patch : nullptr;
  }

  T& operator[](Coordinates index) {
    T* patch = table_[slot(index)].patch;
    return patch != nullptr ? *patch : make(index);
  }

 private:
  struct Entry {
    T* patch;
  };

  [[nodiscard]] std::size_t slot(Coordinates index) const noexcept {
    return static_cast<std::size_t>(index[1]) * count_[0] + index[0];
  }

  [[gnu::noinline]] T& make(Coordinates index) {
    if (unused_.empty()) {
      // Small chunks come from the heap, which recycles them; a large search gets huge pages.
      constexpr std::size_t huge_page_worth = (std::size_t{2} << 20) / sizeof(T);
      const std::size_t size =
          chunks_.size() < 128 ? std::min<std::size_t>(table_.size(), 8) : huge_page_worth;
      unused_ = chunks_.emplace_back(monitor_->buffer<T>(size)).span();
    }
    T& patch = unused_.front();
    unused_ = unused_.subspan(1);
    load_patch(*source_, index, patch);
    table_[slot(index)].patch = &patch;
    return patch;
  }

  const Bitmap* source_;
  Monitor* monitor_;
  Coordinates count_;
  Buffer<Entry> table_;
  std::vector<Buffer<T>> chunks_;
  std::span<T> unused_;
};

/// The coordinates that are `offset` along `axis` and `line` across it.
constexpr Coordinates oriented(Axis axis, int offset, int line) {
  return axis == 0 ? Coordinates{offset, line} : Coordinates{line, offset};
}

}  // namespace labyrinth::detail
