// labyrinth._core: the library, with no conveniences. The package beside it supplies those.

#include <exception>

#include "convert.hpp"

namespace labyrinth::python {
namespace {

void raise_in_python(const Error& error) {
  const auto& [file, line, column] = error.location();
  const char* kind = error.kind() == Error::Kind::io      ? "io"
                     : error.kind() == Error::Kind::limit ? "limit"
                                                          : "input";
  const nb::object raised =
      nb::module_::import_("labyrinth._errors")
          .attr("from_native")(kind, to_str(error.what()), to_str(error.cause()), to_str(file),
                               line, column);
  PyErr_SetObject(raised.type().ptr(), raised.ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    raise_in_python(error);
  }
}

}  // namespace
}  // namespace labyrinth::python

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param): in nanobind's macro.
  using namespace labyrinth::python;
  nb::register_exception_translator(translate);
  // Objects that a daemon thread holds at exit are no leak that a user could mend.
  nb::set_leak_warnings(false);
  module.def("version", labyrinth::version);
  module.def("simd_backend", labyrinth::simd_backend);
  bind_maps(module);
  bind_answers(module);
  bind_questions(module);
  bind_picture(module);
}
