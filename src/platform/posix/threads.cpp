#include "platform/threads.hpp"

#include <algorithm>

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

namespace labyrinth::detail {

int resolve_threads(int requested) {
  if (requested > 0) return requested;
#ifdef __linux__
  if (cpu_set_t usable; sched_getaffinity(0, sizeof usable, &usable) == 0)
    return CPU_COUNT(&usable);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void move_to_another_core([[maybe_unused]] std::jthread& thread) noexcept {
#ifdef __linux__
  cpu_set_t usable;
  const int here = sched_getcpu();
  if (here < 0 || sched_getaffinity(0, sizeof usable, &usable) != 0) return;
  cpu_set_t others = usable;
  CPU_CLR(here, &others);
  if (pthread_setaffinity_np(thread.native_handle(), sizeof others, &others) != 0) return;
  pthread_setaffinity_np(thread.native_handle(), sizeof usable, &usable);
  // For a thread that has already ended, those calls may have acted on this one.
  sched_setaffinity(0, sizeof usable, &usable);
#endif
}

}  // namespace labyrinth::detail
