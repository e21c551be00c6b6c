#pragma once

// Zeroed blocks from the heap, for sizes or systems where mapping pages does not pay.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>

namespace labyrinth::detail::heap_blocks {

/// Below this the heap is quicker, since it hands back memory that is already mapped.
inline constexpr std::size_t smallest_mapping = std::size_t{1} << 20;
inline constexpr std::size_t cache_line = 64;

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define LABYRINTH_EXACT_BLOCKS
#endif
#endif

#ifdef LABYRINTH_EXACT_BLOCKS
// Slack round a block would hide an overrun from the sanitizer.
inline void* take(std::size_t bytes) noexcept {
  return ::operator new(bytes, std::align_val_t{cache_line}, std::nothrow);
}
inline void release(void* memory) noexcept {
  ::operator delete(memory, std::align_val_t{cache_line});
}
#else
/// The heap takes several times as long to align a block, which shows on a small map. So this
/// takes a line more, and notes in the byte before the block how many it skipped.
inline void* take(std::size_t bytes) noexcept {
  auto* const taken = static_cast<std::uint8_t*>(::operator new(bytes + cache_line, std::nothrow));
  if (taken == nullptr) return nullptr;
  const std::size_t skipped = cache_line - reinterpret_cast<std::uintptr_t>(taken) % cache_line;
  taken[skipped - 1] = static_cast<std::uint8_t>(skipped);
  return taken + skipped;
}
inline void release(void* memory) noexcept {
  if (auto* const block = static_cast<std::uint8_t*>(memory)) ::operator delete(block - block[-1]);
}
#endif

inline void* allocate(std::size_t bytes) noexcept {
  void* const memory = take(bytes);
  return memory == nullptr ? nullptr : std::memset(memory, 0, bytes);
}

}  // namespace labyrinth::detail::heap_blocks
