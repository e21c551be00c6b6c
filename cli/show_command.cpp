#include "commands.hpp"
#include "labyrinth/regions.hpp"
#include "question.hpp"
#include "wording.hpp"

namespace labyrinth::cli {
namespace {

void write_marker(Writer& out, const Marker& marker) {
  write_json(out, Fields{{"name", marker.name},
                         {"class_name", marker.class_name},
                         {"first", marker.area.first},
                         {"last", marker.area.last}});
}

Value frame_value(const std::optional<Frame>& frame) {
  if (!frame) return {};
  return object_of(
      {{"resolution", frame->resolution}, {"origin", frame->origin}, {"yaw", frame->yaw}});
}

std::string frame_line(const Map& map) {
  if (!map.frame) return "";
  const Frame& frame = *map.frame;
  return concat(to_text(map.grid.width() * frame.resolution), "m by ",
                to_text(map.grid.height() * frame.resolution), "m at ", to_text(frame.resolution),
                "m a cell, with the bottom-left corner at ", to_text(frame.origin),
                frame.yaw == 0 ? "" : " and a yaw of " + to_text(frame.yaw), ".\n");
}

const std::string& label_of(const Marker& marker) {
  return marker.name.empty() ? marker.class_name : marker.name;
}

std::string describe_marker(const Marker& marker) {
  const auto& [name, class_name, area] = marker;
  return concat("Marker ", to_text(label_of(marker)),
                name.empty() || class_name.empty() ? "" : " (" + to_text(class_name) + ")", " at ",
                to_text(area.first), area.first == area.last ? "" : ":" + to_text(area.last));
}

Answer ask(const Subject& subject) {
  const Map& map = subject.map;
  const std::int64_t free_cells = map.grid.free_cells();
  const std::int64_t regions = count_regions(map.grid, subject.control);
  return {
      .fields = {{"width", map.grid.width()},
                 {"height", map.grid.height()},
                 {"free_cells", free_cells},
                 {"regions", regions},
                 {"markers", list_of(map.markers, write_marker)},
                 {"format", map.format},
                 {"frame", frame_value(map.frame)}},
      .summary = concat(to_text(map.grid.width()), " by ", to_text(map.grid.height()), " cells (",
                        map.format, "), ", to_text(free_cells), " of them free, in ",
                        counted(regions, "region"), ".\n", frame_line(map),
                        first_few(map.markers, "\n", describe_marker)),
      .draw =
          [&map](Picture& picture) {
            for (const Marker& marker : map.markers) picture.marker(label_of(marker), marker.area);
          },
  };
}

}  // namespace

Question show_question() {
  return {"show",
          {{"width"},
           {"height"},
           {"free_cells"},
           {"regions"},
           {"markers"},
           {"format", Key::Kind::word, format_names()}},
          ask};
}

Command show_command() {
  return with_map_options({
      .summary = "Show what was read from a map file",
      .description = "A region is a largest set of free cells that walking connects.",
      .examples = {{"See which cells became walls", "show level.tmx --layer trees --layer water"},
                   {"Turn a map into a picture", "show level.csv --free 0,7 --picture level.png"}},
      .exit_statuses = "0 answered; 2 bad input or usage.",
      .run = [](const Arguments& arguments) { return run_question(arguments, ask); },
  });
}

}  // namespace labyrinth::cli
