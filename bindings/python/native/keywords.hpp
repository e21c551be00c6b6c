#pragma once

// Options as Python's keywords.

#include <string>
#include <string_view>

#include "convert.hpp"
#include "query/arguments.hpp"

namespace labyrinth::python {

/// "jump_energy" for "jump-energy", and "start" for "from".
[[nodiscard]] std::string keyword_of(std::string_view option);

/// A marked message, with keywords for the options that it mentions.
[[nodiscard]] nb::object in_python_terms(std::string_view marked);

/// Adds `value` for one option. A mask among places must have the shape of `map`, if there is one.
void add_argument(query::Arguments& arguments, const query::Option& option, nb::handle value,
                  const Map* map);

/// A command's arguments, for one that has no map in hand. None, and a default, count as not given.
[[nodiscard]] query::Arguments to_arguments(const query::Usage& usage, const nb::dict& keywords);

/// A question's arguments and its map.
struct Request {
  /// `grid` is a Map, or the path of a file to read as the keywords say.
  Request(const query::Usage& usage, nb::handle grid, const nb::dict& keywords);

  query::Arguments arguments;
  nb::object map_object;
  const Map* map = nullptr;
};

/// Arguments as a list of (name, value), to be stored, and back again.
[[nodiscard]] nb::list stored_arguments(const query::Arguments& arguments);
[[nodiscard]] query::Arguments restored_arguments(const query::Usage& usage,
                                                  const nb::list& stored);

/// Reads a map, and raises its warnings.
[[nodiscard]] Map read_and_warn(const std::string& path, const query::Arguments& arguments,
                                std::optional<std::string_view> content = {});

}  // namespace labyrinth::python
