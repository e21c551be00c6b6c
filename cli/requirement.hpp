#pragma once

// The expressions of `check --require`, such as "route.cost>=40". This file and its source need
// only labyrinth::core and wording.cpp.

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "labyrinth/geometry.hpp"

namespace labyrinth::cli {

/// A JSON key that a requirement may compare.
struct Key {
  /// A list is compared by its length, and so is a number here.
  enum class Kind { number, cell, word };

  std::string_view name;
  Kind kind = Kind::number;
  /// Every value that a word can take.
  std::vector<std::string_view> words{};
  /// The option without which the key has no value.
  std::string_view needs{};
  /// The option with which it has none.
  std::string_view excludes{};
};

enum class Comparison { equal, not_equal, less, less_or_equal, greater, greater_or_equal };

/// What a key is compared with. The first alternative is null.
using Operand = std::variant<std::monostate, double, Cell, std::string>;

struct Requirement {
  /// As it was written.
  std::string text;
  std::string command;
  std::string key;
  Comparison comparison = Comparison::equal;
  Operand expected;

  /// Null equals only null, and is neither less nor greater than anything.
  [[nodiscard]] bool holds(const Operand& actual) const;
};

/// Reads COMMAND.KEY, a comparison and a value. Throws Error.
[[nodiscard]] Requirement parse_requirement(std::string_view text);

/// The key that `requirement` names, among its command's `keys`. Throws Error if there is none,
/// or if the comparison could never make sense for it.
[[nodiscard]] const Key& find_key(const Requirement& requirement, std::span<const Key> keys);

}  // namespace labyrinth::cli
