#pragma once

#include <functional>

#include "runtime/monitor.hpp"

namespace labyrinth::detail {

/// Counts a search's work, and lets a rival take a turn after each share of it.
class Pace {
 public:
  static constexpr std::int64_t work_in_a_turn = 1 << 14;

  /// `rival` may be empty. It stops the search by throwing.
  Pace(Monitor& monitor, std::function<void()> rival)
      : monitor_(&monitor), rival_(std::move(rival)) {}

  void restart() { work_ = 0; }
  void advance(std::int64_t work) {
    monitor_->advance(work);
    for (work_ += work; work_ >= work_in_a_turn; work_ -= work_in_a_turn) {
      if (rival_) rival_();
    }
  }

 private:
  Monitor* monitor_;
  std::function<void()> rival_;
  std::int64_t work_ = 0;
};

}  // namespace labyrinth::detail
