#include "route/wave/wave_relay.hpp"

#include <atomic>
#include <chrono>
#include <system_error>
#include <thread>

#include "route/parts/descent.hpp"

namespace labyrinth::detail {
namespace {

// Below this, a search is over before a thread has started.
constexpr std::int64_t fewest_cells_to_split = 1 << 14;
constexpr std::int64_t fronts_in_a_leg = 3000;
constexpr int legs_before_a_thread = 3;

MoveOptions with_slides(const MoveOptions& options, int slides) {
  return {.slides = slides, .jump_energy = options.jump_energy, .edge = options.edge};
}

int early_slides(const Grid& grid, const MoveOptions& options, bool split) {
  return split && cell_count(grid) >= fewest_cells_to_split ? options.slides / 2 : options.slides;
}

std::optional<WaveSearch> late_wave(const Grid& grid, const MoveOptions& options, bool split,
                                    Monitor& monitor) {
  const int slides = options.slides - early_slides(grid, options, split);
  if (slides == 0) return std::nullopt;
  return WaveSearch(grid, with_slides(options, slides), monitor);
}

/// A leg takes less time than waking a sleeping core does, so this only dozes after a long wait.
template <class Ready>
void await(Ready ready) {
  for (int tries = 0; !ready(); ++tries) {
    if (tries < 4000) {
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
  }
}

}  // namespace

WaveRelay::WaveRelay(const Grid& grid, const MoveOptions& options, Monitor& monitor, bool split)
    : slides_(options.slides),
      split_(split),
      monitor_(&monitor),
      early_monitor_(monitor.for_helper()),
      late_(late_wave(grid, options, split, monitor)),
      early_(grid, with_slides(options, early_slides(grid, options, split)),
             late_ ? early_monitor_ : monitor) {
  if (!late_) return;
  for (std::size_t i = 0; i < legs_in_flight; ++i) legs_.push_back({List<Front>(early_monitor_)});
}

void WaveRelay::set_deadlines(const Deadlines& deadlines) {
  const auto impose = [&](WaveState& wave, std::int64_t slides_left) {
    wave.deadlines = deadlines.times.span();
    wave.grace.clear();
    if (wave.deadlines.empty()) return;
    for (int used = 0; used <= wave.slides; ++used) {
      wave.grace.push_back((slides_left - used) * deadlines.slide_gain);
    }
  };
  impose(early_.state(), slides_);
  if (late_) impose(late_->state(), late_->state().slides);
}

void WaveRelay::run_early(Leg& leg) {
  WaveState& wave = early_.state();
  leg.failure = nullptr;
  leg.fronts.clear();
  wave.outbox = &leg.fronts;
  leg.at_goal = early_.advance({.after_fronts = fronts_in_a_leg});
  leg.ran_out = wave.fronts.empty();
  leg.end_time = wave.time;
}

bool WaveRelay::run_late(const Leg& leg) {
  if (leg.ran_out) return true;
  monitor_->advance(fronts_in_a_leg);
  WaveState& wave = late_->state();
  wave.inbox = leg.fronts;
  const bool at_goal = late_->advance({.at_time = leg.end_time});
  if (!at_goal) wave.time = leg.end_time;
  if (leg.at_goal && wave.time == leg.end_time) {
    winner_ = &early_;
  } else if (at_goal) {
    winner_ = &*late_;
  }
  return winner_ != nullptr;
}

void WaveRelay::run_overlapped() {
  std::atomic<std::size_t> ended_early = 0;
  std::atomic<std::size_t> ended_late = 0;
  const std::jthread early_thread = start_thread([&](const std::stop_token& stop) {
    for (std::size_t i = 0;; ++i) {
      await([&] { return i - ended_late < legs_in_flight || stop.stop_requested(); });
      if (stop.stop_requested()) return;
      Leg& leg = legs_[i % legs_in_flight];
      try {
        run_early(leg);
      } catch (...) {
        leg.failure = std::current_exception();
      }
      const bool last = leg.at_goal || leg.ran_out || leg.failure;
      ++ended_early;
      if (last) return;
    }
  });
  for (std::size_t i = 0;; ++i, ++ended_late) {
    await([&] { return ended_early > i; });
    const Leg& leg = legs_[i % legs_in_flight];
    if (leg.failure) std::rethrow_exception(leg.failure);
    if (run_late(leg)) return;
  }
}

std::optional<std::int64_t> WaveRelay::search(const Place& from, const Place& to,
                                              const Deadlines& deadlines, bool tracing) {
  winner_ = nullptr;
  set_deadlines(deadlines);
  early_.begin(from, to, tracing);
  if (late_) {
    late_->begin({}, to, tracing);
    for (int shared_legs = 0;;) {
      run_early(legs_[0]);
      if (run_late(legs_[0])) break;
      if (late_->state().fronts.empty() || ++shared_legs != legs_before_a_thread) continue;
      if (monitor_->threads() == 1) continue;
      try {
        run_overlapped();
        break;
      } catch (const std::system_error& error) {
        // With no thread to be had, this one carries on alone.
        if (error.code() != std::errc::resource_unavailable_try_again) throw;
      }
    }
  } else if (early_.advance()) {
    winner_ = &early_;
  }
  return winner_ == nullptr ? std::nullopt : std::optional<std::int64_t>(winner_->state().time);
}

Path WaveRelay::path() const {
  std::int64_t time = winner_->state().time;
  std::vector<Move> moves = blank_moves(time, *monitor_);
  SheetPoint point = winner_->goal_point();
  if (winner_ != &early_) {
    late_->trace_back(true, point, time, moves);
    point.sheet += early_.state().slides * early_.state().groups;
  }
  early_.trace_back(false, point, time, moves);
  return {point.cell, std::move(moves)};
}

}  // namespace labyrinth::detail
