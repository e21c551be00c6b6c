#include "map/pricing.hpp"

#include <cmath>

#include "grid/costs/cost_data.hpp"
#include "labyrinth/error.hpp"
#include "map/cell_sets.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

/// Tiled makes a property text unless told otherwise, so "3" is as good as 3.
double number_in(const Property::Value& value, Cell at) {
  if (const auto* number = std::get_if<double>(&value)) return *number;
  const auto* text = std::get_if<std::string>(&value);
  if (const auto number = text != nullptr ? to_real(trim(*text)) : std::nullopt) return *number;
  throw Error(compose("at cell {},{} it is {}, which is not a number", at.x, at.y,
                      text != nullptr ? in_quotes(*text) : "true or false"));
}

void read_row(const Map& map, bool weighted, int y, std::span<double> row) {
  if (weighted) own_numbers(map, y, row);
  for (int x = 0; x < map.grid.width(); ++x) {
    if (!weighted) {
      row[x] = map.costs.at({x, y});
    } else if (!(row[x] >= 0 && std::isfinite(row[x])) && map.grid.is_free({x, y})) {
      // Its number made it a wall, but an edit has opened it.
      row[x] = 1;
    }
  }
}

}  // namespace

std::vector<Cells> named_cells(const LoadOptions& options) {
  std::vector<Cells> named = options.named;
  for (const CellCost& cost : options.costs) named.push_back(cost.cells);
  return named;
}

void set_costs(Map& map, const LoadOptions& options, Opener open) {
  const int width = map.grid.width();
  Buffer<double> costs(cell_count(map.grid));
  const auto row = [&](int y) { return costs.span().subspan(std::size_t{1} * y * width, width); };
  for (int y = 0; y < map.grid.height(); ++y) read_row(map, options.weighted, y, row(y));

  Selector selector(map, open, options.max_cells);
  for (const CellCost& given : options.costs) {
    if (given.cost) {
      for_each_member(selector.select(given.cells, "cost").cells,
                      [&](Cell cell) { row(cell.y)[cell.x] = *given.cost; });
      continue;
    }
    selector.each_own(given.cells, "cost", [&](Rect area, const Property::Value& value) {
      const double cost = number_in(value, area.first);
      for (int y = area.first.y; y <= area.last.y; ++y) {
        std::ranges::fill(row(y).subspan(area.first.x, area.last.x - area.first.x + 1), cost);
      }
    });
  }
  map.warnings.insert(map.warnings.end(), selector.warnings().begin(), selector.warnings().end());
  map.files.insert(map.files.end(), selector.files().begin(), selector.files().end());
  map.costs = Costs(width, map.grid.height(), std::span<const double>(costs.span()));
  map.grid = with_walls_of(map.costs, map.grid);
}

}  // namespace labyrinth::detail
