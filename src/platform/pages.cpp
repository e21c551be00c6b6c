#include "platform/pages.hpp"

#include <cstdint>
#include <cstring>
#include <new>

// WebAssembly imitates mmap, but cannot give back a part of a mapping.
#if __has_include(<sys/mman.h>) && !defined(__wasm__)
#include <sys/mman.h>
#define LABYRINTH_MAPS_PAGES
#endif

namespace labyrinth::detail {
namespace {

constexpr std::align_val_t cache_line{64};

/// An aligned block takes several times as long to get, which shows on a tiny map.
bool is_scrap(std::size_t bytes) { return bytes < 1024 && bytes % 32 != 0; }

void* allocate_from_heap(std::size_t bytes) {
  void* const memory = is_scrap(bytes) ? ::operator new(bytes, std::nothrow)
                                       : ::operator new(bytes, cache_line, std::nothrow);
  return memory == nullptr ? nullptr : std::memset(memory, 0, bytes);
}

void release_to_heap(void* memory, std::size_t bytes) {
  if (is_scrap(bytes)) {
    ::operator delete(memory);
  } else {
    ::operator delete(memory, cache_line);
  }
}

}  // namespace

#ifdef LABYRINTH_MAPS_PAGES
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;
// Below this the heap is quicker, since it hands back memory that is already mapped.
constexpr std::size_t smallest_mapping = std::size_t{1} << 20;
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
  if (bytes < smallest_mapping) return allocate_from_heap(bytes);
  void* const memory = map_aligned(whole_huge_pages(bytes));
  if (memory != nullptr && touch == Touch::dense) {
    prefer_huge_pages(memory, whole_huge_pages(bytes - small_remainder));
  }
  return memory;
}

void release_zeroed(void* memory, std::size_t bytes) noexcept {
  if (bytes >= smallest_mapping) {
    munmap(memory, whole_huge_pages(bytes));
  } else {
    release_to_heap(memory, bytes);
  }
}
#else
void* allocate_zeroed(std::size_t bytes, Touch) noexcept { return allocate_from_heap(bytes); }
void release_zeroed(void* memory, std::size_t bytes) noexcept { release_to_heap(memory, bytes); }
#endif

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
