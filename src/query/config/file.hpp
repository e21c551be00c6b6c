#pragma once

// Reads a TOML file of options into plain settings, which config.cpp applies to a command.

#include <cstddef>
#include <string>
#include <vector>

#include "formats/source.hpp"

namespace labyrinth::query {

inline constexpr std::size_t max_config_bytes = std::size_t{256} << 10;
/// The parser recurses for each level of brackets, and for each part of a dotted key.
inline constexpr int max_config_depth = 8;
inline constexpr int max_config_dots_in_line = 256;

struct Setting {
  enum class Kind { truth, number, text, list, table };

  Kind kind = Kind::table;
  /// Its key, within a table.
  std::string key{};
  /// A truth, a number or text, as it would be typed.
  std::string text{};
  /// Those of a list or a table, in the file's order.
  std::vector<Setting> items{};
  Location at{};

  [[nodiscard]] bool is_plain() const { return kind != Kind::list && kind != Kind::table; }
};

/// The whole file, as a table.
[[nodiscard]] Setting read_settings(detail::Source& source);

}  // namespace labyrinth::query
