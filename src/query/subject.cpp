#include "query/subject.hpp"

#include <algorithm>
#include <cmath>

#include "error/mention.hpp"
#include "grid/places.hpp"
#include "map/form.hpp"
#include "map/maze/maze.hpp"
#include "map/places/default_ends.hpp"
#include "map/places/places.hpp"
#include "query/rules.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::query {
namespace {

double in_cells(const Subject& subject, std::string_view option, std::string_view length) try {
  return parse_length(subject.map, length);
} catch (const Error& error) {
  throw Error(error.code(), detail::compose("{}: {}", detail::mention(option), error.cause()));
}

/// Whoever gives ends in metres is apt to mean metres throughout.
void warn_of_bare_length(const Subject& subject, std::string_view option,
                         const std::string& cells) {
  const auto is_in_metres = [&](const Arguments::Given& given) {
    const auto* text = given.value.get<std::string>();
    return given.option->type == Type::place && text != nullptr && detail::has(*text, 'm') &&
           detail::coordinates(subject.map, *text);
  };
  if (!subject.map.frame || std::ranges::none_of(subject.arguments.given(), is_in_metres)) return;
  subject.warn(detail::compose(
      "{} is in cells, of {}m each, though the ends are in metres; for metres give {}",
      detail::mention(option, cells), subject.map.frame->resolution,
      detail::mention(option, cells + "m")));
}

/// The solvers refuse a cell in a wall too, but know nothing of metres.
void refuse_wall_in_metres(const Map& map, std::string_view option, const Place& place) {
  const auto describe = [&](Cell cell) {
    return detail::compose("{} ({})", to_text(cell), to_text(to_world(map, cell)));
  };
  const detail::Bitmap& free = detail::free_rows(map.grid);
  for (const Cell cell : detail::Access::cells(place)) {
    if (!free.inside(cell) || map.grid.is_free(cell)) continue;
    const std::optional<Cell> nearest = detail::nearest_member(free, cell);
    if (!nearest) return;
    throw Error(detail::compose("{} {} is in a wall; the nearest free cell is {}",
                                detail::mention(option), describe(cell), describe(*nearest)));
  }
}

End find_end(const Subject& subject, std::string_view option, DefaultEnd (*suggest)(const Map&)) {
  if (subject.arguments.has(option)) return {true, subject.place(option)};
  DefaultEnd end = suggest(subject.map);
  if (subject.map.markers.size() > 1 && !end.source.starts_with("marker")) {
    const auto doubt =
        detail::doubt_about_default(subject.map, option, end, load_options(subject.arguments));
    if (doubt) subject.warn(*doubt);
  }
  return {true, std::move(end.place), std::move(end.source), end.inside};
}

}  // namespace

Control control_of(const Arguments& arguments, std::function<void(double)> progress) {
  return {arguments.whole("threads"), arguments.whole<std::uint64_t>("max-memory"),
          std::move(progress)};
}

Place place_of(const Map& map, const Value& place) {
  if (const auto* cell = place.get<Cell>()) return *cell;
  if (const auto* rect = place.get<Rect>()) return *rect;
  if (const auto* mask = place.get<Mask>()) return *mask;
  if (const auto* text = place.get<std::string>()) return parse_place(map, *text);
  const std::optional<List> parts = place.list();
  if (!parts) throw usage_error(to_text(place) + " is not a place");
  Place all;
  for (std::size_t i = 0; i < parts->size; ++i) all.add(place_of(map, parts->item(i)));
  return all;
}

void Subject::warn(const std::string& warning) const {
  if (!on_warning || std::ranges::count(warned, warning) != 0) return;
  warned.push_back(warning);
  on_warning(warning);
}

Place Subject::place(std::string_view option) const {
  Place all;
  for (const auto& [given, value] : arguments.given()) {
    if (given->name != option) continue;
    Place part = place_of(map, value);
    if (map.frame) refuse_wall_in_metres(map, option, part);
    all.empty() ? all = std::move(part) : all.add(part);
  }
  return all;
}

std::optional<double> Subject::length(std::string_view option) const {
  const Value& value = arguments.value(option);
  const auto* text = value.get<std::string>();
  const std::optional<double> cells =
      text != nullptr ? in_cells(*this, option, *text) : value.number();
  if (cells > 0 && (text == nullptr || !detail::has(*text, 'm')))
    warn_of_bare_length(*this, option, detail::compose("{}", *cells));
  return cells;
}

int Subject::whole_length(std::string_view option) const {
  return static_cast<int>(
      std::min<double>(length(option).value_or(0), std::numeric_limits<int>::max()));
}

std::optional<Size> Subject::size(std::string_view option) const {
  const std::optional<std::string> text = arguments.text(option);
  if (!text) {
    const std::optional<Size> size = arguments.size(option);
    if (arguments.has(option))
      warn_of_bare_length(*this, option,
                          size->width == size->height
                              ? detail::compose("{}", size->width)
                              : detail::compose("{}x{}", size->width, size->height));
    return size;
  }
  const auto side = [&](const std::string& metres) {
    const double cells =
        std::ceil(in_cells(*this, option, detail::has(metres, 'm') ? metres : metres + "m"));
    if (cells >= 1 && cells <= max_side) return static_cast<int>(cells);
    throw usage_error(detail::compose("{} must come to between 1 and {} cells a side",
                                      detail::mention(option, detail::as_typed(*text)), max_side));
  };
  const std::size_t cross = text->find_first_of("xX");
  return Size{side(text->substr(0, cross)), side(text->substr(cross + 1))};
}

MoveOptions Subject::move_options() const {
  const std::string_view corners = arguments.word("corners");
  const bool mean = arguments.word("cost-rule") == "mean";
  if (corners != "avoid" && !arguments.has("diagonal") && !arguments.has("scenarios")) {
    warn(detail::compose("{} was ignored, since it needs {}", detail::mention("corners"),
                         detail::mention("diagonal")));
  }
  if (mean && map.costs.empty() && !arguments.has("keep-away")) {
    warn(detail::compose("{} was ignored, since every cell costs 1; see {} and {}",
                         detail::mention("cost-rule"), detail::mention("weighted"),
                         detail::mention("cost")));
  }
  const Size agent = *size("agent");
  return {.slides = arguments.whole("slides"),
          .jump_energy = arguments.whole("jump-energy"),
          .edge = arguments.word("edge") == "wall" ? Edge::wall : Edge::cliff,
          .diagonal = arguments.has("diagonal"),
          .agent = agent.width,
          .radius = length("radius"),
          .control = control,
          .costs = map.costs,
          .cost_rule = mean ? CostRule::mean : CostRule::enter,
          .corners = corners == "cut"       ? Corners::cut
                     : corners == "squeeze" ? Corners::squeeze
                                            : Corners::avoid,
          .agent_height = agent.height,
          .keep_away = length("keep-away").value_or(0),
          .smooth = arguments.has("smooth"),
          .rules = rules_of(*this)};
}

BuildOptions Subject::build_options() const {
  return {.no_build = place("no-build"), .margin = whole_length("margin"), .control = control};
}

void find_start(Subject& subject) { subject.start = find_end(subject, "from", default_from); }

void find_both_ends(Subject& subject) {
  find_start(subject);
  subject.goal = find_end(subject, "to", default_to);
}

Subject kept_inside(Subject&& subject) {
  if (!subject.start.inside && !subject.goal.inside) return std::move(subject);
  const auto closed = std::make_shared<Map>(subject.map);
  detail::close_outside(*closed);
  // An end that was given in the margin is meant to be reached there.
  for (const End* end : {&subject.start, &subject.goal}) {
    if (end->source || end->place.empty()) continue;
    detail::check_place(subject.map.grid, end->place, end == &subject.start ? "start" : "goal");
    bool is_open = false;
    detail::for_each_word(closed->grid, end->place,
                          [&](int, int, detail::Word) { is_open = true; });
    if (!is_open) return std::move(subject);
  }
  return {*closed,
          std::move(subject.arguments),
          std::move(subject.control),
          std::move(subject.on_warning),
          std::move(subject.start),
          std::move(subject.goal),
          std::move(subject.warned),
          closed};
}

}  // namespace labyrinth::query
