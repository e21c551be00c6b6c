#include <algorithm>
#include <span>

#include "convert.hpp"

namespace labyrinth::python {
namespace {

/// Releasing the GIL costs more than reading fewer cells than this.
constexpr Py_ssize_t many_cells = 1 << 20;

/// The buffer protocol is several times quicker to open than DLPack, which tells on a small map.
class Buffer {
 public:
  explicit Buffer(nb::handle array)
      : open_(PyObject_GetBuffer(array.ptr(), &view_, PyBUF_C_CONTIGUOUS | PyBUF_FORMAT) == 0) {
    if (!open_) PyErr_Clear();
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() {
    if (open_) PyBuffer_Release(&view_);
  }

  [[nodiscard]] bool holds_rows_of_bytes() const {
    if (!open_ || view_.ndim != 2 || view_.len == 0) return false;
    const std::string_view format = view_.format;
    return (format == "?" || format == "B" || format == "b") &&
           std::max(view_.shape[0], view_.shape[1]) <= max_side;
  }
  [[nodiscard]] Py_ssize_t size() const { return view_.len; }
  [[nodiscard]] Grid grid() const {
    return {static_cast<int>(view_.shape[1]), static_cast<int>(view_.shape[0]),
            std::span(static_cast<const std::uint8_t*>(view_.buf), view_.len)};
  }

 private:
  Py_buffer view_{};
  bool open_;
};

std::optional<Map> read_bytes(nb::handle walls, std::int64_t max_cells) {
  const Buffer buffer(walls);
  if (!buffer.holds_rows_of_bytes() || buffer.size() > max_cells) return std::nullopt;
  if (buffer.size() < many_cells) return Map{buffer.grid()};
  return without_gil([&] { return Map{buffer.grid()}; });
}

/// From (format, wall, free, invert, layers, unknown, max_cells).
LoadOptions to_load_options(const nb::tuple& values) {
  const auto optional_text = [](nb::handle text) {
    return text.is_none() ? std::nullopt : std::optional(to_text(text));
  };
  LoadOptions options{
      .format = optional_text(values[0]).value_or(""),
      .wall = optional_text(values[1]),
      .free = optional_text(values[2]),
      .invert = nb::cast<bool>(values[3]),
      .unknown = to_choice(values[5], "unknown", "wall", "free") ? Unknown::free : Unknown::wall,
      .max_cells = to_whole(values[6], "max_cells", 1, std::int64_t{max_side} * max_side)};
  for (const nb::handle layer : nb::handle(values[4])) options.layers.push_back(to_text(layer));
  return options;
}

/// All of a map but its grid, as (format, markers, frame, warnings, files).
nb::tuple details(const Map& map) {
  nb::list markers;
  for (const auto& [name, class_name, area] : map.markers) {
    markers.append(nb::make_tuple(to_str(name), to_str(class_name), area.first, area.last));
  }
  nb::object frame = nb::none();
  if (map.frame) {
    const auto& [resolution, origin, yaw] = *map.frame;
    frame = nb::make_tuple(resolution, nb::make_tuple(origin.x, origin.y), yaw);
  }
  nb::list warnings;
  for (const std::string& warning : map.warnings) warnings.append(to_str(warning));
  nb::list files;
  for (const std::filesystem::path& file : map.files) files.append(to_str(file.string()));
  return nb::make_tuple(map.format, markers, frame, warnings, files);
}

Map with_details(const Map& bare, const nb::tuple& values) {
  Map map{bare.grid, to_text(values[0])};
  for (const nb::handle marker : nb::handle(values[1])) {
    map.markers.push_back({to_text(marker[0]),
                           to_text(marker[1]),
                           {nb::cast<Cell>(marker[2]), nb::cast<Cell>(marker[3])}});
  }
  if (const nb::handle frame = values[2]; !frame.is_none()) {
    const auto [x, y] = nb::cast<std::pair<double, double>>(frame[1]);
    map.frame = Frame{nb::cast<double>(frame[0]), {x, y}, nb::cast<double>(frame[2])};
  }
  for (const nb::handle warning : nb::handle(values[3])) map.warnings.push_back(to_text(warning));
  for (const nb::handle file : nb::handle(values[4])) map.files.emplace_back(to_text(file));
  return map;
}

/// A file's path is fixed now, so that a change of folder cannot hide that it was an input.
Map with_absolute_files(Map map) {
  for (std::filesystem::path& file : map.files) {
    if (!file.empty()) file = std::filesystem::absolute(file);
  }
  return map;
}

}  // namespace

void bind_maps(nb::module_& module) {
  nb::class_<Map>(module, "Map")
      .def_prop_ro("width", [](const Map& map) { return map.grid.width(); })
      .def_prop_ro("height", [](const Map& map) { return map.grid.height(); })
      .def_prop_ro("free_cells", [](const Map& map) { return map.grid.free_cells(); })
      .def_prop_ro("resolution",
                   [](const Map& map) {
                     return map.frame ? std::optional(map.frame->resolution) : std::nullopt;
                   })
      .def("is_free", [](const Map& map, Cell cell) { return map.grid.is_free(cell); })
      .def("walls", [](const Map& map) { return to_table(map.grid.walls()); })
      .def("details", details)
      .def("with_details", with_details)
      .def("start_source", [](const Map& map) { return to_str(default_from(map).source); })
      .def("goal_source", [](const Map& map) { return to_str(default_to(map).source); })
      .def("to_world", [](const Map& map, Cell cell) {
        const Point point = to_world(map, cell);
        return std::pair(point.x, point.y);
      });

  module.def("read_bytes", read_bytes);
  module.def("load", [](const nb::bytes& path, const nb::tuple& options) {
    return without_gil([file = to_text(path), how = to_load_options(options)] {
      return with_absolute_files(load(file, how));
    });
  });
  module.def("parse_map",
             [](const nb::bytes& content, const nb::bytes& name, const nb::tuple& options) {
               return without_gil([text = std::string_view(content.c_str(), content.size()),
                                   file = to_text(name), how = to_load_options(options)] {
                 return with_absolute_files(parse_map(text, file, how));
               });
             });
  module.attr("max_side") = max_side;
}

}  // namespace labyrinth::python
