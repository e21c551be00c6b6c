#pragma once

// Zeroed blocks from the heap, for sizes or systems where mapping pages does not pay.

#include <cstddef>
#include <cstring>
#include <new>

namespace labyrinth::detail::heap_blocks {

/// Below this the heap is quicker, since it hands back memory that is already mapped.
inline constexpr std::size_t smallest_mapping = std::size_t{1} << 20;
inline constexpr std::align_val_t cache_line{64};

/// An aligned block takes several times as long to get, which shows on a tiny map.
inline bool is_scrap(std::size_t bytes) { return bytes < 1024 && bytes % 32 != 0; }

inline void* allocate(std::size_t bytes) noexcept {
  void* const memory = is_scrap(bytes) ? ::operator new(bytes, std::nothrow)
                                       : ::operator new(bytes, cache_line, std::nothrow);
  return memory == nullptr ? nullptr : std::memset(memory, 0, bytes);
}

inline void release(void* memory, std::size_t bytes) noexcept {
  if (is_scrap(bytes)) {
    ::operator delete(memory);
  } else {
    ::operator delete(memory, cache_line);
  }
}

}  // namespace labyrinth::detail::heap_blocks
