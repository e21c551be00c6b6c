#include "barrier/coloured_shore.hpp"

#include <bit>

#include "barrier/area.hpp"
#include "grid/transpose.hpp"

#define LABYRINTH_KERNEL "barrier/coloured_shore.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {

void load_patch(const Bitmap& source, Coordinates index, Plot& patch) {
  LABYRINTH_DISPATCH(load_patch)(source, index, patch);
}

ColouredShore::ColouredShore(const Bitmap& free, Cell from, Cell to, Monitor& monitor)
    : ends{{{from.x, from.y}, {to.x, to.y}}},
      patches(free, monitor),
      crossings(free.width() + 1, 2, monitor) {}

bool ColouredShore::study_each(const Bitmap& free, Monitor& monitor,
                               const std::function<void()>& study) {
  for (const int end : {0, 1}) {
    const int y = ends[end][1];
    for_each_run_end(free, y, [&](int x) {
      if (separates || crossings.test(x, end)) return;
      for (const Coordinates index : visited) {
        patches[index].marks = {};
        patches[index].is_marked = false;
      }
      visited.clear();
      ways_crossed = {};
      LABYRINTH_DISPATCH(trace_shore)(*this, {x, y}, monitor);
      // Of the four straight ways out from an end a rectangle can close only one, so a shore that
      // helps to enclose that end crosses the other three.
      const int most_ways =
          std::max(std::popcount(ways_crossed[0]), std::popcount(ways_crossed[1]));
      if (!separates && most_ways >= 3) study();
    });
  }
  return !separates;
}

}  // namespace labyrinth::detail
