using simd::any;
using simd::Batch;
using simd::load;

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
/// Adds the number of new cells to `gained`, and returns whether there are any.
template <class Bits>
inline bool pull(const Word* free, Word* cells, std::ptrdiff_t back, Bits& gained) {
  const Word* before = cells + back;
  const Bits open = load<Bits>(free);
  const Bits known = load<Bits>(cells);
  const Bits crossing = load<Bits>(before - 1) >> 63 | load<Bits>(before + 1) << 63;
  const Bits fresh = (load<Bits>(before) | (crossing & load<Bits>(free + back))) & open & ~known;
  if (!any(fresh)) return false;
  const Bits filled = known | fill_runs(fresh, open);
  std::memcpy(cells, &filled, sizeof filled);
  gained += simd::tally(filled & ~known);
  return true;
}

/// Sweeps down (`step` 1) or up (-1), from only the rows that have changed since they last were.
template <int step>
inline void sweep(const Bitmap& free, Bitmap& reached, Sweeping& state, Monitor& monitor) {
  constexpr int at_once = simd::batch_size;
  const int words = free.words();
  const std::ptrdiff_t back = -step * free.stride();
  const int last_row = step > 0 ? free.height() - 1 : 0;
  RowRange rows = state.rows;
  Due* const due = state.due.data();
  std::int64_t swept_rows = 0;
  Batch gained_in_batches{};
  Word gained = 0;
  for (int from = step > 0 ? rows.top : rows.bottom;
       from != last_row && from >= rows.top && from <= rows.bottom; from += step) {
    if (!std::exchange(step > 0 ? due[from].down : due[from].up, false)) continue;
    const int y = from + step;
    const Word* const open = free.row(y);
    Word* const row = reached.row(y);
    bool gains = false;
    int i = 0;
    for (; i + at_once <= words; i += at_once)
      gains |= pull(open + i, row + i, back, gained_in_batches);
    for (; i < words; ++i) gains |= pull(open + i, row + i, back, gained);
    ++swept_rows;
    monitor.advance(words);
    if (!gains) continue;
    due[y] = {true, true};
    rows = {std::min(rows.top, y), std::max(rows.bottom, y)};
  }
  state.rows = rows;
  state.words += swept_rows * words + (rows.bottom - rows.top) / 2;
  state.cells += static_cast<std::int64_t>(gained + simd::total(gained_in_batches));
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
  constexpr std::ptrdiff_t at_once = simd::batch_size;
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
