#include "labyrinth/regions.hpp"
#include "query/questions/all.hpp"
#include "query/questions/story.hpp"

namespace labyrinth::query {
namespace {

struct ListedMarker {
  std::string name;
  std::string class_name;
  Cell first;
  Cell last;
  Fields properties;
};

}  // namespace

template <>
constexpr std::string_view record_name<ListedMarker> = "Marker";
template <>
constexpr auto record<ListedMarker> = std::tuple(
    std::pair("name", &ListedMarker::name), std::pair("class_name", &ListedMarker::class_name),
    std::pair("first", &ListedMarker::first), std::pair("last", &ListedMarker::last),
    std::pair("properties", &ListedMarker::properties));

template <>
constexpr std::string_view record_name<Frame> = "Frame";
template <>
constexpr auto record<Frame> =
    std::tuple(std::pair("resolution", &Frame::resolution), std::pair("origin", &Frame::origin),
               std::pair("yaw", &Frame::yaw));

namespace {

struct Census {
  int width = 0;
  int height = 0;
  std::int64_t free_cells = 0;
  std::int64_t regions = 0;
};

Census solve_show(const Subject& subject) {
  const Grid& grid = subject.map.grid;
  return {grid.width(), grid.height(), grid.free_cells(), count_regions(grid, subject.control)};
}

Value markers_of(const Census& /*census*/, const Subject& subject) {
  const std::vector<Marker>& markers = subject.map.markers;
  return List{markers.size(), [&markers](std::size_t index) {
                const Marker& marker = markers[index];
                return to_value(ListedMarker{marker.name, marker.class_name, marker.area.first,
                                             marker.area.last, properties_of(marker)});
              }};
}

Value format_of(const Census& /*census*/, const Subject& subject) {
  return subject.map.format.empty() ? Value() : subject.map.format;
}

Value frame_of(const Census& /*census*/, const Subject& subject) {
  return to_value(subject.map.frame);
}

std::string frame_line(const Map& map) {
  if (!map.frame) return "";
  const auto& [resolution, origin, yaw] = *map.frame;
  return compose("{}m by {}m at {}m a cell, with the bottom-left corner at {}{}.\n",
                 to_text(map.grid.width() * resolution), to_text(map.grid.height() * resolution),
                 to_text(resolution), to_text(origin),
                 yaw == 0 ? "" : " and a yaw of " + to_text(yaw));
}

std::string describe_marker(const Marker& marker) {
  const bool has_both_names = !marker.name.empty() && !marker.class_name.empty();
  const Rect& area = marker.area;
  return compose("Marker {}{} at {}", to_text(label_of(marker)),
                 has_both_names ? " (" + to_text(marker.class_name) + ")" : "",
                 area.first == area.last ? to_text(area.first) : to_text(area));
}

std::string summarise_show(const Census& census, const Subject& subject) {
  const Map& map = subject.map;
  return compose("{} by {} cells ({}), {} of them free, in {}.\n{}{}", census.width, census.height,
                 map.format, census.free_cells, counted(census.regions, "region"), frame_line(map),
                 first_few(map.markers, "\n", describe_marker));
}

void draw_show(const Census& /*census*/, const Subject& subject, Picture& picture) {
  picture.terrain({.costs = subject.map.costs, .rules = {.fences = subject.map.fences}});
  draw_markers(subject.map, picture);
}

Usage show_usage() {
  return map_usage({
      .name = "show",
      .summary = "Show what was read from a map file",
      .description = "A region is a largest set of free cells that walking connects.",
      .examples = {{"See which cells became walls", "show level.tmx --layer trees --layer water"},
                   {"Turn a map into a picture", "show level.csv --free 0,7 --picture level.png"}},
      .exit_statuses = "0 answered; 2 bad input or usage.",
  });
}

}  // namespace

const Question& show_question() {
  const Members<Census> member;
  static const Question question{
      .usage = show_usage(),
      .find_ends = nullptr,
      .methods = methods(solve_show, summarise_show, draw_show),
      .keys =
          {{"width", member(&Census::width)},
           {"height", member(&Census::height)},
           {"free_cells", member(&Census::free_cells)},
           {"regions", member(&Census::regions)},
           {"markers", member.derived<std::vector<ListedMarker>>(markers_of)},
           {"format", member.derived<std::optional<std::string>>(format_of), {}, format_names()},
           {"frame", member.derived<std::optional<Frame>>(frame_of)}},
  };
  return question;
}

Fields properties_of(const Marker& marker) {
  Fields fields;
  for (const auto& [name, value] : marker.properties)
    fields.push_back(
        {name, tidy_costs(std::visit([](const auto& held) { return Value(held); }, value))});
  return fields;
}

void draw_markers(const Map& map, Picture& picture) {
  for (const Marker& marker : map.markers) picture.marker(label_of(marker), marker.area);
}

}  // namespace labyrinth::query
