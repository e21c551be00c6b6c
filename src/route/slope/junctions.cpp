#include "route/slope/junctions.hpp"

#include "route/sheets/lanes.hpp"

namespace labyrinth::detail {
namespace {

void add_unlike_cells(const Bitmap& free, Bitmap& anchors, Monitor& monitor) {
  const int words = free.words();
  for (int y = 0; y < free.height(); ++y) {
    const Word* const row = free.row(y);
    Word* const unlike = anchors.row(y);
    for (int i = 0; i < words; ++i) {
      unlike[i] |=
          (row[i] ^ (row[i] << 1 | row[i - 1] >> 63)) | (row[i] ^ (row[i] >> 1 | row[i + 1] << 63));
    }
    monitor.advance(words);
  }
}

/// The free cells with an anchor in their column, at most `energy` walls away.
Bitmap upright_tracks(const Bitmap& free, Bitmap anchors, int energy, Monitor& monitor) {
  add_unlike_cells(free, anchors, monitor);
  Bitmap tracks(free.width(), free.height(), monitor);
  const int words = free.words();
  for (const bool downward : {true, false}) {
    // Row n holds the columns whose last anchor is at most n walls back.
    Bitmap within(free.width(), short_jump + 1, monitor);
    for (int line = 0; line < free.height(); ++line) {
      const int y = downward ? line : free.height() - 1 - line;
      const Word* const open = free.row(y);
      const Word* const anchored = anchors.row(y);
      for (int walls = energy; walls >= 0; --walls) {
        Word* const these = within.row(walls);
        const Word* const fewer = within.row(walls - 1);
        for (int i = 0; i < words; ++i) these[i] = anchored[i] | (these[i] & open[i]) | fewer[i];
      }
      Word* const found = tracks.row(y);
      const Word* const near = within.row(energy);
      for (int i = 0; i < words; ++i) found[i] |= near[i] & open[i];
      monitor.advance(words);
    }
  }
  return tracks;
}

}  // namespace

Bitmap find_junctions(const Grid& grid, const Place& from, const Place& to, int energy,
                      Monitor& monitor) {
  Bitmap ends = place_rows(grid, from, monitor);
  for_each_word(grid, to, [&](int y, int word, Word bits) { ends.row(y)[word] |= bits; });
  const Bitmap level = upright_tracks(free_columns(grid), ends.transposed(monitor), energy, monitor)
                           .transposed(monitor);
  Bitmap junctions = upright_tracks(free_rows(grid), std::move(ends), energy, monitor);
  for (int y = 0; y < grid.height(); ++y) {
    for (int i = 0; i < junctions.words(); ++i) junctions.row(y)[i] &= level.row(y)[i];
  }
  return junctions;
}

}  // namespace labyrinth::detail
