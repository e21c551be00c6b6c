#include "barrier/shore/coloured_shore.hpp"

#include <bit>

#include "barrier/area.hpp"

#define LABYRINTH_KERNEL "barrier/shore/coloured_shore.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {

ColouredShore::ColouredShore(const Bitmap& free, Cell from, Cell to, Monitor& monitor)
    : ends{{{from.x, from.y}, {to.x, to.y}}},
      patches(free, monitor),
      crossings(free.width() + 1, 2, monitor) {}

void ColouredShore::order_visited(Axis axis) {
  // When many patches are marked, looking at them all is quicker than sorting.
  if (16 * std::ssize(visited) < std::int64_t{patches.count(0)} * patches.count(1)) {
    std::ranges::sort(visited, {}, [&](Coordinates i) { return std::pair(i[1 - axis], i[axis]); });
    return;
  }
  visited.clear();
  for (int band = 0; band < patches.count(1 - axis); ++band) {
    for (int word = 0; word < patches.count(axis); ++word) {
      const MarkedPatch* patch = patches.find(oriented(axis, word, band));
      if (patch != nullptr && patch->is_marked) visited.push_back(oriented(axis, word, band));
    }
  }
}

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
