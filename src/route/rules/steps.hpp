#pragma once

// Which steps are allowed, and how far a glide or a slide runs, as sets of cells. A *gate* is a
// cell of a door or a lock. Steps into gates are kept apart, since play decides them.

#include <array>
#include <optional>
#include <vector>

#include "labyrinth/rules.hpp"
#include "route/path.hpp"

namespace labyrinth::detail::game {

/// An index into straight_headings. `way ^ 1` is its reverse.
using Way = unsigned;
inline constexpr Way ways = 4;

constexpr Cell stepped(Cell cell, Way way, int steps = 1) {
  return moved(cell, all_headings[way], steps);
}

enum class Direction { forwards, backwards };

class Steps {
 public:
  Steps(const Grid& grid, const Rules& rules, bool with_slides, const Monitor& monitor);

  // A cell may lie one step outside the map.
  [[nodiscard]] bool is_ice(Cell cell) const { return ice_.test(cell.x, cell.y); }
  [[nodiscard]] bool is_hole(Cell cell) const { return holes_.test(cell.x, cell.y); }
  /// Whether the step is allowed, and enters no gate.
  [[nodiscard]] bool is_plain(Cell cell, Way way) const { return plain_[way].test(cell.x, cell.y); }
  /// Whether the step enters a gate, and is allowed when that is open.
  [[nodiscard]] bool is_gated(Cell cell, Way way) const {
    return !gated_.empty() && gated_[way].test(cell.x, cell.y);
  }
  /// The cells from which is_gated() holds. Only where there are doors, locks or keys.
  [[nodiscard]] const Bitmap& gated(Way way) const { return gated_[way]; }
  /// Whether a shut gate stops some glide.
  [[nodiscard]] bool glides_meet_gates() const { return glides_meet_gates_; }

  /// Without ice every walk is one step. This then gives, for each way, the cells with a fixed walk
  /// that way; or backwards, the cells that any walk enters from that side. Empty with ice.
  [[nodiscard]] std::vector<Bitmap> single_steps(Direction direction, const Monitor& monitor) const;

  /// The steps that a glide, or a slide, takes from `cell` until it is in a hole, or its next step
  /// is not plain.
  [[nodiscard]] int glide_run(Cell cell, Way way) const {
    return gliding_.empty() ? 0 : run(gliding_[way], cell, way);
  }
  [[nodiscard]] int slide_run(Cell cell, Way way) const { return run(sliding_[way], cell, way); }

  /// The cells that a walk crosses; 0 when there is no such walk, or a gate decides it.
  [[nodiscard, gnu::always_inline]] int fixed_walk(Cell cell, Way way) const {
    // A product, since on ice a branch here would be a guess.
    const int length = int{is_plain(cell, way)} * (1 + glide_run(stepped(cell, way), way));
    if (!has_hazards_) return length;
    const Cell end = stepped(cell, way, length);
    return is_hole(end) || (is_ice(end) && is_gated(end, way)) ? 0 : length;
  }

  /// fixed_walk() on ice with no holes or gates, as bare pointers that a search keeps at hand.
  struct Glides {
    std::array<const Word*, ways> plain;
    std::array<const Word*, ways> gliding;
    std::ptrdiff_t row_stride;
    std::ptrdiff_t column_stride;

    [[nodiscard, gnu::always_inline]] int walk(Cell cell, Way way) const {
      const Word allowed = plain[way][cell.y * row_stride + (cell.x >> 6)] >> (cell.x & 63) & 1;
      const Word* line = gliding[way] + (way < 2 ? cell.y * row_stride : cell.x * column_stride);
      const Cell next = stepped(cell, way);
      return (1 + run(line, way < 2 ? next.x : next.y, way)) & -static_cast<int>(allowed);
    }
  };
  [[nodiscard]] std::optional<Glides> glides() const;

 private:
  /// How many members lie in a line, from `cell` on. `lines` is transposed for north and south.
  [[gnu::always_inline]] static int run(const Bitmap& lines, Cell cell, Way way) {
    return way < 2 ? run(lines.row(cell.y), cell.x, way) : run(lines.row(cell.x), cell.y, way);
  }
  [[gnu::always_inline]] static int run(const Word* line, int start, Way way) {
    for (int length = 0;; length += 64) {
      int more = 0;
      if (way % 2 == 0) {
        const Word* words = line + ((start + length) >> 6);
        more = std::countr_one(words[0] >> (start & 63) | words[1] << 1 << (~start & 63));
      } else {
        const Word* words = line + ((start - length) >> 6);
        // The word before a guard may lie outside the bitmap.
        const Word before = words[start < length ? 0 : -1];
        more = std::countl_one(words[0] << (~start & 63) | before >> 1 >> (start & 63));
      }
      if (more < 64) [[likely]]
        return length + more;
    }
  }

  Bitmap ice_;
  Bitmap holes_;
  // One for each way, or none where the rules have no use for them.
  std::vector<Bitmap> plain_;
  std::vector<Bitmap> gated_;
  std::vector<Bitmap> gliding_;
  std::vector<Bitmap> sliding_;
  bool glides_meet_gates_ = false;
  bool has_hazards_ = false;
};

}  // namespace labyrinth::detail::game
