#include "barrier/coloured_shore.hpp"

#include <bit>

#include "barrier/site.hpp"
#include "grid/transpose.hpp"

#define LABYRINTH_KERNEL "barrier/coloured_shore.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {

void load_patch(const Bitmap& source, Coordinates index, Patch& patch) {
  LABYRINTH_DISPATCH(load_patch)(source, index, patch);
}

ColouredShore::ColouredShore(const Bitmap& free, Cell from, Cell to, Monitor& monitor)
    : ends{{{from.x, from.y}, {to.x, to.y}}},
      patches(free, monitor),
      crossings(counted_bitmap(free.width() + 1, 2, monitor)) {}

void ColouredShore::trace(Cell start, Monitor& monitor) {
  for (const Coordinates index : visited) {
    patches[index].marks = {};
    patches[index].is_marked = false;
  }
  visited.clear();
  ways_crossed = {};
  LABYRINTH_DISPATCH(trace_shore)(*this, start, monitor);
}

bool ColouredShore::nearly_encloses_an_end() const noexcept {
  return std::popcount(ways_crossed[0]) >= 3 || std::popcount(ways_crossed[1]) >= 3;
}

}  // namespace labyrinth::detail
