#include "platform/heap.hpp"

#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <unistd.h>

#include "platform/pages.hpp"
#endif

namespace labyrinth::detail {

void put_heap_on_huge_pages() noexcept {
#ifdef __GLIBC__
  constexpr int megabyte = 1 << 20;
  constexpr std::uintptr_t page = 2 * megabyte;
  constexpr int headroom = 16 * megabyte;
  mallopt(M_MMAP_THRESHOLD, headroom + megabyte);
  mallopt(M_TRIM_THRESHOLD, 2 * headroom);
  // Volatile, or the compiler would drop allocations that are never used.
  static void* volatile filler = nullptr;
  // Grows the heap, touching only the two ends of the new room.
  filler = std::malloc(headroom);
  mallopt(M_MMAP_THRESHOLD, headroom / 4);

  const auto start = reinterpret_cast<std::uintptr_t>(filler);
  const auto end = reinterpret_cast<std::uintptr_t>(sbrk(0));
  const bool is_on_heap = start < end && end - start <= 2 * headroom;
  const std::uintptr_t lead = page - start % page;
  // Beyond a few pages the saving is small beside the run, and rounding up would only cost memory.
  if (is_on_heap) prefer_huge_pages(filler, lead + 3 * page);
  std::free(filler);
  // What lies before the first huge page is used up, but never touched.
  if (is_on_heap) filler = std::malloc(lead);
#endif
}

void share_heap_between_threads() noexcept {
#ifdef __GLIBC__
  mallopt(M_ARENA_MAX, 1);
#endif
}

}  // namespace labyrinth::detail
