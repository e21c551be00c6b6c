#pragma once

// The tables of a WaveSearch, which its kernel advances and its tracer reads.
//
// Four levels of used energy share a vector, one lane of 8 by 8 cells each. A sheet is a copy of
// the map for one number of used slides and one group of four energy levels.

#include <cstdint>
#include <limits>

#include "route/abilities.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {

inline constexpr int lane_count = 4;
using Lanes = Word __attribute__((vector_size(lane_count * sizeof(Word))));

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

struct alignas(64) History {
  /// What has been part of a front. The rest of what a site has seen was only just reached.
  Lanes fronted;
  /// The cells from which no jump, and no slide across or down, can gain anything any more.
  Lanes jumped;
  Lanes slid[2];
};

struct alignas(64) LanePair {
  Lanes of[2];
};

struct alignas(32) LaneTimes {
  std::int64_t __attribute__((vector_size(sizeof(Lanes)))) of;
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

/// What a tile's surroundings allow, worked out when a front first enters it.
struct alignas(64) Terrain {
  /// The cells with any jump that the budget might allow.
  Word any_jump;
  /// The cells that face more than `short_jump` walls.
  Word long_jump;
  /// No slide from this tile is longer, across and down. Zero until the rest is filled in.
  std::array<std::uint32_t, 2> longest_slide;
  /// The cells with a jump over 1, 2 and 3 walls, for each straight heading.
  std::array<std::array<Word, short_jump>, 4> jumps;
};

/// Aligned, since two threads may each work on one.
struct alignas(128) WaveState {
  WaveState(const Grid& grid, const MoveOptions& options, Monitor& owner);

  const Tiles* free;
  Monitor* monitor;
  Edge edge;
  int slides;
  int energy;
  /// Sheets for each number of slides.
  int groups;
  /// The lane of no energy used, chosen so that the last lane of the last group is the budget.
  int first_lane;
  std::uint32_t sheet_size;
  /// Set when a jump can be long.
  std::optional<Abilities> abilities;

  /// The first slot of the sheets that have no slide left.
  std::uint32_t last_slide_slot;

  Buffer<Seen> seen;
  Buffer<History> history;
  /// The last time that a front stood on each site.
  Buffer<std::uint32_t> last_front;
  Buffer<bool> is_touched;
  Buffer<Terrain> terrain;
  /// The cells with no step into another tile, across and down.
  Buffer<std::array<Word, 2>> inland;

  std::uint32_t time = 0;
  List<Front> fronts;
  /// Sites with cells that have only just been reached. May repeat.
  List<Site> arrivals;
  /// The fronts beside another tile's free cells, across and down.
  std::array<List<const Front*>, 2> leaving;
  /// The fronts that may gain from an ability.
  List<const Front*> able;
  /// With the fronts, every site that is no longer blank.
  List<Site> touched;

  bool tracing = false;
  /// When tracing: the cells first reached at a time that is 1, and 2, modulo 3.
  Buffer<LanePair> phases;
  /// When tracing: the fronts from which a slide or a jump reached something new.
  List<Front> departures;

  /// If allocated, receives one more than the time at which each lane first stood on each site.
  Buffer<LaneTimes> first_times;
  /// If given, a lane leaves a front that is later on its tile than this, plus the `grace` of its
  /// sheet. See WaveBounds.
  std::span<const LaneTimes> deadlines;
  std::vector<std::int64_t> grace;

  /// If set, receives the fronts that have used every slide, for another wave to slide on from.
  List<Front>* outbox = nullptr;
  /// Such fronts from another wave, in order of time. They stand in the first sheets.
  std::span<const Front> inbox;
};

/// When advance_wave() gives up for now.
struct Pause {
  std::uint32_t at_time = std::numeric_limits<std::uint32_t>::max();
  std::int64_t after_fronts = std::numeric_limits<std::int64_t>::max();
};

/// Turns any arrivals into fronts, and steps on until a front touches `watched`. False if it pauses
/// or runs out of fronts first.
bool advance_wave(WaveState& wave, const Tiles& watched, Pause pause);

}  // namespace labyrinth::detail
