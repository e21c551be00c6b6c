#include "route/weighted/window.hpp"

#include <numbers>
#include <optional>

#include "route/weighted/free_cells.hpp"

#define LABYRINTH_KERNEL "route/weighted/window.inl"
#include "simd/each_backend.hpp"

namespace labyrinth::detail {

template <class T>
Relaxed<T> relax_window(const Ground& ground, const Totals<T>& totals, const Bound<T>& bound,
                        Cell corner, Inflow inflow) {
  if constexpr (std::is_floating_point_v<T>) {
    if (ground.diagonal) {
      return LABYRINTH_DISPATCH(relax_diagonally)(ground, totals, bound, corner, inflow);
    }
  }
  return LABYRINTH_DISPATCH(relax_straight<T>)(ground, totals, bound, corner, inflow);
}

template Relaxed<std::int32_t> relax_window(const Ground&, const Totals<std::int32_t>&,
                                            const Bound<std::int32_t>&, Cell, Inflow);
template Relaxed<double> relax_window(const Ground&, const Totals<double>&, const Bound<double>&,
                                      Cell, Inflow);

}  // namespace labyrinth::detail
