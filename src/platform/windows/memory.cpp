#include "platform/heap.hpp"
#include "platform/heap_blocks.hpp"
#include "platform/pages.hpp"
#include "platform/windows/handle.hpp"

namespace labyrinth::detail {

void* allocate_zeroed(std::size_t bytes, Touch) noexcept {
  if (bytes < heap_blocks::smallest_mapping) return heap_blocks::allocate(bytes);
  return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void release_zeroed(void* memory, std::size_t bytes) noexcept {
  if (bytes < heap_blocks::smallest_mapping) {
    heap_blocks::release(memory);
  } else {
    VirtualFree(memory, 0, MEM_RELEASE);
  }
}

// Large pages need a privilege that ordinary users lack.
void prefer_huge_pages(void*, std::size_t) noexcept {}
void put_heap_on_huge_pages() noexcept {}
void share_heap_between_threads() noexcept {}

}  // namespace labyrinth::detail
