#include "route/slope/slope_prices.hpp"

#include "route/sheets/runs.hpp"

namespace labyrinth::detail {
namespace {

using Spot = Slope::Spot;

/// Calls visit(end, back, length) for each spot that stops a slide. The slides start up to `length`
/// cells away, and adding `back` leads towards them.
template <class Visit>
void for_each_stop(const Grid& grid, const Slope& slope, Edge edge, Monitor& monitor, Visit visit) {
  for (const bool across : {true, false}) {
    const Bitmap& lines = across ? free_rows(grid) : free_columns(grid);
    const Spot step = across ? 1 : slope.stride();
    for_each_run<3>(lines, [&](int line, int first, int last) {
      monitor.advance(1);
      const Spot spot = slope.spot_of(across ? Cell{first, line} : Cell{line, first});
      const int length = last - first;
      if (first > 0 || edge == Edge::wall) visit(spot, step, length);
      if (last < lines.width() - 1 || edge == Edge::wall)
        visit(spot + length * step, -step, length);
    });
  }
}

/// Calls visit(walls, spot, spot) once for each two cells that a jump joins.
template <class Visit>
void for_each_jump(const Grid& grid, const Slope& slope, int energy, Monitor& monitor,
                   Visit visit) {
  const Bitmap& free = free_rows(grid);
  for (int y = 0; y < free.height() && energy > 0; ++y) {
    monitor.advance(free.words());
    for (int word = 0; word < free.words(); ++word) {
      const Word* const here = free.row(y) + word;
      const Spot first = slope.spot_of({64 * word, y});
      const auto jump = [&](Spot step, auto free_ahead) {
        Word in_air = *here & ~free_ahead(1);
        for (int walls = 1; walls <= energy && in_air != 0; ++walls) {
          const Word landing = free_ahead(walls + 1);
          for_each_bit(in_air & landing, [&](Spot bit) {
            visit(walls, first + bit, first + bit + step * (walls + 1));
          });
          in_air &= ~landing;
        }
      };
      jump(1, [&](int steps) { return here[0] >> steps | here[1] << (64 - steps); });
      jump(slope.stride(),
           [&](int steps) { return y + steps < free.height() ? here[steps * free.stride()] : 0; });
    }
  }
}

void price_slides(const Grid& grid, const Slope& slope, Edge edge, Prices& prices,
                  Monitor& monitor) {
  int price = 0;
  for_each_stop(grid, slope, edge, monitor, [&](Spot end, Spot back, int length) {
    while (length - 1 > price) {
      const int saving = slope.height_at(end + length * back) - slope.height_at(end) - 1;
      price = std::max(price, saving);
      // The saving rises by at most 1 from cell to cell.
      length -= price + 1 - saving;
    }
  });
  Prospects* const prospects = prices.prospects.data();
  for_each_stop(grid, slope, edge, monitor, [=](Spot end, Spot back, int length) {
    for (; length > std::max(price + 1 - hopeless, 1); --length) {
      std::uint8_t& promise = prospects[end + length * back].slide;
      promise = static_cast<std::uint8_t>(
          std::max<int>(promise, hopeless - std::max(price + 1 - length, 0)));
    }
  });
  prices.slide = price;
}

/// False if a jump leads off the slope.
bool price_jumps(const Grid& grid, const Slope& slope, int energy, Prices& prices,
                 Monitor& monitor) {
  bool leaves_slope = false;
  for_each_jump(grid, slope, energy, monitor, [&](int walls, Spot one, Spot other) {
    leaves_slope |= (slope.rank_at(one) == 0) != (slope.rank_at(other) == 0);
    const int drop = slope.height_at(one) - slope.height_at(other);
    int& price = prices.jump[walls];
    // The price may yet rise, so this keeps more jumps than it needs to.
    if (price - (std::abs(drop) - 1) >= hopeless) return;
    price = std::max(price, std::abs(drop) - 1);
    if (price - (drop - 1) < hopeless) prices.prospects[one].jump = true;
    if (price - (-drop - 1) < hopeless) prices.prospects[other].jump = true;
  });
  for (int units = 1; units <= energy; ++units) {
    for (int walls = 1; walls <= units; ++walls) {
      prices.energy[units] =
          std::max(prices.energy[units], prices.energy[units - walls] + prices.jump[walls]);
    }
  }
  return !leaves_slope;
}

}  // namespace

std::optional<Prices> find_prices(const Grid& grid, const Slope& slope, const MoveOptions& options,
                                  Monitor& monitor) {
  Prices prices{.prospects = monitor.buffer<Prospects>(slope.spots())};
  if (!price_jumps(grid, slope, options.jump_energy, prices, monitor)) return std::nullopt;
  if (options.slides > 0) price_slides(grid, slope, options.edge, prices, monitor);
  return prices;
}

}  // namespace labyrinth::detail
