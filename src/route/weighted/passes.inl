// A pass sweeps a sheet down and up, a whole row at a time. It is told which rows have totals that
// no sweep has yet walked from, a bit for each, and says which columns it may have lowered.

#include "route/weighted/prices.inl"

/// Lowers a row by the walks from `behind`, which then becomes that row. It is row y.
template <class T, bool diagonal>
[[gnu::always_inline]] inline void advance(Row<T>& behind, const Row<T>& row, int y,
                                           Prices<T> prices) {
  Row<T> lowered;
#pragma GCC unroll 8
  for (int i = 0; i < packs_in_row<T>; ++i) {
    lowered[i] = lesser(behind[i] + pack_at(prices.straight, y, i), row[i]);
    if constexpr (diagonal) {
      lowered[i] = lesser(lowered[i], lesser(behind.left(i) + pack_at(prices.from_left, y, i),
                                             behind.right(i) + pack_at(prices.from_right, y, i)));
    }
  }
  copy(lowered, behind);
}

/// Straight walks are so quick that it is best to sweep every row. Each row waits for the last, so
/// the two sweeps run side by side. A row is compared with what it was once both have passed it.
template <class T>
unsigned pass(View<T, false>& view, unsigned /*fresh_rows*/) {
  const Prices<T> down = view.down;
  const Prices<T> up = view.up;
  Row<T> above;
  Row<T> below;
  copy(view.totals[0], above);
  copy(view.totals[last], below);
  Pack<simd::BitsOf<T>> changed{};
  Sheet<T> swept_once;
  copy(above, swept_once[0]);
  copy(below, swept_once[last]);
#pragma GCC unroll 8
  for (int y = 1; y < window_side / 2; ++y) {
    advance<T, false>(above, view.totals[y], y, down);
    advance<T, false>(below, view.totals[last - y], last - y, up);
    copy(above, swept_once[y]);
    copy(below, swept_once[last - y]);
    simd::pin(changed);
  }
  const auto keep = [&](const Row<T>& row, int y) {
#pragma GCC unroll 8
    for (int i = 0; i < packs_in_row<T>; ++i) {
      changed |= differing_bits<T>(row[i], view.totals[y][i]);
      view.totals[y][i] = row[i];
    }
  };
#pragma GCC unroll 8
  for (int y = window_side / 2; y <= last; ++y) {
    advance<T, false>(above, swept_once[y], y, down);
    advance<T, false>(below, swept_once[last - y], last - y, up);
    keep(above, y);
    keep(below, last - y);
    simd::pin(changed);
  }
  return simd::any_bit(changed) ? every_line : 0;
}

/// Sweeps `dy` rows at a step from the first fresh row, for as long as a row is fresh or lowered.
template <int dy>
[[gnu::always_inline]] inline void sweep(Sheet<double>& totals, Prices<double> prices,
                                         unsigned fresh_rows, Row<std::int64_t>& changed) {
  constexpr int end = dy > 0 ? last : 0;
  fresh_rows &= ~(1U << end);
  if (fresh_rows == 0) return;
  const int top = std::countr_zero(fresh_rows);
  const int bottom = std::bit_width(fresh_rows) - 1;
  int y = dy > 0 ? top : bottom;
  Row<double> behind;
  copy(totals[y], behind);
  for (bool goes_on = true; goes_on && y != end;) {
    y += dy;
    advance<double, true>(behind, totals[y], y, prices);
    Pack<std::int64_t> in_row{};
#pragma GCC unroll 8
    for (int i = 0; i < packs_in_row<double>; ++i) {
      const Pack<std::int64_t> bits = differing_bits<double>(behind[i], totals[y][i]);
      totals[y][i] = behind[i];
      changed[i] |= bits;
      in_row |= bits;
    }
    goes_on = (dy > 0 ? y <= bottom : y >= top) || simd::any_bit(in_row);
  }
}

/// With diagonals a row takes long enough to be worth skipping. A cell lowered from above needs no
/// sweep up: the next pass makes its diagonal walks, and straight up there is a shorter way.
inline unsigned pass(View<double, true>& view, unsigned fresh_rows) {
  Row<std::int64_t> changed{};
  sweep<1>(view.totals, view.down, fresh_rows, changed);
  sweep<-1>(view.totals, view.up, fresh_rows, changed);
  Pack<std::int64_t> columns{};
#pragma GCC unroll 8
  for (int i = 0; i < packs_in_row<double>; ++i) {
    columns |= (changed[i] != 0) & column_bits<std::int64_t>(i);
  }
  return static_cast<unsigned>(simd::bits_of_all_lanes(columns));
}
