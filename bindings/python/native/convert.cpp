#include "convert.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "keywords.hpp"

namespace labyrinth::python {
namespace {

using namespace query;

static_assert(sizeof(Cell) == 2 * sizeof(std::int32_t), "cells cross as rows of two numbers");

template <class T, nb::ssize_t... Shape>
using Array = nb::ndarray<const T, nb::shape<Shape...>, nb::c_contig, nb::device::cpu>;

nb::object checked(PyObject* result) {
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

nb::object table_of(Moves moves) {
  std::vector<std::array<std::int32_t, 3>> rows;
  rows.reserve(moves.size());
  for (const auto& [kind, to] : moves) rows.push_back({static_cast<int>(kind), to.x, to.y});
  return to_table<std::int32_t>(std::move(rows), moves.size(), 3);
}

nb::object list_from(const List& items, const auto& convert) {
  nb::list list;
  for (std::size_t i = 0; i < items.size; ++i) list.append(convert(items.item(i)));
  return list;
}

nb::object dict_from(const Fields& fields, const auto& convert) {
  nb::dict dict;
  for (const auto& [key, value] : fields) dict[to_str(key)] = convert(value);
  return dict;
}

int to_coordinate(nb::handle number) {
  int coordinate = 0;
  if (nb::try_cast(number, coordinate)) return coordinate;
  throw Error("a coordinate must be at most 2147483647 either way, not " +
              to_text(nb::repr(number)));
}

Cell cell_at(nb::handle numbers, Py_ssize_t first) {
  return {to_coordinate(PyTuple_GET_ITEM(numbers.ptr(), first)),
          to_coordinate(PyTuple_GET_ITEM(numbers.ptr(), first + 1))};
}

bool is_tuple_of_ints(nb::handle object, Py_ssize_t size) {
  if (!PyTuple_Check(object.ptr()) || PyTuple_GET_SIZE(object.ptr()) != size) return false;
  for (Py_ssize_t i = 0; i < size; ++i) {
    if (!PyLong_Check(PyTuple_GET_ITEM(object.ptr(), i))) return false;
  }
  return true;
}

Value from_array(nb::handle object, Backing* backing) {
  if (Array<bool, -1, -1> mask; nb::try_cast(object, mask, false)) {
    const auto side = [&](std::size_t axis) {
      return static_cast<int>(std::min<std::size_t>(mask.shape(axis), max_side + 1));
    };
    return Mask(side(1), side(0),
                {reinterpret_cast<const std::uint8_t*>(mask.data()), mask.size()});
  }
  if (Array<double, -1> numbers; backing != nullptr && nb::try_cast(object, numbers, false)) {
    return Numbers(numbers.data(), numbers.size());
  }
  if (Array<std::int8_t, -1, 2> steps; backing != nullptr && nb::try_cast(object, steps, false)) {
    return Steps(reinterpret_cast<const Step*>(steps.data()), steps.shape(0));
  }
  if (Array<std::int32_t, -1, 2> cells; backing != nullptr && nb::try_cast(object, cells, false)) {
    return query::Cells(reinterpret_cast<const Cell*>(cells.data()), cells.shape(0));
  }
  if (Array<std::int32_t, -1, 3> rows; backing != nullptr && nb::try_cast(object, rows, false)) {
    const auto moves = std::make_shared<std::vector<Move>>();
    for (std::size_t i = 0; i < rows.shape(0); ++i) {
      moves->push_back({static_cast<MoveKind>(rows(i, 0)), {rows(i, 1), rows(i, 2)}});
    }
    backing->push_back(moves);
    return Moves(*moves);
  }
  throw nb::type_error(("labyrinth cannot take " + to_text(nb::repr(object.type()))).c_str());
}

}  // namespace

std::pair<nb::object, Cell*> blank_cells(std::size_t count) {
  static constinit Imported empty("numpy", "empty");
  static constinit Imported int32("numpy", "int32");
  nb::object array = empty.get()(nb::make_tuple(count, 2), int32.get());
  Py_buffer view;
  if (PyObject_GetBuffer(array.ptr(), &view, PyBUF_WRITABLE) != 0) throw nb::python_error();
  auto* const cells = static_cast<Cell*>(view.buf);
  PyBuffer_Release(&view);
  return {std::move(array), cells};
}

nb::object to_str(std::string_view text) {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): its size is given.
  return checked(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "surrogateescape"));
}

std::string to_text(nb::handle text) {
  const nb::object bytes =
      nb::isinstance<nb::bytes>(text)
          ? nb::borrow(text)
          : checked(PyUnicode_AsEncodedString(text.ptr(), "utf-8", "surrogateescape"));
  return {PyBytes_AsString(bytes.ptr()), static_cast<std::size_t>(PyBytes_Size(bytes.ptr()))};
}

nb::object to_python(const Value& value, nb::handle owner) {
  using Object = nb::object;
  const auto convert = [owner](const Value& part) { return to_python(part, owner); };
  return std::visit(
      Overloaded{
          [](std::monostate) -> Object { return nb::none(); },
          [](const std::string& text) { return to_str(text); },
          [](Cell cell) -> Object { return nb::make_tuple(cell.x, cell.y); },
          [](Rect rect) -> Object {
            return nb::make_tuple(rect.first.x, rect.first.y, rect.last.x, rect.last.y);
          },
          [](Point point) -> Object { return nb::make_tuple(point.x, point.y); },
          [](const Mask& mask) {
            return to_table<bool>(mask.bytes(), mask.height(), mask.width());
          },
          [](query::Cells cells) {
            const auto [array, rows] = blank_cells(cells.size());
            std::ranges::copy(cells, rows);
            return array;
          },
          [](Moves moves) { return table_of(moves); },
          [&](Numbers numbers) -> Object {
            // A caller may write to the array, as to any other that an answer gives.
            auto* data = const_cast<double*>(numbers.data());
            return nb::ndarray<nb::numpy, double>(data, {numbers.size()}, owner).cast();
          },
          [&](Steps steps) -> Object {
            auto* data = const_cast<Step*>(steps.data());
            return nb::ndarray<nb::numpy, std::int8_t>(data, {steps.size(), 2}, owner).cast();
          },
          [&](const List& items) { return list_from(items, convert); },
          [&](const Fields& fields) { return dict_from(fields, convert); },
          [](auto number) { return nb::cast(number); }},
      value.held());
}

nb::object to_json_types(const Value& value) {
  if (const std::optional<List> items = value.list()) return list_from(*items, to_json_types);
  if (const auto* fields = value.get<Fields>()) return dict_from(*fields, to_json_types);
  if (const auto* mask = value.get<Mask>()) return nb::int_(mask->count());
  const nb::object object = to_python(value);
  return nb::isinstance<nb::tuple>(object) ? nb::list(object) : object;
}

Value from_python(nb::handle object, Backing* backing) {
  if (object.is_none()) return {};
  if (is_tuple_of_ints(object, 2)) return cell_at(object, 0);
  if (PyBool_Check(object.ptr())) return object.ptr() == Py_True;
  if (PyLong_Check(object.ptr())) {
    // One too large for any option goes on as text, to be refused in the option's own words.
    std::int64_t number = 0;
    return nb::try_cast(object, number) ? Value(number) : Value(to_text(nb::str(object)));
  }
  if (PyFloat_Check(object.ptr())) return PyFloat_AsDouble(object.ptr());
  if (nb::isinstance<nb::str>(object) || nb::isinstance<nb::bytes>(object)) return to_text(object);
  if (is_tuple_of_ints(object, 4)) return Rect{cell_at(object, 0), cell_at(object, 2)};
  if (nb::isinstance<nb::list>(object) || nb::isinstance<nb::tuple>(object)) {
    std::vector<Value> items;
    for (const nb::handle item : object) items.push_back(from_python(item, backing));
    return list_of(std::move(items));
  }
  if (!nb::isinstance<nb::dict>(object)) return from_array(object, backing);
  Fields fields;
  for (const auto [key, value] : nb::borrow<nb::dict>(object)) {
    fields.push_back({to_text(key), from_python(value, backing)});
  }
  return fields;
}

void act_on_signals(double /*share*/) {
  const nb::gil_scoped_acquire acquire;
  // It cannot be had while the interpreter shuts down.
  if (acquire && PyErr_CheckSignals() != 0) throw nb::python_error();
}

void warn(const std::string& warning) {
  const nb::gil_scoped_acquire acquire;
  if (acquire) nb::module_::import_("labyrinth._errors").attr("warn")(in_python_terms(warning));
}

}  // namespace labyrinth::python
