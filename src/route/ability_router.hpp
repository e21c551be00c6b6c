#pragma once

// Four-way routes with slides and jumps, by the search that suits the lie of the land.
//
// Where the goal can be walked to almost directly, vast numbers of routes tie, and a SweepSearch
// fills them in bulk. Along winding corridors a wave would be thin and long, so a SlopeSearch is
// tried first. Elsewhere a wave does best, with deadlines if slides are short.

#include <optional>

#include "route/slope/slope_search.hpp"
#include "route/sweep/sweep_search.hpp"
#include "route/wave/wave_relay.hpp"

namespace labyrinth::detail {

class AbilityRouter {
 public:
  /// `options` must suit a WaveSearch, and outlive this.
  AbilityRouter(const Grid& grid, const MoveOptions& options, Monitor& monitor)
      : grid_(grid), options_(&options), monitor_(&monitor) {}

  /// The cost of the cheapest route, if any. `tracing` keeps what path() needs.
  std::optional<std::int64_t> search(const Place& from, const Place& to, bool tracing);
  /// The route that search() last found.
  [[nodiscard]] Path path() const;
  /// What search() reached when it found no route.
  [[nodiscard]] std::vector<Patch> reached() const { return wave_->reached(); }

 private:
  enum class Plan { plain_wave, wave, wave_with_deadlines, sweep };

  [[nodiscard]] Plan plan(const Place& from, const Place& to);
  /// Empty if the map does not suit a SlopeSearch, or that cannot tell.
  std::optional<std::int64_t> search_corridors(const Place& from, const Place& to, bool tracing);
  /// A monitor for memory that is given back before the next search.
  [[nodiscard]] Monitor& passing_monitor();

  Grid grid_;
  const MoveOptions* options_;
  Monitor* monitor_;
  std::optional<Monitor> passing_;
  std::optional<SlideReach> reach_;
  std::optional<SweepSearch> sweep_;
  std::optional<SlopeSearch> slope_;
  std::optional<WaveRelay> wave_;
};

}  // namespace labyrinth::detail
