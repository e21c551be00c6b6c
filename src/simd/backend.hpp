#pragma once

// A kernel is a .inl file that each_backend.hpp compiles once for every back end, each time in
// that back end's namespace. LABYRINTH_DISPATCH(f) then names the right copy of f. A kernel uses
// no intrinsic of its own, only the primitives in `simd::`, which portable.inl describes.

#include <cstdint>

#ifdef __x86_64__
#define LABYRINTH_DISPATCH(function) \
  (::labyrinth::detail::use_avx2() ? avx2::function : portable::function)
#else
#define LABYRINTH_DISPATCH(function) portable::function
#endif

namespace labyrinth::detail {

using Word = std::uint64_t;
/// Four words that every back end can work on at once, with the operators of one.
using Quad [[gnu::vector_size(32)]] = Word;

/// Decided on first use, from the processor and LABYRINTH_SIMD.
[[nodiscard]] bool use_avx2();

}  // namespace labyrinth::detail
