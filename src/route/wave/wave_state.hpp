#pragma once

// The tables of a WaveSearch, which its kernel advances and its tracer reads.

#include <cstdint>
#include <limits>

#include "route/abilities.hpp"
#include "route/sheets/lanes.hpp"
#include "runtime/list.hpp"

namespace labyrinth::detail {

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

/// What a tile's surroundings allow, worked out when a front first enters it.
struct alignas(64) Terrain {
  JumpMasks jumps;
  /// No slide from this tile is longer, across and down. Zero until the rest is filled in.
  std::array<std::uint32_t, 2> longest_slide;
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
  /// sheet. See Deadlines.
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
