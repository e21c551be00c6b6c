// Compiles the file that LABYRINTH_KERNEL names once for each back end, with LABYRINTH_AVX2 set
// to 0 or 1. Include it at file scope after every other header: what a kernel merely calls must
// be compiled for any processor, or the linker could keep an AVX2 copy for everyone.

#include "simd/backend.hpp"

#define LABYRINTH_AVX2 0
namespace labyrinth::detail::portable {
namespace {
#include LABYRINTH_KERNEL
}  // namespace
}  // namespace labyrinth::detail::portable
#undef LABYRINTH_AVX2

#ifdef __x86_64__
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt"))), \
                             apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,lzcnt,popcnt")
#endif

#define LABYRINTH_AVX2 1
namespace labyrinth::detail::avx2 {
namespace {
#include LABYRINTH_KERNEL
}  // namespace
}  // namespace labyrinth::detail::avx2
#undef LABYRINTH_AVX2

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif

#undef LABYRINTH_KERNEL
