// Passes take turns between a sheet and its transpose, until one changes nothing. Every total is
// then the least sum, rounded walk by walk, along any way to its cell, so it depends on neither the
// order of work nor the back end.

#include "route/weighted/passes.inl"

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

template <class T, bool diagonal>
std::array<T, 8> keys_for(const Borders<T>& now, const Borders<T>& before, const Bound<T>& bound,
                          Cell corner) {
  const auto [x, y] = corner;
  const Rect goal = bound.goal;
  const Rect turned{{goal.first.y, goal.first.x}, {goal.last.y, goal.last.x}};
  const auto corner_key = [&](Row<T> Borders<T>::* side, Cell at) {
    const T total = (now.*side).cell(at.x - corner.x);
    const bool lowered = diagonal && total < (before.*side).cell(at.x - corner.x);
    return lowered ? total + bound.at(at) : unreached<T>;
  };
  return {border_key(now.east, before.east, bound, {y, x + last}, turned),
          border_key(now.west, before.west, bound, {y, x}, turned),
          border_key(now.south, before.south, bound, {x, y + last}, goal),
          border_key(now.north, before.north, bound, {x, y}, goal),
          corner_key(&Borders<T>::south, {x + last, y + last}),
          corner_key(&Borders<T>::south, {x, y + last}),
          corner_key(&Borders<T>::north, {x + last, y}),
          corner_key(&Borders<T>::north, {x, y})};
}

/// A window in both of its orientations.
template <class T, bool diagonal>
struct BothViews {
  View<T, diagonal> rows;
  View<T, diagonal> columns;
  Borders<T> before;
  int passes;
  int free_cells;

  [[nodiscard]] Borders<T> borders() const {
    return {columns.totals[last], columns.totals[0], rows.totals[last], rows.totals[0]};
  }

  /// From `rows.totals` alone, lowers those as far as they go, and fills in all the rest.
  void settle(const Ground& ground, Extent extent, Inflow inflow) {
    const double leaving = ground.tariff.leaving();
    free_cells = leaving == 0   ? load_prices<Payer::entered>(ground, extent, rows, columns)
                 : leaving == 1 ? load_prices<Payer::left>(ground, extent, rows, columns)
                                : load_prices<Payer::both>(ground, extent, rows, columns);
    transpose<T>(rows.totals, columns.totals);
    before = borders();
    View<T, diagonal>* view = inflow.sideways ? &columns : &rows;
    View<T, diagonal>* other = inflow.sideways ? &rows : &columns;
    unsigned fresh = inflow.sideways ? inflow.columns : inflow.rows;
    unsigned fresh_across = inflow.sideways ? inflow.rows : inflow.columns;
    for (passes = 0; fresh != 0 || fresh_across != 0; ++passes, std::swap(view, other)) {
      const unsigned lowered = pass(*view, fresh);
      if (lowered != 0) transpose<T>(view->totals, other->totals);
      fresh = lowered | std::exchange(fresh_across, 0);
    }
  }
};
