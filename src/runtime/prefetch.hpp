#pragma once

namespace labyrinth::detail {

/// Starts to bring memory into the second-level cache.
[[gnu::always_inline]] inline void prefetch_line(const void* address) {
  __builtin_prefetch(address, 0, 2);
  // Without an effect to keep, GCC drops every call to a function that only prefetches.
  asm volatile("");
}

}  // namespace labyrinth::detail
