#include "query/questions/define.hpp"

namespace labyrinth::query {

Usage map_usage(Usage usage) {
  usage.operands = {{"MAP", Type::path, "", "A map file, or - for standard input"}};
  usage.groups.insert(usage.groups.end(), {"output", "reading", "map limit", "search limits"});
  usage.required.insert(usage.required.begin(), "MAP");
  return usage;
}

std::string cell_text(const Subject& subject, std::optional<Cell> cell) {
  return with_metres(to_value(cell), position_in_metres(subject, to_value(cell)));
}

std::string length_text(const Subject& subject, std::optional<double> length) {
  return with_metres(to_value(length), length_in_metres(subject, to_value(length)));
}

std::string cost_text(const Subject& subject, std::optional<double> cost) {
  return with_metres(to_value(cost), cost_in_metres(subject, to_value(cost)));
}

}  // namespace labyrinth::query
