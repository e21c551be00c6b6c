#include "query/metres.hpp"

#include <cmath>

#include "text/compose.hpp"

namespace labyrinth::query {
namespace {

/// To the nanometre, which turns 0.30000000000000004 back into 0.3.
double tidy(double metres) { return std::round(metres * 1e9) / 1e9; }

Point point_of(const Map& map, Cell cell) {
  const Point point = to_world(map, cell);
  return {tidy(point.x), tidy(point.y)};
}

}  // namespace

Value position_in_metres(const Subject& subject, const Value& cells) {
  const Map& map = subject.map;
  if (cells.is_null() || !map.frame) return {};
  if (const auto* cell = cells.get<Cell>()) return point_of(map, *cell);
  if (const auto* moves = cells.get<Moves>()) {
    return List{moves->size(), [&map, all = *moves](auto i) { return point_of(map, all[i].to); }};
  }
  const Cells all = cells.as<Cells>();
  return List{all.size(), [&map, all](auto i) { return point_of(map, all[i]); }};
}

Value length_in_metres(const Subject& subject, const Value& cells) {
  if (cells.is_null() || !subject.map.frame) return {};
  return tidy(*cells.number() * subject.map.frame->resolution);
}

Value cost_in_metres(const Subject& subject, const Value& cost) {
  if (!subject.map.costs.empty()) return {};
  const Arguments& arguments = subject.arguments;
  const bool only_walks = arguments.whole("slides") == 0 && arguments.whole("jump-energy") == 0 &&
                          !arguments.has("keep-away") && !arguments.has("ice") &&
                          !arguments.has("link");
  return only_walks ? length_in_metres(subject, cost) : Value();
}

std::string with_metres(const Value& cells, const Value& metres) {
  if (metres.is_null()) return to_text(cells);
  return detail::compose("{} ({}{})", to_text(cells), to_text(metres), metres.number() ? "m" : "");
}

}  // namespace labyrinth::query
