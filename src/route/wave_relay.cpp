#include "route/wave_relay.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>

#include "route/descent.hpp"

namespace labyrinth::detail {
namespace {

// Below this, a search is over before a thread has started.
constexpr std::int64_t fewest_cells_to_split = 1 << 14;
constexpr std::int64_t fronts_in_a_leg = 3000;
constexpr int legs_before_a_thread = 3;

MoveOptions with_slides(const MoveOptions& options, int slides) {
  return {.slides = slides, .jump_energy = options.jump_energy, .edge = options.edge};
}

/// Depends on nothing but the question, so that the route does not depend on the machine.
int early_slides(const Grid& grid, const MoveOptions& options) {
  return cell_count(grid) < fewest_cells_to_split ? options.slides : options.slides / 2;
}

std::optional<WaveSearch> late_wave(const Grid& grid, const MoveOptions& options,
                                    Monitor& monitor) {
  const int slides = options.slides - early_slides(grid, options);
  if (slides == 0) return std::nullopt;
  return WaveSearch(grid, with_slides(options, slides), monitor);
}

/// A monitor that starts from the memory that `first` holds.
Monitor& following(Monitor& second, const Monitor& first) {
  second.reserve(first.reserved());
  return second;
}

}  // namespace

WaveRelay::WaveRelay(const Grid& grid, const MoveOptions& options, Monitor& monitor)
    : grid_(grid),
      monitor_(&monitor),
      early_control_{.max_memory = options.control.max_memory},
      early_monitor_(early_control_, 1),
      late_(late_wave(grid, options, monitor)),
      early_(grid, with_slides(options, early_slides(grid, options)),
             late_ ? following(early_monitor_, monitor) : monitor) {
  if (!late_) return;
  monitor.reserve(early_monitor_.reserved() - monitor.reserved());
  for (std::size_t i = 0; i < legs_in_flight; ++i) legs_.push_back({List<Record>(early_monitor_)});
}

void WaveRelay::run_early(Leg& leg) {
  WaveState& wave = early_.state();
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
  std::mutex mutex;
  std::condition_variable_any changed;
  std::size_t ended_early = 0;
  std::size_t ended_late = 0;
  std::exception_ptr failure;
  const auto announce = [&](auto change) {
    const std::scoped_lock lock(mutex);
    change();
    changed.notify_one();
  };
  const auto run_ahead = [&](const std::stop_token& stop) {
    try {
      for (std::size_t i = 0;; ++i) {
        if (std::unique_lock lock(mutex); i - ended_late == legs_in_flight) {
          changed.wait(lock, stop, [&] { return i - ended_late <= legs_in_flight / 2; });
        }
        if (stop.stop_requested()) return;
        Leg& leg = legs_[i % legs_in_flight];
        run_early(leg);
        announce([&] { ++ended_early; });
        if (leg.at_goal || leg.ran_out) return;
      }
    } catch (...) {
      announce([&] { failure = std::current_exception(); });
    }
  };
  const std::jthread early_thread(run_ahead);
  for (std::size_t i = 0;; ++i) {
    {
      std::unique_lock lock(mutex);
      changed.wait(lock, [&] { return ended_early > i || failure; });
      if (ended_early == i) std::rethrow_exception(failure);
    }
    if (run_late(legs_[i % legs_in_flight])) return;
    announce([&] { ++ended_late; });
  }
}

std::optional<std::int64_t> WaveRelay::search(const Place& from, const Place& to, bool tracing) {
  winner_ = nullptr;
  early_.begin(from, to, tracing);
  if (late_) {
    late_->begin({}, to, tracing);
    for (int leg = 1;; ++leg) {
      run_early(legs_[0]);
      if (run_late(legs_[0])) break;
      if (leg != legs_before_a_thread || monitor_->threads() == 1) continue;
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
  WavePoint point = winner_->goal_point();
  if (winner_ != &early_) {
    trace_wave(grid_, late_->state(), true, point, time, moves);
    point.sheet += early_.state().slides * early_.state().groups;
  }
  trace_wave(grid_, early_.state(), false, point, time, moves);
  return {point.cell, std::move(moves)};
}

}  // namespace labyrinth::detail
