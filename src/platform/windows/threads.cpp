#include "platform/threads.hpp"

#include <algorithm>

namespace labyrinth::detail {

int resolve_threads(int requested) {
  if (requested > 0) return requested;
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

// Windows starts a thread on an idle core by itself.
void move_to_another_core(std::jthread&) noexcept {}

}  // namespace labyrinth::detail
