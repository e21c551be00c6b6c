#include "labyrinth/picture.hpp"

#include "convert.hpp"

namespace labyrinth::python {
namespace {

/// A picture, with the map on which its places are named.
struct Sheet {
  Map map;
  Picture picture;
};

template <class Result>
void draw(Sheet& sheet, const Result& result) {
  sheet.picture.draw(result);
}

void draw_markers(Sheet& sheet) {
  for (const auto& [name, class_name, area] : sheet.map.markers) {
    sheet.picture.marker(name.empty() ? class_name : name, area);
  }
}

std::string terminal(const Sheet& sheet, nb::handle columns, nb::handle rows, bool colour) {
  const TerminalOptions options{static_cast<int>(to_whole(columns, "columns", 1)),
                                static_cast<int>(to_whole(rows, "rows", 1)), colour};
  return without_gil([&] { return sheet.picture.terminal(options); });
}

}  // namespace

void bind_picture(nb::module_& module) {
  const auto place = nb::arg().none();
  nb::class_<Sheet>(module, "Picture")
      .def("__init__",
           [](Sheet* sheet, const Map& map, const nb::str& title) {
             Picture picture(map.grid);
             picture.title(to_text(title));
             new (sheet) Sheet{map, std::move(picture)};
           })
      .def("ends",
           [](Sheet& sheet, const nb::tuple& ends) {
             sheet.picture.ends(to_start(sheet.map, ends[0]), to_goal(sheet.map, ends[1]));
           })
      .def(
          "no_build",
          [](Sheet& sheet, nb::handle area) { sheet.picture.no_build(to_place(sheet.map, area)); },
          place)
      .def("markers", draw_markers)
      .def("draw_route",
           [](Sheet& sheet, const RouteResult& result, const nb::tuple& moves) {
             sheet.picture.draw(result, to_moves(sheet.map, moves));
           })
      .def(
          "draw_walls",
          [](Sheet& sheet, const WallsResult& result, nb::handle entrance) {
            sheet.picture.draw(result, to_place(sheet.map, entrance));
          },
          nb::arg(), place)
      .def("draw", draw<DistanceResult>)
      .def("draw", draw<ClearanceResult>)
      .def("draw", draw<BlockResult>)
      .def("draw", draw<PlacementsResult>)
      .def("draw", draw<CutResult>)
      .def("terminal", terminal)
      .def("svg",
           [](const Sheet& sheet) { return without_gil([&] { return sheet.picture.svg(); }); })
      .def("png",
           [](const Sheet& sheet) {
             const std::string bytes = without_gil([&] { return sheet.picture.png(); });
             return nb::bytes(bytes.data(), bytes.size());
           })
      .def("save", [](const Sheet& sheet, const nb::bytes& path) {
        without_gil([&, file = to_text(path)] { sheet.picture.save(file); });
      });
}

}  // namespace labyrinth::python
