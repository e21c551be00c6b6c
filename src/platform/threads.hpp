#pragma once

#include <thread>
#include <utility>

namespace labyrinth::detail {

/// The number of threads that `requested` stands for: itself, or one a usable core for 0.
[[nodiscard]] int resolve_threads(int requested);

/// Nudges a thread off the caller's core, and leaves it free to move again.
void move_to_another_core(std::jthread& thread) noexcept;

/// Linux may start a thread on its parent's core and leave it there for tens of milliseconds,
/// which is longer than most questions take.
template <class Work>
[[nodiscard]] std::jthread start_thread(Work&& work) {
  std::jthread thread(std::forward<Work>(work));
  move_to_another_core(thread);
  return thread;
}

}  // namespace labyrinth::detail
