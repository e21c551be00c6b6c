// A pass sweeps a sheet down and up, a whole row at a time. Passes take turns between the sheet
// and its transpose, until one changes nothing. Every total is then the least sum, rounded walk by
// walk, along any way to its cell, so it depends on neither the order of work nor the back end.

#include "route/weighted/prices.inl"

/// Lowers row y by the walks from `behind`, which then becomes that row. Gives the changed bits.
template <class T, bool diagonal>
[[gnu::always_inline]] inline auto advance(Row<T>& behind, Sheet<T>& totals, int y,
                                           Prices<T> prices) {
  Pack<simd::BitsOf<T>> changed{};
  Row<T> lowered;
#pragma GCC unroll 8
  for (int i = 0; i < packs_in_row<T>; ++i) {
    const Pack<T> before = totals[y][i];
    lowered[i] = lesser(behind[i] + pack_at(prices.straight, y, i), before);
    if constexpr (diagonal) {
      lowered[i] = lesser(lowered[i], lesser(behind.left(i) + pack_at(prices.from_left, y, i),
                                             behind.right(i) + pack_at(prices.from_right, y, i)));
    }
    changed |= differing_bits<T>(lowered[i], before);
    totals[y][i] = lowered[i];
  }
#pragma GCC unroll 8
  for (int i = 0; i < packs_in_row<T>; ++i) behind[i] = lowered[i];
  return changed;
}

/// True if it lowered any total. Each row waits for the last, so the two sweeps run side by side.
template <class T, bool diagonal>
bool pass(View<T, diagonal>& view) {
  const Prices<T> down = view.down;
  const Prices<T> up = view.up;
  Row<T> above;
  Row<T> below;
#pragma GCC unroll 8
  for (int i = 0; i < packs_in_row<T>; ++i) {
    above[i] = view.totals[0][i];
    below[i] = view.totals[last][i];
  }
  Pack<simd::BitsOf<T>> changed{};
#pragma GCC unroll 3
  for (int y = 1; y <= last; ++y) {
    changed |= advance<T, diagonal>(above, view.totals, y, down);
    changed |= advance<T, diagonal>(below, view.totals, last - y, up);
  }
  return simd::any_bit(changed);
}

/// The least total plus bound among the cells of a border that were lowered. `first` is its first
/// cell and `goal` the bound's, both with the border running along x.
template <class T>
[[gnu::always_inline]] inline T border_key(const Row<T>& now, const Row<T>& before,
                                           const Bound<T>& bound, Cell first, Rect goal) {
  Pack<T> least = all(unreached<T>);
  if (bound.longer == 0) {
    for (int i = 0; i < packs_in_row<T>; ++i) {
      least = now[i] < before[i] ? lesser(least, now[i]) : least;
    }
    return simd::least_lane(least);
  }
  const Pack<T> dy = all<T>(std::max({goal.first.y - first.y, first.y - goal.last.y, 0}));
  for (int i = 0; i < packs_in_row<T>; ++i) {
    const Pack<T> x = simd::lane_numbers<T>() + static_cast<T>(first.x + i * simd::pack_size<T>);
    const Pack<T> dx =
        greater(greater(all<T>(goal.first.x) - x, x - all<T>(goal.last.x)), all<T>(0));
    const Pack<T> key = now[i] + (bound.longer * greater(dx, dy) + bound.shorter * lesser(dx, dy));
    least = now[i] < before[i] ? lesser(least, key) : least;
  }
  return simd::least_lane(least);
}

template <class T>
struct Borders {
  Row<T> east;
  Row<T> west;
  Row<T> south;
  Row<T> north;
};

template <class T>
std::array<T, 8> keys_for(const Sheet<T>& rows, const Sheet<T>& columns, const Borders<T>& before,
                          const Bound<T>& bound, Cell corner) {
  const auto [x, y] = corner;
  const Rect goal = bound.goal;
  const Rect turned{{goal.first.y, goal.first.x}, {goal.last.y, goal.last.x}};
  const auto corner_key = [&](const Row<T>& old, int dx, int dy) {
    const T total = rows[dy].cell(dx);
    return total < old.cell(dx) ? total + bound.at({x + dx, y + dy}) : unreached<T>;
  };
  return {border_key(columns[last], before.east, bound, {y, x + last}, turned),
          border_key(columns[0], before.west, bound, {y, x}, turned),
          border_key(rows[last], before.south, bound, {x, y + last}, goal),
          border_key(rows[0], before.north, bound, {x, y}, goal),
          corner_key(before.south, last, last),
          corner_key(before.south, 0, last),
          corner_key(before.north, last, 0),
          corner_key(before.north, 0, 0)};
}

template <class T, bool diagonal>
Relaxed<T> relax(const Ground& ground, const Totals<T>& totals, const Bound<T>& bound, Cell corner,
                 bool sideways) {
  const Extent extent{corner, std::min(window_side, ground.free->width() - corner.x),
                      std::min(window_side, ground.free->height() - corner.y)};
  View<T, diagonal> rows;
  View<T, diagonal> columns;
  load_totals(totals, extent, rows.totals);
  const double leaving = ground.tariff.leaving();
  const int free_cells = leaving == 0   ? load_prices<Payer::entered>(ground, extent, rows, columns)
                         : leaving == 1 ? load_prices<Payer::left>(ground, extent, rows, columns)
                                        : load_prices<Payer::both>(ground, extent, rows, columns);
  transpose<T>(rows.totals, columns.totals);
  const Borders<T> before{columns.totals[last], columns.totals[0], rows.totals[last],
                          rows.totals[0]};

  View<T, diagonal>* view = sideways ? &columns : &rows;
  View<T, diagonal>* other = sideways ? &rows : &columns;
  int passes = 1;
  for (;; ++passes, std::swap(view, other)) {
    if (pass(*view)) {
      transpose<T>(view->totals, other->totals);
    } else if (passes > 1) {
      break;
    }
  }
  store_totals<T>(rows.totals, extent, totals);
  return {keys_for<T>(rows.totals, columns.totals, before, bound, corner), passes, free_cells};
}

template <class T>
Relaxed<T> relax_straight(const Ground& ground, const Totals<T>& totals, const Bound<T>& bound,
                          Cell corner, bool sideways) {
  return relax<T, false>(ground, totals, bound, corner, sideways);
}

inline Relaxed<double> relax_diagonally(const Ground& ground, const Totals<double>& totals,
                                        const Bound<double>& bound, Cell corner, bool sideways) {
  return relax<double, true>(ground, totals, bound, corner, sideways);
}
