#pragma once

#include <cstddef>

namespace labyrinth::detail {

/// How much of a block its owner expects to write. A page fault costs more than most searches
/// spend on the page, so a large dense block asks for huge pages; a sparse one pays only for
/// the small pages that it touches.
enum class Touch { dense, sparse };

/// Zeroed memory, aligned to a cache line. Null when the machine has none.
[[nodiscard]] void* allocate_zeroed(std::size_t bytes, Touch touch) noexcept;
void release_zeroed(void* memory, std::size_t bytes) noexcept;

/// Asks for huge pages under memory that was allocated elsewhere and is about to be filled.
void prefer_huge_pages(void* memory, std::size_t bytes) noexcept;

}  // namespace labyrinth::detail
