#pragma once

// The type of a key's value, from which the bindings' typed results are made.

#include <string>
#include <string_view>
#include <vector>

#include "query/codec.hpp"

namespace labyrinth::query {

struct Shape {
  /// "list", "record", or what plain_type() gives.
  std::string_view type;
  bool optional = false;
  /// A list's item, or a record's members.
  std::vector<Shape> parts{};
  /// What a record is called.
  std::string record{};
  /// The key under which a record holds it.
  std::string_view key{};
};

/// Specialise this beside `record`.
template <class T>
inline constexpr std::string_view record_name{};

template <class T>
constexpr std::string_view plain_type() {
  if (std::is_enum_v<T>) return "word";
  if (std::same_as<T, int>) return "int32";
  if (std::integral<T>) return "int64";
  if (std::same_as<T, double>) return "number";
  if (std::same_as<T, std::string>) return "text";
  if (std::same_as<T, Cell> || std::same_as<T, Size>) return "cell";
  if (std::same_as<T, Point>) return "point";
  if (std::same_as<T, Move>) return "move";
  if (std::same_as<T, Mask>) return "mask";
  if (std::same_as<T, std::vector<double>>) return "field";
  if (std::same_as<T, std::vector<Step>>) return "flow";
  return std::same_as<T, Fields> ? "properties" : "";
}

template <class T>
[[nodiscard]] Shape shape_of() {
  if constexpr (!plain_type<T>().empty()) {
    return {plain_type<T>()};
  } else if constexpr (Optional<T>) {
    Shape shape = shape_of<typename T::value_type>();
    shape.optional = true;
    return shape;
  } else if constexpr (Vector<T>) {
    return {.type = "list", .parts = {shape_of<typename T::value_type>()}};
  } else {
    static_assert(!record_name<T>.empty());
    Shape shape{.type = "record", .record = std::string(record_name<T>)};
    const auto add = [&]<class Part, class Base>(const std::pair<const char*, Part Base::*>& part) {
      shape.parts.emplace_back(shape_of<Part>()).key = part.first;
    };
    std::apply([&](const auto&... parts) { (add(parts), ...); }, record<T>);
    return shape;
  }
}

}  // namespace labyrinth::query
