#if LABYRINTH_AVX2
using Words [[gnu::vector_size(32)]] = Word;
inline bool any(Words bits) { return _mm256_testz_si256(__m256i(bits), __m256i(bits)) == 0; }
#else
using Words = Word;
#endif
inline bool any(Word bits) { return bits != 0; }

/// `Bits` is one word, or a vector of them.
template <class Bits>
inline Bits load(const Word* words) {
  Bits bits;
  std::memcpy(&bits, words, sizeof bits);
  return bits;
}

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
  constexpr int at_once = sizeof(Words) / 8;
  const Word* open = free.row(y);
  Word* row = reached.row(y);
  const std::ptrdiff_t back = (from - y) * free.stride();
  const int words = free.words();
  bool gains = false;
  int i = 0;
  for (; i + at_once <= words; i += at_once) gains |= pull<Words>(open + i, row + i, back);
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

/// Writes the free cells of row `y` that are beside a reached one and not reached. False if none.
inline bool find_beside(const Bitmap& free, const Bitmap& reached, int y, Word* beside) {
  const Word* open = free.row(y);
  const Word* north = reached.row(y - 1);
  const Word* row = reached.row(y);
  const Word* south = reached.row(y + 1);
  const int words = free.words();
  Word any = 0;
  for (int i = 0; i < words; ++i) {
    const Word sideways = row[i] << 1 | row[i - 1] >> 63 | row[i] >> 1 | row[i + 1] << 63;
    beside[i] = (sideways | north[i] | south[i]) & open[i] & ~row[i];
    any |= beside[i];
  }
  return any != 0;
}
