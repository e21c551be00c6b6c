#include "barrier/shore/patches.hpp"

#define LABYRINTH_KERNEL "barrier/shore/patches.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {

void load_patch(const Bitmap& source, Coordinates index, Plot& patch) {
  LABYRINTH_DISPATCH(load_patch)(source, index, patch);
}

void survey_lines(MarkedPatch& patch, Axis axis) { LABYRINTH_DISPATCH(survey_lines)(patch, axis); }

}  // namespace labyrinth::detail
