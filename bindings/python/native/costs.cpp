#include "costs.hpp"

#include <optional>
#include <span>

#include "grid/costs/cost_data.hpp"

namespace labyrinth::python {
namespace {

template <class Number>
bool read_as(nb::handle array, Map& map) {
  nb::ndarray<const Number, nb::ndim<2>, nb::c_contig, nb::device::cpu> numbers;
  if (!nb::try_cast(array, numbers, false)) return false;
  without_gil([&] {
    map.costs =
        Costs(map.grid.width(), map.grid.height(), std::span(numbers.data(), numbers.size()));
    map.grid = detail::with_walls_of(map.costs, map.grid);
  });
  return true;
}

}  // namespace

bool is_cost_array(nb::handle cost) {
  static constinit Imported is_array("labyrinth._costs", "is_array");
  return nb::cast<bool>(is_array.get()(cost));
}

Map with_costs(const Map& map, nb::handle array) {
  static constinit Imported plain_costs("labyrinth._costs", "plain_costs");
  const nb::object plain =
      plain_costs.get()(array, nb::make_tuple(map.grid.height(), map.grid.width()));
  Map priced = map;
  if (read_as<float>(plain, priced) || read_as<double>(plain, priced) ||
      read_as<std::uint8_t>(plain, priced) || read_as<std::int32_t>(plain, priced)) {
    return priced;
  }
  throw nb::type_error("cost must be an array of numbers");
}

nb::object costs_of(const Map& map) {
  if (map.costs.empty()) return nb::none();
  std::vector<double> costs;
  costs.reserve(static_cast<std::size_t>(map.grid.width()) * map.grid.height());
  for (int y = 0; y < map.grid.height(); ++y) {
    for (int x = 0; x < map.grid.width(); ++x) costs.push_back(map.costs.at({x, y}));
  }
  return to_table<double>(std::move(costs), map.grid.height(), map.grid.width());
}

}  // namespace labyrinth::python
