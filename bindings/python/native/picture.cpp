#include "labyrinth/picture.hpp"

#include "convert.hpp"
#include "query/questions/all.hpp"

namespace labyrinth::python {

void bind_picture(nb::module_& module) {
  nb::class_<Picture>(module, "Picture")
      .def("__init__",
           [](Picture* picture, const Map& map, const nb::str& title) {
             Picture drawn(map.grid);
             query::draw_markers(map, drawn.title(to_text(title)));
             new (picture) Picture(std::move(drawn));
           })
      .def("terminal",
           [](const Picture& picture, int columns, int rows, bool colour) {
             return without_gil([&] { return picture.terminal({columns, rows, colour}); });
           })
      .def("svg", [](const Picture& picture) { return without_gil([&] { return picture.svg(); }); })
      .def("png",
           [](const Picture& picture) {
             const std::string bytes = without_gil([&] { return picture.png(); });
             return nb::bytes(bytes.data(), bytes.size());
           })
      .def("save", [](const Picture& picture, const nb::bytes& path) {
        without_gil([&, file = to_text(path)] { picture.save(file); });
      });
}

}  // namespace labyrinth::python
