// With no walls and small costs, every total in a window ends up near the least. Counted from that,
// they fit in 16 bits, and a pass takes half as many instructions.

#include "route/weighted/settle.inl"

using Short = std::uint16_t;
using Whole = std::int32_t;

/// The least total, if the others are sure to come within a Short of it.
inline std::optional<Whole> base_for_shorts(const Ground& ground, Extent extent,
                                            const Sheet<Whole>& totals) {
  const double dearest_walk = ground.tariff.dearest() * units_in_one<Whole>(ground.tariff);
  if (!extent.open || 2 * last * dearest_walk >= unreached<Short>) return std::nullopt;
  Pack<Whole> least = all(unreached<Whole>);
#pragma GCC unroll 16
  for (int y = 0; y < window_side; ++y) {
    for (const Pack<Whole> pack : totals[y].packs) least = lesser(least, pack);
  }
  const Whole base = simd::least_lane(least);
  return base <= most_narrow_total ? std::optional(base) : std::nullopt;
}

[[gnu::always_inline]] inline Row<Whole> widened(const Row<Short>& shorts, Whole base) {
  Row<Whole> row;
  for (int i = 0; i < packs_in_row<Whole>; ++i) {
    row[i] = base + simd::load_as<Whole>(reinterpret_cast<const Short*>(&shorts) +
                                         i * simd::pack_size<Whole>);
  }
  return row;
}

[[gnu::always_inline]] inline Borders<Whole> widened(const Borders<Short>& shorts, Whole base) {
  return {widened(shorts.east, base), widened(shorts.west, base), widened(shorts.south, base),
          widened(shorts.north, base)};
}

inline Relaxed<Whole> relax_in_shorts(const Sheet<Whole>& loaded, Whole base, const Ground& ground,
                                      Totals<Whole> totals, const Bound<Whole>& bound,
                                      Extent extent, Inflow inflow) {
  BothViews<Short, false> views;
#pragma GCC unroll 16
  for (int y = 0; y < window_side; ++y) {
    for (int i = 0; i < packs_in_row<Short>; ++i) {
      views.rows.totals[y][i] =
          simd::as_shorts(loaded[y][2 * i] - base, loaded[y][2 * i + 1] - base);
    }
  }
  views.settle(ground, extent, inflow);
#pragma GCC unroll 16
  for (int y = 0; y < window_side; ++y) {
    store_row(widened(views.rows.totals[y], base), totals.address(extent.row(y)));
  }
  return {keys_for<Whole, false>(widened(views.borders(), base), widened(views.before, base), bound,
                                 extent.corner),
          views.passes, views.free_cells};
}
