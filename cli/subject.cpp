#include "subject.hpp"

#include <cmath>

#include "wording.hpp"

namespace labyrinth::cli {
namespace {

/// To the nanometre, which turns 0.30000000000000004 back into 0.3.
double tidy(double metres) { return std::round(metres * 1e9) / 1e9; }

End suggested(DefaultEnd end) { return {std::move(end.place), std::move(end.source)}; }

}  // namespace

Place Subject::place(const std::vector<std::string>& texts) const {
  Place all;
  for (const std::string& text : texts) all.add(parse_place(map, text));
  return all;
}

End Subject::from() const {
  return settings.from.empty() ? suggested(default_from(map)) : End{place(settings.from), {}};
}

End Subject::to() const {
  return settings.to.empty() ? suggested(default_to(map)) : End{place(settings.to), {}};
}

MoveOptions Subject::move_options() const {
  MoveOptions options = settings.moves;
  if (settings.radius) options.radius = parse_length(map, *settings.radius);
  options.control = control;
  return options;
}

BuildOptions Subject::build_options() const {
  return {.no_build = place(settings.no_build), .margin = settings.margin, .control = control};
}

Value Subject::metres(std::optional<Cell> cell) const {
  if (!cell || !map.frame) return {};
  const Point point = to_world(map, *cell);
  return Point{tidy(point.x), tidy(point.y)};
}

Value Subject::metres(std::optional<double> length) const {
  if (!length || !map.frame) return {};
  return tidy(*length * map.frame->resolution);
}

Value Subject::cost_in_metres(std::optional<double> cost) const {
  return settings.moves.slides > 0 || settings.moves.jump_energy > 0 ? Value() : metres(cost);
}

Value Subject::metres(const std::vector<Cell>& cells) const {
  return list_of(cells, [this](Writer& out, Cell cell) { write_json(out, metres(cell)); });
}

std::string with_metres(const Value& cells, const Value& metres) {
  if (std::holds_alternative<std::monostate>(metres.held)) return to_text(cells);
  const bool length = std::holds_alternative<double>(metres.held);
  return concat(to_text(cells), " (", to_text(metres), length ? "m)" : ")");
}

}  // namespace labyrinth::cli
