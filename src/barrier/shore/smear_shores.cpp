// Blocking positions for ends of one piece each. A footprint blocks where it touches both colours
// of one shore. So smear each colour's points up and to the left by the footprint's size, which
// gives the positions that touch it, and keep those that are in both smears.

#include <algorithm>

#include "barrier/positions.hpp"
#include "barrier/shore/coloured_shore.hpp"
#include "grid/kernels.hpp"

namespace labyrinth::detail {
namespace {

static_assert(longest_smear <= patch_side, "a footprint must lie within two patches each way");

/// The points of one line, in two patches side by side.
using Points [[gnu::vector_size(16)]] = Word;
using Lines = std::array<Points, 2 * std::size_t{patch_side}>;

Points side_by_side(Word west, Word east) { return Points{west, east} & patch_points; }

/// Adds the marks along y to those along x, in the colours of the latter.
void merge_axes(ColouredShore& shore, Coordinates index) {
  auto& [rows, columns] = shore.patches[index].marks;
  for (std::array<Word, 64>& plane : columns) transpose_block(plane);
  for (int i = 0; i < patch_side; ++i) {
    const Word differ = shore.colours_differ(patch_side * index[1] + i, index[0]);
    const Word swapped = (columns[0][i] | columns[1][i]) & differ;
    for (const std::size_t colour : {0, 1}) rows[colour][i] |= columns[colour][i] ^ swapped;
  }
}

/// Calls smear(step) with steps that add up to `length`, each at most one more than those before.
template <class Smear>
void by_doubling(int length, Smear smear) {
  for (int done = 0; done < length; done = 2 * done + 1) smear(std::min(done + 1, length - done));
}

/// The points of the western patch that are among `points`, or up to `width` to the west of one.
Word smeared_west(Points points, int width) {
  Word west = points[0];
  Word east = points[1];
  by_doubling(width, [&](int step) {
    west |= west >> step | east << (patch_side - step);
    east |= east >> step;
    west &= patch_points;
  });
  return west;
}

/// For each line of the patch at `index`, the points of `colour` on it or the `height` lines below.
Lines smeared_up(const ColouredShore& shore, Coordinates index, std::size_t colour, int height) {
  const auto marks_at = [&](int x, int y) -> const std::array<Word, 64>& {
    static constexpr std::array<Word, 64> none{};
    const MarkedPatch* patch = shore.patches.find({index[0] + x, index[1] + y});
    return patch != nullptr ? patch->marks[0][colour] : none;
  };
  Lines lines{};
  for (const int band : {0, 1}) {
    const std::array<Word, 64>& west = marks_at(0, band);
    const std::array<Word, 64>& east = marks_at(1, band);
    for (int i = 0; i < (band == 0 ? patch_side : height); ++i) {
      lines[band * patch_side + i] = side_by_side(west[i], east[i]);
    }
  }
  by_doubling(height, [&](int step) {
    for (int i = 0; i + step < patch_side + height; ++i) lines[i] |= lines[i + step];
  });
  return lines;
}

void search_patch(const ColouredShore& shore, Coordinates index, Positions& positions) {
  const Size footprint = positions.footprint();
  const Lines zeros = smeared_up(shore, index, 0, footprint.height);
  const Lines ones = smeared_up(shore, index, 1, footprint.height);
  for (int i = 0; i < patch_side; ++i) {
    const Points either = zeros[i] | ones[i];
    if ((either[0] | either[1]) == 0) continue;
    const int y = patch_side * index[1] + i;
    const int bottom = y + footprint.height;
    const Points past_rays = side_by_side(shore.past_rays(0, bottom, index[0]),
                                          shore.past_rays(0, bottom, index[0] + 1));
    const Points swapped = (zeros[i] ^ ones[i]) & past_rays;
    const Word touching_both = smeared_west(zeros[i] ^ swapped, footprint.width) &
                               smeared_west(ones[i] ^ swapped, footprint.width);
    for_each_bit(touching_both, [&](int bit) {
      const Cell cell{patch_side * index[0] + bit, y};
      if (positions.open().inside(cell) && positions.open().test(cell.x, y)) {
        positions.note_blocking(cell);
      }
    });
  }
}

}  // namespace

bool smear_shores(const Bitmap& free, Cell from, Cell to, Positions& positions, Monitor& monitor) {
  ColouredShore shore(free, from, to, monitor);
  std::vector<Coordinates> nearby;
  return shore.study_each(free, monitor, [&] {
    nearby.clear();
    for (const auto [x, y] : shore.visited) {
      merge_axes(shore, {x, y});
      for (int i = 0; i < 4; ++i)
        nearby.push_back({std::max(x - i % 2, 0), std::max(y - i / 2, 0)});
    }
    std::ranges::sort(nearby);
    nearby.erase(std::unique(nearby.begin(), nearby.end()), nearby.end());
    for (const Coordinates index : nearby) {
      search_patch(shore, index, positions);
      monitor.advance(1024);
    }
  });
}

}  // namespace labyrinth::detail
