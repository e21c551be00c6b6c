#include "query/subject.hpp"

#include <algorithm>

#include "formats/load.hpp"

namespace labyrinth::query {
namespace {

End find_end(const Subject& subject, std::string_view option, DefaultEnd (*suggest)(const Map&)) {
  if (subject.arguments.has(option)) return {true, subject.place(option)};
  DefaultEnd end = suggest(subject.map);
  return {true, std::move(end.place), std::move(end.source)};
}

}  // namespace

LoadOptions load_options(const Arguments& arguments) {
  return {.format = arguments.text("format").value_or(""),
          .wall = arguments.text("wall"),
          .free = arguments.text("free"),
          .invert = arguments.has("invert"),
          .layers = arguments.texts("layer"),
          .unknown = arguments.text("unknown") == "free" ? Unknown::free : Unknown::wall,
          .max_cells = arguments.whole<std::int64_t>("max-cells")};
}

Control control_of(const Arguments& arguments, std::function<void(double)> progress) {
  return {arguments.whole("threads"), arguments.whole<std::uint64_t>("max-memory"),
          std::move(progress)};
}

Map read_map(const std::filesystem::path& path, const Arguments& arguments,
             std::optional<std::string_view> content) {
  const LoadOptions options = load_options(arguments);
  return content ? detail::parse_marked(*content, path, options)
                 : detail::load_marked(path, options);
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
    all.empty() ? all = place_of(map, value) : all.add(place_of(map, value));
  }
  return all;
}

std::optional<double> Subject::length(std::string_view option) const {
  const Value& value = arguments.value(option);
  const auto* text = value.get<std::string>();
  return text != nullptr ? parse_length(map, *text) : value.number();
}

MoveOptions Subject::move_options() const {
  return {.slides = arguments.whole("slides"),
          .jump_energy = arguments.whole("jump-energy"),
          .edge = arguments.text("edge") == "wall" ? Edge::wall : Edge::cliff,
          .diagonal = arguments.has("diagonal"),
          .agent = arguments.whole("agent"),
          .radius = length("radius"),
          .control = control};
}

BuildOptions Subject::build_options() const {
  return {.no_build = place("no-build"), .margin = arguments.whole("margin"), .control = control};
}

void find_start(Subject& subject) { subject.start = find_end(subject, "from", default_from); }

void find_both_ends(Subject& subject) {
  find_start(subject);
  subject.goal = find_end(subject, "to", default_to);
}

}  // namespace labyrinth::query
