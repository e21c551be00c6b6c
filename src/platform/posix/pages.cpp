#include "platform/pages.hpp"

#include <sys/mman.h>

#include <cstdint>

#include "platform/heap_blocks.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;
// A remainder this short is quicker to fault in by small pages than to clear as a huge one.
constexpr std::size_t small_remainder = std::size_t{192} << 10;

std::size_t whole_huge_pages(std::size_t bytes) {
  return (bytes + huge_page - 1) / huge_page * huge_page;
}

std::size_t gap_to_huge_page(const void* memory) {
  const auto address = reinterpret_cast<std::uintptr_t>(memory);
  return whole_huge_pages(address) - address;
}

/// Maps one huge page too many and trims both ends, since only aligned ranges get huge pages.
void* map_aligned(std::size_t length) {
  void* mapping =
      mmap(nullptr, length + huge_page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) return nullptr;
  const std::size_t lead = gap_to_huge_page(mapping);
  char* start = static_cast<char*>(mapping) + lead;
  if (lead != 0) munmap(mapping, lead);
  munmap(start + length, huge_page - lead);
  return start;
}

}  // namespace

void* allocate_zeroed(std::size_t bytes, Touch touch) noexcept {
  if (bytes < heap_blocks::smallest_mapping) return heap_blocks::allocate(bytes);
  void* const memory = map_aligned(whole_huge_pages(bytes));
  if (memory != nullptr && touch == Touch::dense) {
    prefer_huge_pages(memory, whole_huge_pages(bytes - small_remainder));
  }
  return memory;
}

void release_zeroed(void* memory, std::size_t bytes) noexcept {
  if (bytes >= heap_blocks::smallest_mapping) {
    munmap(memory, whole_huge_pages(bytes));
  } else {
    heap_blocks::release(memory);
  }
}

#ifdef MADV_HUGEPAGE
void prefer_huge_pages(void* memory, std::size_t bytes) noexcept {
  const std::size_t lead = gap_to_huge_page(memory);
  if (bytes < lead + huge_page) return;
  madvise(static_cast<char*>(memory) + lead, (bytes - lead) / huge_page * huge_page, MADV_HUGEPAGE);
}
#else
void prefer_huge_pages(void*, std::size_t) noexcept {}
#endif

}  // namespace labyrinth::detail
