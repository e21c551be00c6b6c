#pragma once

// Routes with slides and jumps, on up to two threads.
//
// A slide only ever leads from fewer used slides to more. So the sheets split into two waves, and
// the early wave never hears from the late one: it runs ahead, and hands over its last sheets'
// fronts in legs. One thread takes the legs in turn and two overlap them, with the same result.

#include <exception>
#include <optional>

#include "route/wave/wave_search.hpp"

namespace labyrinth::detail {

class WaveRelay {
 public:
  /// Without `split` there is only the early wave. That is less work, but it may find another of
  /// several equal routes.
  WaveRelay(const Grid& grid, const MoveOptions& options, Monitor& monitor, bool split);
  WaveRelay(const WaveRelay&) = delete;
  WaveRelay& operator=(const WaveRelay&) = delete;

  [[nodiscard]] bool split() const { return split_; }

  /// The cost of the cheapest route, if any. `tracing` keeps what path() needs.
  std::optional<std::int64_t> search(const Place& from, const Place& to, const Deadlines& deadlines,
                                     bool tracing);
  /// The route that search() last found.
  [[nodiscard]] Path path() const;
  /// What search() reached when it found no route. Slides add nothing to that.
  [[nodiscard]] Patches reached() const { return early_.reached(); }

 private:
  struct alignas(128) Leg {
    List<Front> fronts;
    std::uint32_t end_time = 0;
    bool at_goal = false;
    bool ran_out = false;
    std::exception_ptr failure{};
  };
  static constexpr std::size_t legs_in_flight = 6;

  void set_deadlines(const Deadlines& deadlines);
  void run_early(Leg& leg);
  /// Returns whether the search is over, and then sets the winner.
  bool run_late(const Leg& leg);
  void run_overlapped();

  int slides_;
  bool split_;
  Monitor* monitor_;
  /// When there are two waves, the early one may be on a thread that must not report progress.
  alignas(128) Monitor early_monitor_;
  /// Its first sheets mirror the early wave's last.
  std::optional<WaveSearch> late_;
  WaveSearch early_;
  std::vector<Leg> legs_;
  const WaveSearch* winner_ = nullptr;
};

}  // namespace labyrinth::detail
