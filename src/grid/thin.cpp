// A strip is read from west to east, keeping only which cells of the latest column are joined by
// what lies behind. A region is whole when none of its cells goes on into the next column.

#include "grid/thin.hpp"

#include <array>
#include <span>

namespace labyrinth::detail {
namespace {

/// The cells of one column that belong to one region so far.
struct Part {
  unsigned cells = 0;
  bool holds_start = false;
  bool holds_goal = false;

  void absorb(const Part& other) {
    holds_start = holds_start || other.holds_start;
    holds_goal = holds_goal || other.holds_goal;
  }
};

/// Those that were merged into another are left empty.
using Parts = std::array<Part, (thickest_strip + 1) / 2>;

unsigned column_of(const Bitmap* cells, int x) {
  unsigned column = 0;
  for (int y = 0; cells != nullptr && y < cells->height(); ++y) {
    column |= static_cast<unsigned>(cells->test(x, y)) << y;
  }
  return column;
}

Parts runs_of(unsigned free, unsigned starts, unsigned goals) {
  Parts runs{};
  for (Part& run : runs) {
    const unsigned cells = free & ~(free + (free & -free));
    run = {cells, (cells & starts) != 0, (cells & goals) != 0};
    free ^= cells;
  }
  return runs;
}

/// Merges the parts of the next column that `earlier` touches. False if there are none.
bool carry_on(const Part& earlier, Parts& next) {
  Part* joined = nullptr;
  for (Part& part : next) {
    if ((part.cells & earlier.cells) == 0) continue;
    if (joined == nullptr) {
      joined = &part;
      joined->absorb(earlier);
    } else {
      joined->absorb(part);
      joined->cells |= std::exchange(part.cells, 0);
    }
  }
  return joined != nullptr;
}

/// Calls finish(part) once for each region. The ends may both be null.
template <class Finish>
void for_each_region(const Bitmap& free, const Bitmap* from, const Bitmap* to, Monitor& monitor,
                     Finish finish) {
  Parts parts{};
  // The empty column past the last finishes every region.
  for (int word = 0; word <= free.words(); ++word) {
    Word eventful = 0;
    for (int y = 0; y < free.height(); ++y) {
      const Word* const row = free.row(y) + word;
      eventful |= row[0] ^ (row[0] << 1 | row[-1] >> 63);
      if (from != nullptr) eventful |= from->row(y)[word] | to->row(y)[word];
    }
    for_each_bit(eventful, [&](int bit) {
      const int x = 64 * word + bit;
      Parts next = runs_of(column_of(&free, x), column_of(from, x), column_of(to, x));
      for (const Part& part : parts) {
        if (part.cells != 0 && !carry_on(part, next)) finish(part);
      }
      parts = next;
    });
    monitor.advance(free.height());
  }
}

}  // namespace

Place turned(const Place& place) {
  Place result;
  for (const Cell cell : Access::cells(place)) result.add(turned(cell));
  for (const Rect rect : Access::rects(place)) result.add(turned(rect));
  for (const Mask& mask : Access::masks(place)) {
    result.add(Access::make_mask(Access::bits(mask).transposed()));
  }
  return result;
}

std::int64_t count_strip_regions(const Bitmap& free, Monitor& monitor) {
  std::int64_t count = 0;
  for_each_region(free, nullptr, nullptr, monitor, [&](const Part&) { ++count; });
  return count;
}

bool connected_in_strip(const Bitmap& free, const Bitmap& from, const Bitmap& to,
                        Monitor& monitor) {
  bool joined = false;
  for_each_region(free, &from, &to, monitor, [&](const Part& region) {
    joined = joined || (region.holds_start && region.holds_goal);
  });
  return joined;
}

}  // namespace labyrinth::detail
