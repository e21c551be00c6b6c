// labyrinth._core: the query layer, with no conveniences. The package beside it supplies those.

#include <array>
#include <exception>

#include "error/mention.hpp"
#include "keywords.hpp"
#include "labyrinth/version.hpp"

namespace labyrinth::python {
namespace {

const char* name(Error::Code code) {
  constexpr std::array names{"bad_input",     "bad_option",   "past_limit",
                             "out_of_memory", "missing_file", "io_failure"};
  return names.at(static_cast<std::size_t>(code));
}

void raise_in_python(const Error& error) {
  const auto& [file, line, column] = error.location();
  const nb::object raised =
      nb::module_::import_("labyrinth._errors")
          .attr("from_native")(name(error.code()),
                               in_python_terms(detail::Wording::marked_message(error)),
                               in_python_terms(detail::Wording::marked_cause(error)),
                               keyword_of(error.option()), to_str(file), line, column);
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
  bind_definitions(module);
  bind_maps(module);
  bind_picture(module);
  bind_answers(module);
  bind_commands(module);
}
