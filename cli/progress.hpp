#pragma once

#include <chrono>
#include <string_view>

namespace labyrinth::cli {

/// A progress bar on standard error. It appears only on a terminal, once the work has lasted long
/// enough to wonder about, and leaves nothing behind.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { erase(); }

  /// `share` is from 0 to 1. Calls that come faster than the eye are ignored.
  void show(double share, std::string_view note = "");
  /// Call before printing anything else.
  void erase() noexcept;

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point next_drawing_ = Clock::now() + std::chrono::milliseconds(250);
  bool visible_ = false;
};

}  // namespace labyrinth::cli
