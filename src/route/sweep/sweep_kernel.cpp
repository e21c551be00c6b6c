#include <algorithm>
#include <array>
#include <utility>

#include "route/sweep/sweep_search.hpp"

#define LABYRINTH_KERNEL "route/sweep/sweep_kernel.inl"
#include "simd/each_backend.hpp"

void labyrinth::detail::run_sweeps(SweepSearch& search) { LABYRINTH_DISPATCH(run_sweeps)(search); }
