// Compiles the file that LABYRINTH_KERNEL names once for each back end, after that back end's
// primitives. Include it at file scope after every other header: what a kernel merely calls must
// be compiled for any processor, or the linker could keep an AVX2 copy for everyone.

#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>

#include "simd/backend.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace labyrinth::detail::portable {
namespace {
namespace simd {
#include "simd/portable.inl"
// These rest on the above.
#include "simd/derived.inl"
#include "simd/packs.inl"
}  // namespace simd
#include LABYRINTH_KERNEL
}  // namespace
}  // namespace labyrinth::detail::portable

#ifdef __x86_64__
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt"))), \
                             apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,lzcnt,popcnt")
#endif

namespace labyrinth::detail::avx2 {
namespace {
namespace simd {
#include "simd/avx2.inl"
// These rest on the above.
#include "simd/derived.inl"
#include "simd/packs.inl"
}  // namespace simd
#include LABYRINTH_KERNEL
}  // namespace
}  // namespace labyrinth::detail::avx2

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif

#undef LABYRINTH_KERNEL
