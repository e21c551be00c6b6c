// What each walk within a window costs, in both of its orientations.

#include "route/weighted/loading.inl"

/// The prices of the walks from one row to the next: each points to a number for each cell that
/// they enter, row by row.
template <class T>
struct Prices {
  const T* straight;
  const T* from_left;
  const T* from_right;
};

/// A window in one of its two orientations.
template <class T, bool diagonal>
struct View {
  Sheet<T> totals;
  /// Each cell's share of a walk that enters it, and of one that leaves it.
  Sheet<T> entering;
  Sheet<T> leaving;
  Prices<T> down;
  Prices<T> up;
  /// For the prices that are not just `entering`.
  Sheet<T> spare[diagonal ? 6 : 2];
};

template <class T>
const T* numbers_of(const Sheet<T>& sheet) {
  return reinterpret_cast<const T*>(sheet);
}

template <class T>
Pack<T> pack_at(const T* numbers, int y, int i) {
  Pack<T> pack;
  std::memcpy(&pack, numbers + y * window_side + i * simd::pack_size<T>, sizeof pack);
  return pack;
}

/// Whose cost a walk pays, in the direction of the search.
enum class Payer { entered, left, both };

/// Prices the diagonal walks that go `dy` rows down, from the left and from the right.
template <Payer payer, Corners corners>
void price_diagonals(const View<double, true>& view, int dy, Sheet<double>* prices) {
  const auto priced = [](Pack<double> straight, Pack<double> side, Pack<double> other_side) {
    const Pack<double> price = straight * std::numbers::sqrt2;
    if constexpr (corners == Corners::squeeze) return price;
    const Pack<double> worst =
        corners == Corners::avoid ? greater(side, other_side) : lesser(side, other_side);
    return worst == unreached<double> ? worst : price;
  };
  const Sheet<double>& leaving = payer == Payer::both ? view.entering : view.leaving;
  for (int y = dy > 0 ? 1 : 0, end = y + last; y < end; ++y) {
    const Row<double>& entering = view.entering[y];
#pragma GCC unroll 8
    for (int i = 0; i < packs_in_row<double>; ++i) {
      Pack<double> from_left = entering[i];
      Pack<double> from_right = entering[i];
      if constexpr (payer != Payer::entered) {
        from_left += leaving[y - dy].left(i);
        from_right += leaving[y - dy].right(i);
      }
      from_left = priced(from_left, view.entering[y - dy][i], entering.left(i));
      from_right = priced(from_right, view.entering[y - dy][i], entering.right(i));
      prices[0][y][i] = from_left;
      prices[1][y][i] = from_right;
    }
  }
}

/// Prices the walks that go `dy` rows down, in up to three `spare` sheets.
template <Payer payer, class T, bool diagonal>
Prices<T> price(const View<T, diagonal>& view, int dy, Corners corners, Sheet<T>* spare) {
  Prices<T> prices{numbers_of<T>(view.entering), nullptr, nullptr};
  if constexpr (payer != Payer::entered) {
    const Sheet<T>& leaving = payer == Payer::both ? view.entering : view.leaving;
    prices.straight = numbers_of<T>(spare[0]);
    for (int y = dy > 0 ? 1 : 0, end = y + last; y < end; ++y) {
      for (int i = 0; i < packs_in_row<T>; ++i) {
        spare[0][y][i] = lesser(leaving[y - dy][i] + view.entering[y][i], all(unreached<T>));
      }
    }
  }
  if constexpr (diagonal) {
    prices.from_left = numbers_of<T>(spare[1]);
    prices.from_right = numbers_of<T>(spare[2]);
    if (corners == Corners::avoid) price_diagonals<payer, Corners::avoid>(view, dy, spare + 1);
    if (corners == Corners::cut) price_diagonals<payer, Corners::cut>(view, dy, spare + 1);
    if (corners == Corners::squeeze) price_diagonals<payer, Corners::squeeze>(view, dy, spare + 1);
  }
  return prices;
}

template <Payer payer, class T, bool diagonal>
void set_prices(View<T, diagonal>& view, Corners corners) {
  if constexpr (diagonal && payer == Payer::entered) {
    if (corners == Corners::squeeze) {
      // All four diagonals into a cell cost the same.
      for (int y = 0; y < window_side; ++y) {
        for (int i = 0; i < packs_in_row<T>; ++i) {
          view.spare[0][y][i] = view.entering[y][i] * std::numbers::sqrt2;
        }
      }
      const T* const diagonals = numbers_of<T>(view.spare[0]);
      view.down = view.up = {numbers_of<T>(view.entering), diagonals, diagonals};
      return;
    }
  }
  view.down = price<payer>(view, 1, corners, view.spare);
  if constexpr (payer != Payer::both) {
    view.up = price<payer>(view, -1, corners, view.spare + (diagonal ? 3 : 1));
  } else {
    // A walk up costs what the same walk down does, which enters the cell that it leaves.
    view.up.straight = view.down.straight + window_side;
    if constexpr (diagonal) {
      view.up.from_left = view.down.from_right + window_side - 1;
      view.up.from_right = view.down.from_left + window_side + 1;
      // Each reads one number past those, for a walk from outside the window.
      view.spare[2][0][packs_in_row<T> - 1] = view.spare[1][window_side][0] = all(unreached<T>);
    }
  }
}

/// Fills in all of both views but their totals, and counts the free cells.
template <Payer payer, class T, bool diagonal>
int load_prices(const Ground& ground, Extent extent, View<T, diagonal>& rows,
                View<T, diagonal>& columns) {
  load_costs<T>(ground, extent, rows.entering);
  if constexpr (payer == Payer::left) {
    std::memcpy(rows.leaving, rows.entering, window_side * sizeof(Row<T>));
    std::memset(rows.entering, 0, sizeof rows.entering);
    transpose<T>(rows.leaving, columns.leaving);
  } else if constexpr (payer == Payer::both && std::is_floating_point_v<T>) {
    for (int y = 0; y < window_side; ++y) {
      for (Pack<T>& pack : rows.entering[y].packs) pack *= 0.5;
    }
  }
  int free_cells = window_side * window_side;
  if constexpr (sizeof(T) > 2) {
    if (!extent.open) free_cells = close_walls<T>({*ground.free, extent.corner}, rows.entering);
  }
  transpose<T>(rows.entering, columns.entering);
  const Corners corners = extent.open ? Corners::squeeze : ground.corners;
  set_prices<payer>(rows, corners);
  set_prices<payer>(columns, corners);
  return free_cells;
}
