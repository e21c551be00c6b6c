#pragma once

// Python's values to the query layer's, and back.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "query/value.hpp"

namespace labyrinth::python {

namespace nb = nanobind;
using query::Value;

void bind_maps(nb::module_& module);
void bind_answers(nb::module_& module);
void bind_picture(nb::module_& module);
void bind_commands(nb::module_& module);
void bind_definitions(nb::module_& module);

/// A module's attribute, looked up when it is first used and never freed. A local static would
/// hold a lock of its own during the import, which could deadlock with the GIL.
class Imported {
 public:
  constexpr Imported(const char* module, const char* name) : module_(module), name_(name) {}

  [[nodiscard]] nb::handle get() {
    if (object_ == nullptr) {
      object_ = nb::object(nb::module_::import_(module_).attr(name_)).release().ptr();
    }
    return object_;
  }

 private:
  const char* module_;
  const char* name_;
  PyObject* object_ = nullptr;
};

/// An array that takes over `values`.
template <class Element, class Stored>
nb::object to_table(std::vector<Stored> values, std::size_t rows, std::size_t columns) {
  auto kept = std::make_unique<std::vector<Stored>>(std::move(values));
  const nb::capsule owner(
      kept.get(), [](void* vector) noexcept { delete static_cast<std::vector<Stored>*>(vector); });
  return nb::ndarray<nb::numpy, Element, nb::ndim<2>>(kept.release()->data(), {rows, columns},
                                                      owner)
      .cast();
}

/// An array for `count` rows of (x, y), and where to write them. It is quicker to get than a table.
[[nodiscard]] std::pair<nb::object, Cell*> blank_cells(std::size_t count);

/// Names and paths cross as Python's file names do, so that any bytes survive.
[[nodiscard]] nb::object to_str(std::string_view text);
/// From str or bytes.
[[nodiscard]] std::string to_text(nb::handle text);

/// A cell or a point becomes a tuple, and a rectangle one of four numbers. A mask, and a result's
/// long list, becomes an array: of (x, y), of (kind, x, y), or a view of numbers that `owner`
/// holds.
[[nodiscard]] nb::object to_python(const Value& value, nb::handle owner = {});
/// In the types that json.loads gives.
[[nodiscard]] nb::object to_json_types(const Value& value);

/// What the views in a converted value refer to.
using Backing = std::vector<std::shared_ptr<const void>>;
/// The inverse of to_python. A view of an array lasts as long as the array and `backing` do.
[[nodiscard]] Value from_python(nb::handle object, Backing* backing = nullptr);

/// Runs `work`, which must not touch Python, while other threads may.
template <class Work>
auto without_gil(const Work& work) {
  const nb::gil_scoped_release release;
  return work();
}

// These two take the GIL themselves.

/// A progress callback that lets Python act on Ctrl-C.
void act_on_signals(double share);
/// Raises a MapWarning for a marked message.
void warn(const std::string& warning);

}  // namespace labyrinth::python
