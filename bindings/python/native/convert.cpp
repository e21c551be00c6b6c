#include "convert.hpp"

#include <algorithm>
#include <span>

namespace labyrinth::python {
namespace {

std::string refusal(const char* option, const std::string& wanted, nb::handle value) {
  return std::string(option) + " must be " + wanted + ", not " + to_text(nb::repr(value));
}

nb::object checked(PyObject* result) {
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

Cell to_cell(nb::handle numbers, Py_ssize_t first) {
  const auto coordinate = [&](Py_ssize_t index) {
    return static_cast<int>(to_whole(PyTuple_GET_ITEM(numbers.ptr(), index), "a coordinate"));
  };
  return {coordinate(first), coordinate(first + 1)};
}

void act_on_signals(double /*share*/) {
  const nb::gil_scoped_acquire acquire;
  // It cannot be had while the interpreter shuts down.
  if (acquire && PyErr_CheckSignals() != 0) throw nb::python_error();
}

}  // namespace

Table<bool> to_table(const Mask& mask) {
  return to_table<bool>(mask.bytes(), mask.height(), mask.width());
}

Mask to_mask(const TableIn<bool>& members) {
  const auto side = [&](std::size_t axis) {
    return static_cast<int>(std::min<std::size_t>(members.shape(axis), max_side + 1));
  };
  return {
      side(1), side(0), {reinterpret_cast<const std::uint8_t*>(members.data()), members.size()}};
}

nb::object to_str(const std::string& text) {
  return checked(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "surrogateescape"));
}

std::string to_text(nb::handle text) {
  const nb::object bytes =
      nb::isinstance<nb::bytes>(text)
          ? nb::borrow(text)
          : checked(PyUnicode_AsEncodedString(text.ptr(), "utf-8", "surrogateescape"));
  return {PyBytes_AsString(bytes.ptr()), static_cast<std::size_t>(PyBytes_Size(bytes.ptr()))};
}

std::int64_t to_whole(nb::handle value, const char* option, std::int64_t least, std::int64_t most) {
  int overflow = 0;
  const std::int64_t number = PyLong_AsLongLongAndOverflow(value.ptr(), &overflow);
  if (number == -1 && PyErr_Occurred() != nullptr) {
    PyErr_Clear();
    throw nb::type_error(refusal(option, "a whole number", value).c_str());
  }
  if (overflow > 0 || number > most) {
    throw Error(refusal(option, "at most " + std::to_string(most), value));
  }
  if (overflow < 0 || number < least) {
    throw Error(refusal(option, "at least " + std::to_string(least), value));
  }
  return number;
}

double to_number(nb::handle value, const char* option) {
  double number = 0;
  if (nb::try_cast(value, number)) return number;
  throw nb::type_error(refusal(option, "a number", value).c_str());
}

bool to_choice(nb::handle value, const char* option, const char* first, const char* second) {
  std::string_view word;
  if (nb::try_cast(value, word) && (word == first || word == second)) return word == second;
  throw Error(refusal(option, std::string("'") + first + "' or '" + second + "'", value));
}

Place to_place(const Map& map, nb::handle place) {
  if (nb::isinstance<nb::tuple>(place)) {
    if (PyTuple_GET_SIZE(place.ptr()) == 2) return to_cell(place, 0);
    if (PyTuple_GET_SIZE(place.ptr()) == 4) return Rect{to_cell(place, 0), to_cell(place, 2)};
  }
  if (place.is_none()) return {};
  if (nb::isinstance<nb::str>(place)) return parse_place(map, to_text(place));
  if (!nb::isinstance<nb::list>(place)) return to_mask(nb::cast<TableIn<bool>>(place));
  Place all;
  for (const nb::handle part : place) all.add(to_place(map, part));
  return all;
}

Place to_start(const Map& map, nb::handle place) {
  return place.is_none() ? default_from(map).place : to_place(map, place);
}

Place to_goal(const Map& map, nb::handle place) {
  return place.is_none() ? default_to(map).place : to_place(map, place);
}

Control to_control(const nb::tuple& limits) {
  constexpr int most_threads = 1024;
  return {.threads = static_cast<int>(to_whole(limits[0], "threads", 0, most_threads)),
          .max_memory = static_cast<std::uint64_t>(
              to_whole(limits[1], "max_memory", 0, std::numeric_limits<std::int64_t>::max())),
          .progress = act_on_signals};
}

MoveOptions to_moves(const Map& map, const nb::tuple& moves, Control control) {
  MoveOptions options{
      .slides = static_cast<int>(to_whole(moves[0], "slides", 0, max_budget)),
      .jump_energy = static_cast<int>(to_whole(moves[1], "jump_energy", 0, max_budget)),
      .edge = to_choice(moves[2], "edge", "cliff", "wall") ? Edge::wall : Edge::cliff,
      .diagonal = static_cast<bool>(nb::bool_(nb::handle(moves[3]))),
      .agent = static_cast<int>(to_whole(moves[4], "agent", 1, max_side)),
      .control = std::move(control)};
  if (const nb::handle radius = moves[5]; nb::isinstance<nb::str>(radius)) {
    options.radius = parse_length(map, to_text(radius));
  } else if (!radius.is_none()) {
    options.radius = to_number(radius, "radius");
  }
  return options;
}

}  // namespace labyrinth::python
