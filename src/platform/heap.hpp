#pragma once

// Touching a small page for the first time costs more than a question spends on its contents, and
// one huge page costs about as much as twenty small ones. These tune glibc's heap to that; with any
// other allocator they do nothing.

namespace labyrinth::detail {

/// Moves the heap onto huge pages, and lets it keep what is freed. Call it first.
void put_heap_on_huge_pages() noexcept;

/// Makes later threads use that heap too. For threads that allocate seldom.
void share_heap_between_threads() noexcept;

}  // namespace labyrinth::detail
