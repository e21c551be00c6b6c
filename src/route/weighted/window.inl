// Loads a window, settles it in the narrowest numbers that will do, and stores it.

#include "route/weighted/short_window.inl"

template <class T, bool diagonal>
Relaxed<T> relax(const Ground& ground, const Totals<T>& totals, const Bound<T>& bound, Cell corner,
                 Inflow inflow) {
  const Extent extent = extent_of(*ground.free, corner);
  BothViews<T, diagonal> views;
  load_totals(totals, extent, views.rows.totals);
  if constexpr (std::is_integral_v<T>) {
    if (const auto base = base_for_shorts(ground, extent, views.rows.totals)) {
      return relax_in_shorts(views.rows.totals, *base, ground, totals, bound, extent, inflow);
    }
  }
  views.settle(ground, extent, inflow);
  store_totals<T>(views.rows.totals, extent, totals);
  return {keys_for<T, diagonal>(views.borders(), views.before, bound, corner), views.passes,
          views.free_cells};
}

template <class T>
Relaxed<T> relax_straight(const Ground& ground, const Totals<T>& totals, const Bound<T>& bound,
                          Cell corner, Inflow inflow) {
  return relax<T, false>(ground, totals, bound, corner, inflow);
}

inline Relaxed<double> relax_diagonally(const Ground& ground, const Totals<double>& totals,
                                        const Bound<double>& bound, Cell corner, Inflow inflow) {
  return relax<double, true>(ground, totals, bound, corner, inflow);
}
