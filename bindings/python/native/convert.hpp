#pragma once

// Python values to the library's, and back. The package has brought most into a plain form already.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "labyrinth/labyrinth.hpp"
#include "labyrinth/map.hpp"

namespace labyrinth::python {

namespace nb = nanobind;

template <class T, nb::ssize_t Columns = -1>
using TableIn = nb::ndarray<const T, nb::shape<-1, Columns>, nb::c_contig, nb::device::cpu>;
template <class T>
using Table = nb::ndarray<nb::numpy, T, nb::ndim<2>>;

void bind_maps(nb::module_& module);
void bind_answers(nb::module_& module);
void bind_questions(nb::module_& module);
void bind_picture(nb::module_& module);

/// An array that takes over `values`.
template <class Element, class Stored>
Table<Element> to_table(std::vector<Stored> values, std::size_t rows, std::size_t columns) {
  auto kept = std::make_unique<std::vector<Stored>>(std::move(values));
  const nb::capsule owner(
      kept.get(), [](void* vector) noexcept { delete static_cast<std::vector<Stored>*>(vector); });
  return Table<Element>(kept.release()->data(), {rows, columns}, owner);
}

[[nodiscard]] Table<bool> to_table(const Mask& mask);
[[nodiscard]] Mask to_mask(const TableIn<bool>& members);

/// Names and paths cross as Python's file names do, so that any bytes survive.
[[nodiscard]] nb::object to_str(const std::string& text);
[[nodiscard]] std::string to_text(nb::handle text);

/// Each of these names the option in its error.
[[nodiscard]] std::int64_t to_whole(nb::handle value, const char* option,
                                    std::int64_t least = std::numeric_limits<int>::min(),
                                    std::int64_t most = std::numeric_limits<int>::max());
[[nodiscard]] double to_number(nb::handle value, const char* option);
/// Whether `value` is the second of two words.
[[nodiscard]] bool to_choice(nb::handle value, const char* option, const char* first,
                             const char* second);

/// From None, which is no place; (x, y); (x1, y1, x2, y2); text; a mask; or a list of places.
[[nodiscard]] Place to_place(const Map& map, nb::handle place);
/// As to_place, but None stands for the end that the map suggests.
[[nodiscard]] Place to_start(const Map& map, nb::handle place);
[[nodiscard]] Place to_goal(const Map& map, nb::handle place);

/// From (threads, max_memory). Its progress callback lets Python act on Ctrl-C.
[[nodiscard]] Control to_control(const nb::tuple& limits);
/// From (slides, jump_energy, edge, diagonal, agent, radius).
[[nodiscard]] MoveOptions to_moves(const Map& map, const nb::tuple& moves, Control control = {});

/// Runs `work`, which must not touch Python, while other threads may.
template <class Work>
auto without_gil(const Work& work) {
  const nb::gil_scoped_release release;
  return work();
}

}  // namespace labyrinth::python

namespace nanobind::detail {

template <>
struct type_caster<labyrinth::Cell> {
  NB_TYPE_CASTER(labyrinth::Cell, const_name("tuple[int, int]"))

  bool from_python(handle source, std::uint32_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    std::pair<int, int> pair;
    if (!try_cast(source, pair)) return false;
    value = {pair.first, pair.second};
    return true;
  }

  static handle from_cpp(labyrinth::Cell cell, rv_policy policy, cleanup_list* cleanup) noexcept {
    return make_caster<std::pair<int, int>>::from_cpp(std::pair(cell.x, cell.y), policy, cleanup);
  }
};

/// An enumerator crosses as its name.
template <class Enum, Enum Last>
struct name_caster {
  NB_TYPE_CASTER(Enum, const_name("str"))

  bool from_python(handle source, std::uint32_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    std::string_view text;
    if (!try_cast(source, text)) return false;
    for (int number = 0; number <= static_cast<int>(Last); ++number) {
      value = static_cast<Enum>(number);
      if (labyrinth::name(value) == text) return true;
    }
    return false;
  }

  static handle from_cpp(Enum enumerator, rv_policy policy, cleanup_list* cleanup) noexcept {
    return make_caster<std::string_view>::from_cpp(labyrinth::name(enumerator), policy, cleanup);
  }
};

template <>
struct type_caster<labyrinth::Status>
    : name_caster<labyrinth::Status, labyrinth::Status::already_separated> {};
template <>
struct type_caster<labyrinth::LimitedBy>
    : name_caster<labyrinth::LimitedBy, labyrinth::LimitedBy::to> {};

}  // namespace nanobind::detail
