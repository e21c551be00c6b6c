#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "route/wave/wave_state.hpp"

#define LABYRINTH_KERNEL "route/wave/wave_kernel.inl"
#include "simd/each_backend.hpp"

bool labyrinth::detail::advance_wave(WaveState& wave, const Tiles& watched, Pause pause) {
  return LABYRINTH_DISPATCH(advance_wave)(wave, watched, pause);
}
