#include <algorithm>
#include <span>

#include "costs.hpp"
#include "keywords.hpp"
#include "map/archive.hpp"
#include "query/questions/all.hpp"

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

Cell cell_of(nb::handle cell) {
  const auto [x, y] = nb::cast<std::pair<int, int>>(cell);
  return {x, y};
}

/// All of a map but its grid.
nb::dict details(const Map& map) {
  nb::list markers;
  for (const Marker& marker : map.markers) {
    markers.append(nb::make_tuple(to_str(marker.name), to_str(marker.class_name),
                                  to_python(marker.area.first), to_python(marker.area.last)));
  }
  nb::list warnings;
  for (const std::string& warning : map.warnings) warnings.append(in_python_terms(warning));
  nb::list files;
  for (const std::filesystem::path& file : map.files) files.append(to_str(file.string()));
  nb::dict all;
  all["format"] = map.format;
  all["markers"] = markers;
  all["frame"] = map.frame
                     ? nb::object(nb::make_tuple(map.frame->resolution,
                                                 to_python(map.frame->origin), map.frame->yaw))
                     : nb::none();
  all["warnings"] = warnings;
  all["files"] = files;
  return all;
}

Map with_details(const Map& bare, const nb::dict& all) {
  Map map{bare.grid, to_text(all["format"])};
  for (const nb::handle marker : nb::handle(all["markers"])) {
    map.markers.push_back(
        {to_text(marker[0]), to_text(marker[1]), {cell_of(marker[2]), cell_of(marker[3])}});
  }
  if (const nb::object frame = all["frame"]; !frame.is_none()) {
    const auto [x, y] = nb::cast<std::pair<double, double>>(frame[1]);
    map.frame = Frame{nb::cast<double>(frame[0]), {x, y}, nb::cast<double>(frame[2])};
  }
  for (const nb::handle warning : nb::handle(all["warnings"]))
    map.warnings.push_back(to_text(warning));
  for (const nb::handle file : nb::handle(all["files"])) map.files.emplace_back(to_text(file));
  if (nb::bytes archive; all.contains("archive") && nb::try_cast(all["archive"], archive))
    detail::restore(map, {archive.c_str(), archive.size()});
  return map;
}

/// For each marker.
nb::list properties(const Map& map) {
  nb::list all;
  for (const Marker& marker : map.markers) all.append(to_python(query::properties_of(marker)));
  return all;
}

nb::bytes archive(const Map& map) {
  const std::string bytes = detail::archive_of(map);
  return nb::bytes(bytes.data(), bytes.size());
}

Map load_map(const nb::bytes& path, const std::optional<nb::bytes>& content,
             const nb::dict& keywords) {
  const query::Arguments arguments = to_arguments(query::load_usage(), keywords);
  if (!content) return read_and_warn(to_text(path), arguments);
  return read_and_warn(to_text(path), arguments,
                       std::string_view(content->c_str(), content->size()));
}

}  // namespace

void bind_maps(nb::module_& module) {
  nb::class_<Map>(module, "Map")
      .def_prop_ro("width", [](const Map& map) { return map.grid.width(); })
      .def_prop_ro("height", [](const Map& map) { return map.grid.height(); })
      .def_prop_ro("free_cells", [](const Map& map) { return map.grid.free_cells(); })
      .def("is_free", [](const Map& map, int x, int y) { return map.grid.is_free({x, y}); })
      .def("walls", [](const Map& map) { return to_python(map.grid.walls()); })
      .def_prop_ro("level", [](const Map& map) { return to_str(map.level); })
      .def("properties", properties)
      .def("archive", archive)
      .def("details", details)
      .def("with_details", with_details)
      .def("costs", costs_of)
      .def("with_costs", with_costs)
      .def("to_cell",
           [](const Map& map, double x, double y) { return to_python(to_cell(map, {x, y})); })
      .def("to_world",
           [](const Map& map, int x, int y) { return to_python(to_world(map, {x, y})); });

  module.def("read_bytes", read_bytes);
  module.def("load", load_map, nb::arg(), nb::arg().none(), nb::arg());
  module.attr("max_side") = max_side;
}

}  // namespace labyrinth::python
