#include "grid/tally.inl"

#if LABYRINTH_AVX2
inline bool any(Batch bits) { return _mm256_testz_si256(__m256i(bits), __m256i(bits)) == 0; }
#endif
inline bool any(Word bits) { return bits != 0; }

/// Spreads `bits`, which must be open, along their runs of open cells within the word.
template <class Bits>
inline Bits fill_runs(Bits bits, Bits open) {
  const Bits eastwards = ((open + bits) ^ open) & open;
#pragma GCC unroll 6
  for (int shift = 1; shift < 64; shift *= 2) {
    bits |= bits >> shift & open;
    open &= open >> shift;
  }
  return bits | eastwards;
}

/// Lets the reached cells that lie `back` words away, in the next row, into `cells`. They cross
/// from word to word in the row that they leave, so that no word waits for the one beside it.
template <class Bits>
inline bool pull(const Word* free, Word* cells, std::ptrdiff_t back) {
  const Word* before = cells + back;
  const Bits open = load<Bits>(free);
  const Bits known = load<Bits>(cells);
  const Bits crossing = load<Bits>(before - 1) >> 63 | load<Bits>(before + 1) << 63;
  const Bits fresh = (load<Bits>(before) | (crossing & load<Bits>(free + back))) & open & ~known;
  if (!any(fresh)) return false;
  const Bits filled = known | fill_runs(fresh, open);
  std::memcpy(cells, &filled, sizeof filled);
  return true;
}

/// Whether row `y` gains a cell from row `from`, its neighbour.
inline bool sweep_row(const Bitmap& free, Bitmap& reached, int from, int y) {
  constexpr int at_once = sizeof(Batch) / 8;
  const Word* open = free.row(y);
  Word* row = reached.row(y);
  const std::ptrdiff_t back = (from - y) * free.stride();
  const int words = free.words();
  bool gains = false;
  int i = 0;
  for (; i + at_once <= words; i += at_once) gains |= pull<Batch>(open + i, row + i, back);
  for (; i < words; ++i) gains |= pull<Word>(open + i, row + i, back);
  return gains;
}

/// Sweeps down and then up, each time until it meets an empty row beyond `rows`.
inline RowRange sweep_both_ways(const Bitmap& free, Bitmap& reached, RowRange rows,
                                Monitor& monitor) {
  for (int y = rows.top; y < free.height(); ++y) {
    if (!sweep_row(free, reached, y - 1, y) && y > rows.bottom) break;
    rows.bottom = std::max(rows.bottom, y);
    monitor.advance(free.words());
  }
  for (int y = rows.bottom - 1; y >= 0; --y) {
    if (!sweep_row(free, reached, y + 1, y) && y < rows.top) break;
    rows.top = std::min(rows.top, y);
    monitor.advance(free.words());
  }
  return rows;
}

/// The free cells beside a reached one, and not reached, of the words at `open` and `row`.
template <class Bits>
inline Bits beside(const Word* open, const Word* row, std::ptrdiff_t stride) {
  const Bits here = load<Bits>(row);
  const Bits sideways =
      here << 1 | load<Bits>(row - 1) >> 63 | here >> 1 | load<Bits>(row + 1) << 63;
  return (sideways | load<Bits>(row - stride) | load<Bits>(row + stride)) & load<Bits>(open) &
         ~here;
}

/// Moves `at` to the next word before `end` that has such cells, and returns them; 0 if none has.
/// Both count from the start of row 0. The guard words are never free, so all rows read as one.
inline Word find_beside(const Bitmap& free, const Bitmap& reached, std::ptrdiff_t& at,
                        std::ptrdiff_t end) {
  constexpr std::ptrdiff_t at_once = sizeof(Batch) / 8;
  const Word* const open = free.row(0);
  const Word* const row = reached.row(0);
  const std::ptrdiff_t stride = free.stride();
  std::ptrdiff_t i = at;
  while (i + at_once <= end && !any(beside<Batch>(open + i, row + i, stride))) i += at_once;
  for (at = i; at < end; ++at) {
    if (const Word cells = beside<Word>(open + at, row + at, stride); cells != 0) return cells;
  }
  return 0;
}
