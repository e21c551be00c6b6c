#pragma once

// How the tile searches hold slides and energy. Four levels of used energy share a vector, one
// lane of 8 by 8 cells each. A sheet is a copy of the map for one number of used slides and one
// group of four energy levels.

#include <array>
#include <cstdint>

#include "route/path.hpp"
#include "simd/backend.hpp"

namespace labyrinth::detail {

inline constexpr int lane_count = 4;
using Lanes = Quad;
static_assert(sizeof(Lanes) == lane_count * sizeof(Word));

/// One tile of one sheet. Both indices share a word, so that one addition moves to a neighbour.
class Site {
 public:
  Site() = default;
  Site(std::uint32_t slot, TileIndex tile)
      : both_(std::uint64_t{slot} << 32 | static_cast<std::uint32_t>(tile)) {}

  /// The index in the tables that cover every sheet.
  [[nodiscard]] std::uint32_t slot() const { return both_ >> 32; }
  [[nodiscard]] TileIndex tile() const { return static_cast<TileIndex>(both_); }
  [[nodiscard]] Site beside(std::int64_t tiles) const { return Site(both_ + tiles * 0x100000001); }
  [[nodiscard]] Site above(std::uint64_t slots) const { return Site(both_ + (slots << 32)); }
  [[nodiscard]] Site below(std::uint64_t slots) const { return Site(both_ - (slots << 32)); }

 private:
  explicit Site(std::uint64_t both) : both_(both) {}
  std::uint64_t both_ = 0;
};

struct alignas(32) Seen {
  Lanes cells;
};

/// The cells of a site that were first reached at one time.
struct alignas(64) Front {
  Lanes cells;
  Site site;
  /// Set only in the copies that are kept for later.
  std::uint32_t time;
};

/// The longest jump that is made a whole tile at a time.
inline constexpr int short_jump = 3;

struct JumpMasks {
  /// The cells with a jump over 1, 2 and 3 walls, for each straight heading.
  std::array<std::array<Word, short_jump>, 4> over;
  /// The cells with any of those.
  Word any_short;
  /// The cells that face more walls than that.
  Word maybe_long;
};

/// One state of the search.
struct SheetPoint {
  int sheet;
  int lane;
  Cell cell;
  friend auto operator<=>(const SheetPoint&, const SheetPoint&) = default;
};

/// The lane of no energy used, chosen so that the last lane of the last group is the budget.
constexpr int first_lane_for(int energy) { return lane_count - 1 - energy % lane_count; }

}  // namespace labyrinth::detail
